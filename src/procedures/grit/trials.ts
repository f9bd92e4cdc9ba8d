import { seatContext } from "../../engine/record/context.ts";
import { inThisFormat } from "../../engine/record/format.ts";
import { idInKey } from "../../engine/record/move.ts";
import type { Step } from "../../engine/record/rules.ts";
import { setupOf } from "../../engine/record/setup.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { nameKey, readText } from "../../engine/text/typed.ts";
import type { Visibility } from "../../host/visibility.ts";
import { STATES } from "../../models/actor-models.ts";
import { iconOf } from "../../models/icons.ts";
import { isCharacter, isNpc, itemsOf } from "../../models/items.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { actorByUuid, seatFor } from "../../session/actors.ts";
import type { TrialItem } from "./models.ts";
import type { GritRequest } from "./record/request-kind.ts";
import { summaryOf, type TrialSummary } from "./record/summary.ts";
import type { Muster, Trial } from "./record/types.ts";
import { postTrialCard } from "./trial-cards.ts";

export interface GritChoices {
  task: string;
  kind?: string;
}

/** Listed all the same, or nobody could delete it. */
const DAMAGED = { kind: "", outcome: null, status: phrase("card.damaged"), grit: 0, pressure: 0, cameToPass: [] };

/** The trials that this user may see, oldest first. */
export function trialsOf(actor: Actor.Implementation, latest = Infinity): (TrialSummary & { item: TrialItem })[] {
  const seen = itemsOf(actor, "trial").filter((item) => item.system.isReadBy(game.user));
  return seen.slice(-latest).map((item) => {
    const state = item.system.state;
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

export async function startTrial(
  actor: Actor.Implementation | null,
  choices: GritChoices,
  visibility: Visibility,
  asked?: { id: string; request: string },
): Promise<ChatMessage.Implementation> {
  if (!isCharacter(actor) && !isNpc(actor)) throw new Problem("session.noActor");
  const title = readText(choices.task);
  const kind = readText(choices.kind ?? "");
  if (!title && !asked) throw new Problem("grit.noTask");
  const seat = { ...seatFor(actor, null, null), veiled: false, user: game.user.id };
  const setup = setupOf<Trial["details"]>({
    kind: "trial",
    title,
    seats: [seat],
    details: { kind, muster: firstMuster(actor, kind || title) },
  });
  const system = {
    setup: inThisFormat(setup),
    moves: {},
    visibility: visibility === "blind" ? "gm" : visibility,
    request: asked?.request ?? "",
  };
  // The name shows in places that we do not draw, so a private trial's says nothing of it.
  const name = visibility === "public" && title ? title : game.i18n.localize("TYPES.Item.trial");
  const options = { keepId: !!asked, fourfoldStart: true };
  const [trial] =
    (await actor.createEmbeddedDocuments(
      "Item",
      [{ _id: asked?.id, name, img: iconOf("grit"), type: "trial", system }],
      options,
    )) ?? [];
  if (!trial) throw new Problem("session.notWritten");
  return postTrialCard(trial as TrialItem, setup);
}

/** Begin, on a request, makes the seat's trial. */
export async function startAskedTrial(card: RecordDocument, { key, move }: Step): Promise<void> {
  const record = card.system.state;
  if (!record || !isCard(card) || move.kind !== "begin") return;
  const { seat, details } = seatContext<GritRequest>(record, move.seat);
  const actor = actorByUuid(seat.actor);
  const choices = { task: record.setup.title, kind: details.kind };
  if (actor)
    await startTrial(actor, choices, card.whisper.length ? "gm" : "public", {
      id: idInKey(key),
      request: card.id ?? "",
    });
}
