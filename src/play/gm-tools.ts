import { STRANGER } from "./concealment.ts";
import { lineOf } from "./history.ts";
import { figure, phrase } from "./phrase.ts";
import { glanceAt, outcomeSeen, placeOf, placesOf } from "./place.ts";
import { byGM } from "./procedure.ts";
import { RULINGS } from "./record.ts";
import { undoable } from "./replay.ts";
import { can, mayUndo } from "./rights.ts";
import { type FormSpec, numberIn, type Scene } from "./scene.ts";

function correctionForm(scene: Scene): FormSpec {
  const { at } = scene;
  const { kind, terms } = at.state.setup;
  const { scales, correction } = at.state.procedure;
  const number = at.difficulty === null ? "" : figure(at.difficulty);
  const contest = "contest" in terms && terms.contest;
  const rating = scales && scene.field("correct.rating", phrase(`ratings.${kind}`), figure(at.rating), "number");
  const difficulty =
    scales && !contest
      ? scene.field("correct.difficulty", phrase(`difficulties.${kind}`), number, "number")
      : undefined;
  const options = correction?.options(at) ?? [];
  const asRolled = { value: "", label: phrase("card.asRolled") };
  const option =
    correction && options.length
      ? scene.select("correct.option", correction.label, [asRolled, ...options], at.option)
      : undefined;
  const data = (): object => ({
    seat: at.index,
    rating: rating ? numberIn(rating, scales.rating) : at.rating,
    difficulty: scales && difficulty?.value.trim() ? numberIn(difficulty, scales.difficulty) : null,
    option: option?.value ?? "",
  });
  const make = (): { kind: string; data: object } => ({ kind: "correct", data: data() });
  return {
    fields: [rating, difficulty, option].filter((field) => field !== undefined),
    submit: [scene.move("correct.submit", phrase("gm.apply"), make, { primary: true }, RULINGS)],
  };
}

/** A player's undo is to hand; the GM's is a tool. */
export function addUndo(scene: Scene): void {
  const { at } = scene;
  const last = undoable(at.state, at.index);
  if (!last || !mayUndo(at, last)) return;
  const what = lineOf(at, last);
  const gm = byGM(at);
  const label = gm && what ? phrase("gm.undo", { what }) : phrase("card.undo");
  (gm ? scene.tools : scene.asides).push(scene.move("undo", label, { kind: "undo" }, { icon: "rotate-left" }));
}

/** Skip, correct and overrule, for one seat. */
export function addSeatTools(scene: Scene): void {
  const { at, tools } = scene;
  const { state, viewer } = at;
  const rulings = glanceAt(placeOf(state, RULINGS), viewer);
  scene.offer(phrase("gm.skip"), { kind: "skip" }, { icon: "forward" }, tools);
  if (can(rulings, "correct")) {
    tools.push(scene.form("correct", phrase("gm.correct"), { icon: "pen" }, () => correctionForm(scene)));
  }
  if (!can(rulings, "overrule") || !state.procedure.thrown(at)) return;
  for (const outcome of state.procedure.outcomes) {
    if (outcome === outcomeSeen(at)) continue;
    const label = phrase("gm.overrule", { outcome: phrase(`outcomes.${outcome}`) });
    const intent = { kind: "overrule", data: { seat: at.index, outcome } };
    tools.push(scene.move(`overrule.${outcome}`, label, intent, { icon: "gavel" }, RULINGS));
  }
}

/** Reveal and conceal, for the whole card. `whispered` is whether Foundry keeps it from anyone. */
export function addCardTools(scene: Scene, whispered: boolean): void {
  const { at, tools } = scene;
  const { state, difficulty } = at;
  const { conceal, revealed } = state.rulings.now;
  const sights = placesOf(state).map((place) => glanceAt(place, { ...STRANGER, reader: !whispered }).sight);
  const reveal = (what: string): void => {
    const intent = { kind: "reveal", data: { what } };
    tools.push(scene.move(`reveal.${what}`, phrase(`gm.reveal.${what}`), intent, { icon: "eye" }));
  };
  if (!revealed && sights.some((sight) => !sight.outcome)) reveal("outcome");
  if (sights.some((sight) => !sight.rating || !sight.difficulty)) reveal("all");
  if (difficulty === null) return;
  const on = conceal === "nothing";
  const label = phrase(on ? "gm.conceal" : "gm.unconceal", { what: phrase(`difficulties.${state.setup.kind}`) });
  scene.offer(label, { kind: "conceal", data: { on } }, { icon: on ? "eye-slash" : "eye" }, tools);
}
