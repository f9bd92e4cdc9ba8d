import { createMessage } from "../host/visibility.ts";
import { STATES } from "../models/actor-models.ts";
import { isCharacter, isNpc, itemsOf } from "../models/items.ts";
import { stateOf, type Trial, TrialCardModel } from "../models/record-models.ts";
import { type TrialSummary, summaryOf } from "../play/grit/summary.ts";
import { phrase, Problem } from "../play/phrase.ts";
import { setupOf } from "../play/record.ts";
import type { Choices, Muster, Visibility } from "../play/terms.ts";
import { nameKey, readText } from "../play/typed.ts";
import { owns, seatFor } from "./cast.ts";
import { contentFor, speakerFor } from "./post.ts";
import { seesTrial } from "./viewer.ts";

/** Listed all the same, or nobody could delete it. */
const DAMAGED = { kind: "", outcome: null, status: phrase("card.damaged"), grit: 0, pressure: 0, cameToPass: [] };

/** The trials that this user may see, oldest first. */
export function trialsOf(actor: Actor.Implementation): (TrialSummary & { item: Trial })[] {
  const seen = itemsOf(actor, "trial").filter((item) => seesTrial(item, game.user));
  return seen.map((item) => {
    const state = stateOf(item.system);
    return { item, ...(state ? summaryOf(state) : { ...DAMAGED, task: item.name }) };
  });
}

/** From soul, condition and past trials of the same kind. */
export function firstMuster(actor: Actor.OfType<"character" | "npc">, kind: string): Muster {
  const past = trialsOf(actor).filter((trial) => nameKey(trial.kind || trial.task) === nameKey(kind));
  const ticked: Muster["ticked"] = STATES.filter((state) => actor.system[state]);
  if (past.some(({ outcome }) => outcome === "failure")) ticked.push("failedBefore");
  if (past.some(({ outcome }) => outcome === "success")) ticked.push("succeededBefore");
  return { ticked, lines: [] };
}

/** The id of each trial's latest chat card, by the trial's UUID. */
const cards = new Map<string | null, string | null>();

export function noteTrialCard({ id, system }: ChatMessage.Implementation): void {
  if (system instanceof TrialCardModel) cards.set(system.trial, id);
}

export function hasCard({ uuid }: Trial): boolean {
  return game.messages.has(cards.get(uuid) ?? "");
}

/** A private trial's card goes to the GMs and to the character's owners, who can always see the trial itself. */
export function postTrial(trial: Trial): Promise<ChatMessage.Implementation> {
  const { setup } = trial.system;
  const visibility = trial.system.visibility as Visibility;
  const readers = visibility === "gm" && !game.user.isGM ? game.users.filter((user) => owns(user, trial.actor)) : [];
  const data = { content: contentFor("trial"), speaker: speakerFor(setup), whisper: readers.map(({ id }) => id) };
  return createMessage({ type: "trial", system: { trial: trial.uuid }, ...data }, visibility);
}

export async function startTrial(
  actor: Actor.Implementation | null,
  choices: Choices["grit"],
  visibility: Visibility,
  asked?: { id: string; request: string },
): Promise<ChatMessage.Implementation> {
  if (!isCharacter(actor) && !isNpc(actor)) throw new Problem("table.noActor");
  const title = readText(choices.task);
  const kind = readText(choices.kind ?? "");
  if (!title && !asked) throw new Problem("grit.noTask");
  const seat = { ...seatFor(actor, null, null), veiled: false, user: game.user.id };
  const setup = setupOf({
    kind: "trial",
    title,
    seats: [seat],
    terms: { kind, muster: firstMuster(actor, kind || title) },
  });
  const system = {
    setup,
    moves: {},
    visibility: visibility === "blind" ? "gm" : visibility,
    request: asked?.request ?? "",
  };
  // The name shows in places that we do not draw, so a private trial's says nothing of it.
  const name = visibility === "public" && title ? title : game.i18n.localize("TYPES.Item.trial");
  const options = { keepId: !!asked, fourfoldStart: true };
  const [trial] =
    (await actor.createEmbeddedDocuments("Item", [{ _id: asked?.id, name, type: "trial", system }], options)) ?? [];
  if (!trial) throw new Problem("table.notWritten");
  return postTrial(trial as Trial);
}
