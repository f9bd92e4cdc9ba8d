import { outcomeSeen, seatContext, seatContexts, viewerContext } from "../record/context.ts";
import { byGM } from "../record/move-parts.ts";
import { RULINGS } from "../record/move.ts";
import { canMove, type CommonTypes, undoableBy } from "../record/rights.ts";
import type { Intent, RecordTypes, RulingTypes, ViewerContext } from "../record/rules.ts";
import { unseenOn } from "../record/unseen.ts";
import { STRANGER } from "../record/viewer.ts";
import { phrase } from "../text/phrase.ts";
import { readText } from "../text/typed.ts";
import type { Button } from "./controls.ts";
import { correctionForm } from "./correction-form.ts";
import { lineOf } from "./history.ts";
import { outcomeWord } from "./outcomes.ts";
import type { SeatBuilder } from "./seat-builder.ts";

const SKIP_INTENT: Intent<CommonTypes> = { kind: "skip" };
const UNDO_INTENT: Intent<CommonTypes> = { kind: "undo" };

function rulingsContext({ record, viewer }: ViewerContext): ViewerContext<RulingTypes> {
  return viewerContext(seatContext<RulingTypes>(record, RULINGS), viewer);
}

/** A player's Undo is always in sight, and the GM's is among their tools. */
export function addUndo(builder: SeatBuilder, context: ViewerContext): void {
  const last = undoableBy(context);
  if (!last) return;
  const what = lineOf(context, last);
  const gm = byGM(context);
  const label = gm && what ? phrase("gm.undo", { what }) : phrase("card.undo");
  (gm ? builder.tools : builder.asides).push(builder.move("undo", label, UNDO_INTENT, { icon: "rotate-left" }));
}

/** Skip, correct and overrule, for one seat. */
export function addSeatTools(builder: SeatBuilder, context: ViewerContext): void {
  const { tools } = builder;
  const { rules } = context.record;
  const rulings = rulingsContext(context);
  builder.offer(phrase("gm.skip"), SKIP_INTENT, { icon: "forward" }, tools);
  if (canMove(rulings, "correct")) {
    tools.push(builder.form("correct", phrase("gm.correct"), { icon: "pen" }, () => correctionForm(builder, context)));
  }
  if (!canMove(rulings, "overrule") || !rules.rollKey(context)) return;
  for (const outcome of rules.outcomes) {
    if (outcome === outcomeSeen(context)) continue;
    const label = phrase("gm.overrule", { outcome: outcomeWord(outcome) });
    const data = { seat: context.index, outcome, rollKey: rules.rollKey(context) };
    tools.push(builder.ruling(`overrule.${outcome}`, label, { kind: "overrule", data }, { icon: "gavel" }));
  }
}

/** Reveal and conceal, for the whole card. */
export function addCardTools(builder: SeatBuilder, context: ViewerContext): void {
  const { tools } = builder;
  const { record, viewer } = context;
  const { conceal, revealed } = record.rulings.state;
  const outsider = { ...STRANGER, reader: !viewer.hidden };
  const known = seatContexts(record).map((seat) => viewerContext(seat, outsider).knows);
  const reveal = (what: "outcome" | "all"): Button =>
    builder.ruling(`reveal.${what}`, phrase(`gm.reveal.${what}`), { kind: "reveal", data: { what } }, { icon: "eye" });
  if (!revealed && known.some((knows) => !knows.outcome)) tools.push(reveal("outcome"));
  const hidesSomeone = unseenOn(record.setup).size > 0;
  if (hidesSomeone || known.some((knows) => !knows.rating || !knows.difficulty)) tools.push(reveal("all"));
  if (!canMove(rulingsContext(context), "conceal")) return;
  const on = conceal === "nothing";
  const label = phrase(on ? "gm.conceal" : "gm.unconceal", { what: phrase(`difficulties.${record.setup.kind}`) });
  tools.push(builder.ruling("conceal", label, { kind: "conceal", data: { on } }, { icon: on ? "eye-slash" : "eye" }));
}

/** The form for the GM's private note on the card. */
export function privateNoteButton<Types extends RecordTypes>(builder: SeatBuilder<Types>, note: string): Button {
  return builder.form("annotate", phrase("situation.note"), { icon: "note-sticky" }, () => {
    const words = builder.field("annotate.words", phrase("dialogs.request.note"), note, "area");
    const make = (): Intent<RulingTypes> => ({ kind: "annotate", data: { words: readText(words.value) } });
    return { fields: [words], submit: [builder.ruling("annotate.submit", phrase("situation.keepNote"), make)] };
  });
}
