import { pairAt } from "../record/context.ts";
import type { ViewerContext } from "../record/rules.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { type ConditionRow, conditionRows } from "./conditions-view.ts";
import type { Button, ButtonAction, CardForm } from "./controls.ts";
import { addSeatTools, addUndo } from "./gm-tools.ts";
import { lineOf } from "./history.ts";
import { type LineView, lineView, sentenceOf, tellerOf } from "./line-view.ts";
import { OUTCOME_STYLES, outcomeWord } from "./outcomes.ts";
import { isAbandoned, pendingStepOf } from "./pending.ts";
import { recordKinds } from "./record-kind.ts";
import type { SeatBuilder } from "./seat-builder.ts";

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
  line: LineView | null;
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
    word: outcomeWord(outcome),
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
  const teller = tellerOf(context, sight);
  const sentence = sentenceOf(teller, verdict?.word ?? null);
  const topSeat = sight.rival() ? pairAt(index)[0] : index;
  const workingName = `${topSeat}:working`;
  const isOpened = builder.isOpened(workingName);
  const toggle = (): Button => {
    const action: ButtonAction = { type: "set", values: { [workingName]: isOpened ? "" : "open" } };
    return builder.button("working", phrase("card.working"), action, { pressed: isOpened });
  };
  const line =
    sentence && index === topSeat ? lineView(context, teller, { short: verdict?.word, ...sentence }, toggle()) : null;
  const folded = !!sentence && !isOpened && !toolsOpen;
  return {
    name: sight.name,
    img: knows.name ? seat.img : "",
    subtitle,
    body,
    verdict,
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
