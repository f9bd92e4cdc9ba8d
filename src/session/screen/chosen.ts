/** The tokens that this user has targeted or selected. */
import type { Character } from "../../engine/record/setup.ts";
import { selectedActors, targeted } from "../actors/actors.ts";
import { knownName } from "../actors/names.ts";

let selectedLast = false;

/** The targeted or the selected, whichever the user chose last. `except` are actors' UUIDs. */
export function chosenTokens(except: (string | null)[]): Character[] {
  const selected = selectedActors().map((actor) => ({ actor, name: knownName(actor) }));
  const [last = [], earlier = []] = (selectedLast ? [selected, targeted()] : [targeted(), selected]).map((chosen) =>
    chosen.map(({ actor, name }) => ({ uuid: actor.uuid!, name })).filter(({ uuid }) => !except.includes(uuid)),
  );
  return last.length ? last : earlier;
}

export function watchChosenTokens(onChange: () => void): void {
  // Dragging over twenty tokens calls a hook for each.
  const changed = foundry.utils.debounce(onChange, 0);
  Hooks.on("controlToken", (_token, controlled) => {
    if (controlled) selectedLast = true;
    changed();
  });
  Hooks.on("targetToken", (user, _token, isTargeted) => {
    if (!user.isSelf) return;
    if (isTargeted) selectedLast = false;
    changed();
  });
}
