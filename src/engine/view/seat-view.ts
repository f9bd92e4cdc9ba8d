import { outcomeSeen, overruling, pairAt, seatContext, viewerContext } from "../record/context.ts";
import type { ViewerContext } from "../record/rules.ts";
import { holdsSeat } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { type ConditionRow, conditionRows } from "./conditions-view.ts";
import type { Button, ButtonAction, CardForm } from "./controls.ts";
import { addSeatTools, addUndo } from "./gm-tools.ts";
import { lineOf } from "./history.ts";
import { OUTCOME_STYLES } from "./outcomes.ts";
import { isAbandoned, pendingStepOf } from "./pending.ts";
import { recordKinds } from "./record-kind.ts";
import { SeatBuilder } from "./seat-builder.ts";
import { bareSentence, type Sentence } from "./sentence.ts";

interface Verdict {
  tone?: string;
  icon?: string;
  word: Phrase;
  beside: Phrase | null;
  tentative?: boolean;
}

export interface SeatView {
  name: string;
  img: string;
  subtitle: Phrase[];
  /** What the procedure's own template draws. */
  body: object | null;
  verdict: Verdict | null;
  /** What happened, once anything has. */
  sentence: Phrase | null;
  /** The sentence as it is drawn, with the button that opens the working. */
  line: (Sentence & { img: string; tone: string; icon?: string; toggle: Button }) | null;
  /** The working is out of sight. */
  folded: boolean;
  /** This viewer has a choice to make in the body, which is in sight even while the working is not. */
  active: boolean;
  /** In a contest, this seat's verdict would only mirror the one that is shown. */
  mirrored: boolean;
  remarks: Phrase[];
  conditions: ConditionRow[];
  waiting: Phrase | null;
  buttons: Button[];
  asides: Button[];
  tools: Button[];
  forms: CardForm[];
}

function verdictOf({ context, headline, preview }: SeatBuilder): Verdict | null {
  const ruled = overruling(context);
  const tentative = !ruled && preview;
  const outcome = tentative || outcomeSeen(context);
  if (!outcome) return headline && { tone: "plain", word: headline, beside: null };
  const byRuling = context.knows.reason ? phrase("card.overruled") : null;
  return {
    ...OUTCOME_STYLES[outcome],
    word: phrase(`outcomes.${outcome}`),
    beside: ruled ? byRuling : headline,
    tentative: !!tentative,
  };
}

function waitingOf(context: ViewerContext): Phrase | null {
  const last = context.record.seats[context.index]?.standing.at(-1);
  if (context.skipped && last && lineOf(context, last)) return phrase("card.skipped");
  if (context.viewer.reader && isAbandoned(context)) return phrase("card.actorDeleted", { name: context.seat.name });
  const pending = pendingStepOf(context);
  if (!pending) return null;
  const mine = pending.actor === null ? context.viewer.gm : context.plays && !context.standsIn;
  if (mine) return null;
  const offline = context.viewer.presenceOf(pending.actor) === "offline";
  return phrase(offline ? "card.waitingOffline" : "card.waiting", { name: pending.name, step: pending.step });
}

/** The seat of a contest from whose side it is told: the viewer's own, or else the party's. */
function readersSide({ record, viewer, index }: ViewerContext): number {
  const { seats } = record.setup;
  const pair = pairAt(index);
  const own = viewer.gm ? undefined : pair.find((side) => holdsSeat(viewer, seats[side]!));
  return own ?? pair.find((side) => seats[side]!.player) ?? pair[0];
}

function sentenceOf(context: ViewerContext, verdict: Verdict | null): Sentence | null {
  const sentence = recordKinds.get(context.record.setup.kind).sentence?.(context) ?? null;
  if (!sentence) return context.knows.reason ? null : bareSentence(context, verdict?.word ?? null);
  const { sequel = [], ...told } = sentence;
  const why = context.knows.reason && overruling(context) ? [phrase("sentences.overruled")] : told.why;
  return { ...told, why: [...why, ...sequel] };
}

export function seatView(builder: SeatBuilder, toolsOpen: boolean): SeatView {
  const { context, subtitle, remarks, buttons, asides, tools, forms } = builder;
  const { record, index, viewer, knows, seat } = context;
  const kind = recordKinds.get(record.setup.kind);
  builder.hasOwnTitle = !!kind.title?.(context);
  const body = kind.view(builder);
  addUndo(builder);
  if (toolsOpen) addSeatTools(builder);
  const verdict = verdictOf(builder);

  // A contest has one sentence, above both of its seats.
  const contest = !!record.rules.isContest?.(record.setup.details) && knows.reason;
  const teller = contest ? viewerContext(seatContext(record, readersSide(context)), viewer) : context;
  const sentence = sentenceOf(teller, verdict);
  const topSeat = contest ? pairAt(index)[0] : index;
  const workingName = `${topSeat}:working`;
  const isOpened = builder.isOpened(workingName);
  const outcome = outcomeSeen(teller);
  const drawn = ({ short = verdict?.word, ...rest }: Sentence): SeatView["line"] => {
    const toggle: ButtonAction = { type: "set", values: { [workingName]: isOpened ? "" : "open" } };
    const button = builder.button("working", phrase("card.working"), toggle, { pressed: isOpened });
    return { ...rest, short, img: teller.seat.img, tone: "plain", ...OUTCOME_STYLES[outcome ?? ""], toggle: button };
  };
  const line = sentence && index === topSeat ? drawn(sentence) : null;
  const folded = !!sentence && !isOpened && !toolsOpen;
  return {
    name: knows.name ? seat.name : "",
    img: knows.name ? seat.img : "",
    subtitle,
    body,
    verdict,
    sentence: line?.words ?? null,
    line,
    folded,
    active: builder.isChoosing,
    mirrored: contest && teller.index !== index && !verdict?.tentative,
    remarks,
    conditions: conditionRows(builder, toolsOpen, folded),
    waiting: waitingOf(context),
    buttons,
    asides,
    tools: toolsOpen ? tools : [],
    forms,
  };
}
