import { pairAt } from "../record/context.ts";
import type { ViewerContext } from "../record/rules.ts";
import type { Sight } from "../record/sight.ts";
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

function verdictOf({ sight, headline, preview }: SeatBuilder): Verdict | null {
  const isOverruled = !!sight.reason?.isOverruled;
  const tentative = !isOverruled && preview;
  const outcome = tentative || sight.outcome;
  if (!outcome) return headline && { tone: "plain", word: headline, beside: null };
  return {
    ...OUTCOME_STYLES[outcome],
    word: phrase(`outcomes.${outcome}`),
    beside: isOverruled ? phrase("card.overruled") : headline,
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

function sentenceOf(sight: Sight, verdict: Verdict | null): Sentence | null {
  const sentence = recordKinds.get(sight.kind).sentence?.(sight) ?? null;
  if (!sentence) return sight.reason ? null : bareSentence(sight, verdict?.word ?? null);
  const { sequel = [], ...told } = sentence;
  const why = sight.reason?.isOverruled ? [phrase("sentences.overruled")] : told.why;
  return { ...told, why: [...why, ...sequel] };
}

export function seatView(builder: SeatBuilder, context: ViewerContext, toolsOpen: boolean): SeatView {
  const { sight, subtitle, remarks, buttons, asides, tools, forms } = builder;
  const { record, index, knows, seat } = context;
  const kind = recordKinds.get(record.setup.kind);
  builder.hasOwnTitle = !!kind.title?.(sight);
  const body = kind.view(builder);
  if (sight.hasRolled && !knows.dice && !knows.outcome) remarks.push(phrase("card.rolledUnseen"));
  addUndo(builder, context);
  if (toolsOpen) addSeatTools(builder, context);
  const verdict = verdictOf(builder);

  // A contest has one sentence, above both of its seats.
  const rival = sight.rival();
  const teller = rival && rival.index === readersSide(context) ? rival : sight;
  const sentence = sentenceOf(teller, verdict);
  const topSeat = rival ? pairAt(index)[0] : index;
  const workingName = `${topSeat}:working`;
  const isOpened = builder.isOpened(workingName);
  const outcome = teller.outcome;
  const drawn = ({ short = verdict?.word, ...rest }: Sentence): SeatView["line"] => {
    const toggle: ButtonAction = { type: "set", values: { [workingName]: isOpened ? "" : "open" } };
    const button = builder.button("working", phrase("card.working"), toggle, { pressed: isOpened });
    return {
      ...rest,
      short,
      img: record.setup.seats[teller.index]!.img,
      tone: "plain",
      ...OUTCOME_STYLES[outcome ?? ""],
      toggle: button,
    };
  };
  const line = sentence && index === topSeat ? drawn(sentence) : null;
  const folded = !!sentence && !isOpened && !toolsOpen;
  return {
    name: sight.name,
    img: knows.name ? seat.img : "",
    subtitle,
    body,
    verdict,
    sentence: line?.words ?? null,
    line,
    folded,
    active: builder.isChoosing,
    mirrored: teller.index !== index && !verdict?.tentative,
    remarks,
    conditions: conditionRows(builder, context, toolsOpen, folded),
    waiting: waitingOf(context),
    buttons,
    asides,
    tools: toolsOpen ? tools : [],
    forms,
  };
}
