import { LIMITS } from "../../engine/limits.ts";
import { inThisFormat } from "../../engine/record/format.ts";
import { setupOf } from "../../engine/record/setup.ts";
import type { Concealment, Stakes } from "../../engine/situation-types.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { nameKey, readText } from "../../engine/text/typed.ts";
import type { Visibility } from "../../host/visibility.ts";
import { STATES } from "../../models/actor-models.ts";
import { conditionModifiers, isInjured } from "../../models/conditions.ts";
import { withOptions } from "../../models/flags.ts";
import { iconOf } from "../../models/icons.ts";
import { isCharacter, isNpc, itemsOf } from "../../models/items.ts";
import { worldText } from "../../models/world-words.ts";
import { requireExisting, seatFor } from "../../session/actors/actors.ts";
import { convergeRecord, thisTab } from "../../session/consequences/converge.ts";
import { shownState } from "../../session/screen/shown.ts";
import type { RollOrder } from "../../session/posting/orders.ts";
import { situationOf, stakesOf } from "../../session/posting/situation.ts";
import { asShownToPlayers } from "../../session/posting/unseen.ts";
import { readsTrial, type TrialAudience } from "./audience.ts";
import type { TrialItem } from "./models.ts";
import { asLine } from "./record/state.ts";
import { summaryOf, type TrialSummary } from "./record/summary.ts";
import type { BoxWords, Muster, Trial } from "./record/types.ts";
import { cardsOf } from "./trial-cards.ts";

export interface GritChoices {
  task: string;
  kind?: string;
}

/** A damaged trial is still listed, so that it can be deleted. */
const DAMAGED = { kind: "", outcome: null, status: phrase("card.damaged"), grit: 0, pressure: 0, cameToPass: [] };

type ListedTrial = TrialSummary & { item: TrialItem };

/** It leaves out those that this user may not see. */
export function summariesOf(trials: TrialItem[]): ListedTrial[] {
  const seen = trials.filter((item) => item.system.isReadBy(game.user));
  return seen.map((item) => {
    const state = shownState(item);
    return { item, ...(state ? summaryOf(state) : { ...DAMAGED, task: item.name }) };
  });
}

/** The trials that this user may see, oldest first. */
export function trialsOf(actor: Actor.Implementation): ListedTrial[] {
  return summariesOf(itemsOf(actor, "trial"));
}

interface Asked {
  /** The id that the trial is to have. */
  id: string;
  request: string;
  starter: string;
}

function audienceOf(actor: Actor.Implementation, visibility: Visibility, asked?: Asked): TrialAudience {
  const { starter = game.user.id, request = "" } = asked ?? {};
  // An owner must see their trial to roll it.
  return {
    actor,
    visibility: visibility === "blind" ? "gm" : visibility,
    starter,
    startedByGM: !asked && game.user.isGM,
    request,
  };
}

/** From soul, states, conditions, and those past trials of the same kind that all who will see this one may know of. */
export function firstMuster(
  actor: Actor.OfType<"character" | "npc">,
  kind: string,
  visibility: Visibility = "public",
  asked?: Asked,
): Muster {
  const audience = audienceOf(actor, visibility, asked);
  const readers = game.users.filter((user) => readsTrial(audience, user));
  const isShared = ({ system }: TrialItem): boolean =>
    !system.isHidden || (visibility !== "public" && readers.every((user) => system.isReadBy(user)));
  const past = trialsOf(actor).filter(
    (trial) => nameKey(trial.kind || trial.task) === nameKey(kind) && isShared(trial.item),
  );
  const injured = isInjured(actor);
  const ticked: Muster["ticked"] = STATES.filter((state) => actor.system[state] && !(state === "healthy" && injured));
  if (past.some(({ outcome }) => outcome === "failure")) ticked.push("failedBefore");
  if (past.some(({ outcome }) => outcome === "success")) ticked.push("succeededBefore");
  return { ticked, lines: conditionModifiers(actor).map(asLine) };
}

interface TrialOrder extends Pick<RollOrder<GritChoices>, "actor" | "choices" | "visibility" | "circumstances"> {
  stakes?: Stakes | null;
  conceal?: Concealment;
}

export async function createTrial(
  { actor, choices, visibility, circumstances, stakes, conceal = "nothing" }: TrialOrder,
  asked?: Asked,
  options: object = withOptions({ fourfoldTab: thisTab() }),
): Promise<TrialItem> {
  if (!isCharacter(actor) && !isNpc(actor)) throw new Problem("session.noActor");
  const title = readText(choices.task);
  const kind = readText(choices.kind ?? "");
  if (!title && !asked) throw new Problem("grit.noTask");
  const audience = audienceOf(actor, visibility, asked);
  const seat = { ...seatFor(actor, null, null), concealed: false, user: audience.starter };
  const given = setupOf<Trial["details"]>({
    kind: "trial",
    title,
    seats: [seat],
    circumstances: situationOf(circumstances, []),
    stakes: stakesOf(stakes),
    conceal,
    details: { kind, muster: firstMuster(actor, kind || title, visibility, asked), words: wordsFor(actor) },
  });
  // Whoever is shown a request is shown the trials that it began.
  const setup = visibility === "public" || asked ? asShownToPlayers(given) : given;
  const system = {
    setup: inThisFormat(setup),
    moves: {},
    visibility: audience.visibility,
    request: audience.request,
    startedByGM: audience.startedByGM,
  };
  // The name shows in places that we do not draw, so a private trial's says nothing of it.
  const name = visibility === "public" && title ? title : worldText("procedures.grit");
  const [trial] =
    (await actor.createEmbeddedDocuments(
      "Item",
      [{ _id: asked?.id, name, img: iconOf("grit"), type: "trial", system }],
      { ...options, ...withOptions({ fourfoldStart: true }), keepId: !!asked },
    )) ?? [];
  if (!trial) throw new Problem("session.notWritten");
  return trial as TrialItem;
}

/** A macro can put a text of any length on a sheet. */
function wordsFor(actor: Actor.Implementation): BoxWords {
  const said = isCharacter(actor) ? Object.entries(actor.system.words) : [];
  return Object.fromEntries(said.flatMap(([box, words]) => (words ? [[box, words.slice(0, LIMITS.text)]] : [])));
}

/** Resolves with the trial's card, which is one of its consequences. */
export async function startTrial(order: TrialOrder): Promise<ChatMessage.Implementation> {
  const trial = await createTrial(order);
  await convergeRecord(trial);
  const [card] = cardsOf(trial.uuid);
  if (card) return card;
  requireExisting(order.actor!);
  throw new Problem("session.notWritten");
}
