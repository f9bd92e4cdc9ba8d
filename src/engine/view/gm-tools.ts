import { outcomeSeen, seatContext, seatContexts, viewerContext } from "../record/context.ts";
import { byGM } from "../record/move-parts.ts";
import { RULINGS } from "../record/move.ts";
import { canMove, type CommonTypes, undoableBy } from "../record/rights.ts";
import type { Intent, ViewerContext } from "../record/rules.ts";
import type { RulingTypes } from "../record/rulings.ts";
import { STRANGER } from "../record/viewer.ts";
import { figure, phrase } from "../text/phrase.ts";
import { type Button, type FormSpec, numberIn } from "./controls.ts";
import { lineOf } from "./history.ts";
import { SeatBuilder } from "./seat-builder.ts";

const SKIP_INTENT: Intent<CommonTypes> = { kind: "skip" };
const UNDO_INTENT: Intent<CommonTypes> = { kind: "undo" };

function correctionForm(builder: SeatBuilder): FormSpec {
  const { context } = builder;
  const { kind, details } = context.record.setup;
  const { scales, correction, isContest } = context.record.rules;
  const number = context.difficulty === null ? "" : figure(context.difficulty);
  const rating = scales && builder.field("correct.rating", phrase(`ratings.${kind}`), figure(context.rating), "number");
  const difficulty =
    scales && !isContest?.(details)
      ? builder.field("correct.difficulty", phrase(`difficulties.${kind}`), number, "number")
      : undefined;
  const options = correction?.options(context) ?? [];
  const asRolled = { value: "", label: phrase("card.asRolled") };
  const option =
    correction && options.length
      ? builder.select("correct.option", correction.label, [asRolled, ...options], context.option)
      : undefined;
  const make = (): Intent<RulingTypes> => ({
    kind: "correct",
    data: {
      seat: context.index,
      rating: rating ? numberIn(rating, scales.rating) : context.rating,
      difficulty: scales && difficulty?.value.trim() ? numberIn(difficulty, scales.difficulty) : null,
      option: option?.value ?? "",
    },
  });
  return {
    fields: [rating, difficulty, option].filter((field) => field !== undefined),
    submit: [builder.ruling("correct.submit", phrase("gm.apply"), make, { primary: true })],
  };
}

function rulingsContext({ record, viewer }: ViewerContext): ViewerContext<RulingTypes> {
  return viewerContext(seatContext<RulingTypes>(record, RULINGS), viewer);
}

/** A player's undo is to hand; the GM's is a tool. */
export function addUndo(builder: SeatBuilder): void {
  const { context } = builder;
  const last = undoableBy(context);
  if (!last) return;
  const what = lineOf(context, last);
  const gm = byGM(context);
  const label = gm && what ? phrase("gm.undo", { what }) : phrase("card.undo");
  (gm ? builder.tools : builder.asides).push(builder.move("undo", label, UNDO_INTENT, { icon: "rotate-left" }));
}

/** Skip, correct and overrule, for one seat. */
export function addSeatTools(builder: SeatBuilder): void {
  const { context, tools } = builder;
  const { rules } = context.record;
  const rulings = rulingsContext(context);
  builder.offer(phrase("gm.skip"), SKIP_INTENT, { icon: "forward" }, tools);
  if (canMove(rulings, "correct")) {
    tools.push(builder.form("correct", phrase("gm.correct"), { icon: "pen" }, () => correctionForm(builder)));
  }
  if (!canMove(rulings, "overrule") || !rules.rollKey(context)) return;
  for (const outcome of rules.outcomes) {
    if (outcome === outcomeSeen(context)) continue;
    const label = phrase("gm.overrule", { outcome: phrase(`outcomes.${outcome}`) });
    const data = { seat: context.index, outcome };
    tools.push(builder.ruling(`overrule.${outcome}`, label, { kind: "overrule", data }, { icon: "gavel" }));
  }
}

/** Reveal and conceal, for the whole card. `whispered` is whether Foundry keeps it from anyone. */
export function addCardTools(builder: SeatBuilder, whispered: boolean): void {
  const { context, tools } = builder;
  const { record, difficulty } = context;
  const { conceal, revealed } = record.rulings.state;
  const outsider = { ...STRANGER, reader: !whispered };
  const known = seatContexts(record).map((seat) => viewerContext(seat, outsider).knows);
  const reveal = (what: "outcome" | "all"): Button =>
    builder.ruling(`reveal.${what}`, phrase(`gm.reveal.${what}`), { kind: "reveal", data: { what } }, { icon: "eye" });
  if (!revealed && known.some((knows) => !knows.outcome)) tools.push(reveal("outcome"));
  if (known.some((knows) => !knows.rating || !knows.difficulty)) tools.push(reveal("all"));
  if (difficulty === null || !canMove(rulingsContext(context), "conceal")) return;
  const on = conceal === "nothing";
  const label = phrase(on ? "gm.conceal" : "gm.unconceal", { what: phrase(`difficulties.${record.setup.kind}`) });
  tools.push(builder.ruling("conceal", label, { kind: "conceal", data: { on } }, { icon: on ? "eye-slash" : "eye" }));
}
