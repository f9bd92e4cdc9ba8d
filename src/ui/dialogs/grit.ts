import { t } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { nameKey } from "../../play/typed.ts";
import { roll } from "../../table/roll.ts";
import { trialsOf } from "../../table/trials.ts";
import type { Spec } from "./dialog.ts";
import { visibilityField } from "./visibility.ts";

export function gritDialog(actor: Actor.Implementation, initialTask = ""): Spec<unknown> {
  // An owner always sees their trial.
  const mode = chatVisibility();
  const initial = mode === "blind" ? "gm" : mode;
  const kinds = new Map(trialsOf(actor).map(({ kind }) => [nameKey(kind), kind]));
  kinds.delete("");
  return {
    key: [actor.uuid, initialTask],
    title: t("procedures.grit"),
    template: "grit",
    draw(form) {
      const task = form.text("task", "dialogs.grit.task", initialTask, true);
      const kind = form.text("kind", "dialogs.grit.kind");
      const visibility = visibilityField(form, initial, ["public", "gm", "self"]);
      const order = { procedure: "grit", actor, attribute: null, against: null, visibility } as const;
      return {
        view: {
          kinds: [...kinds].map(([key, name]) => ({
            name,
            set: JSON.stringify({ kind: name }),
            chosen: key === nameKey(kind),
          })),
        },
        buttons: [{ label: "dialogs.grit.start", run: () => roll({ ...order, choices: { task, kind } }) }],
      };
    },
  };
}
