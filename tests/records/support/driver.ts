import { seatContext, viewerContext } from "../../../src/engine/record/context.ts";
import { openingOf } from "../../../src/engine/record/situation.ts";
import { Problem } from "../../../src/engine/text/phrase.ts";
import { playerOf, USERS } from "./game.ts";
import { randomEffect } from "./setups.ts";

const WORDS = ["A crow lands", "  spaced  ", '<script>"&', "{{x}} @y [[1d6]]", "Ælfrēd", "", "x".repeat(2001)];
const NUMBERS = ["0", "1", "2", "3", " 4", "+5", "7", "9", "−1", "", "20", "2.5", "999"];

export function randomDice(random, { kind, details }, counts) {
  // The WOE die is loaded towards 1, which brings most of the buttons.
  if (kind === "lots" && random.odds(0.4)) return [[random.pick([1, 1, 2, 4])], [1]];
  return random.dice(counts, { pool: details.sides, lots: 4, task: 10, trial: 6 }[kind]);
}

/** What a roller might choose in the dialog. */
function randomChoices(random) {
  const modifier = () => {
    const source = random.pick(["circumstance", "advantage"]);
    const value = random.pick([1, -1]) * random.whole(1, source === "advantage" ? 3 : 6);
    return { name: random.pick(["", "Rain"]), value, source };
  };
  const effect = random.odds(0.8) ? randomEffect(random) : null;
  return { focus: random.whole(1, 8), burden: random.whole(1, 8), effect, modifiers: random.list(0, 3, modifier) };
}

function fieldsIn({ seats }) {
  return seats.flatMap(({ forms, body }) => [
    ...forms.flatMap(({ fields }) => fields),
    ...(body?.spend?.rows.flatMap(({ names }) => names ?? []) ?? []),
    ...(body?.muster?.lines.flatMap(({ field }) => field ?? []) ?? []),
  ]);
}

function typeInto(game, random, user, { name, type, options }) {
  // Most corrections leave the modifiers alone.
  if (/correct\.(add|remove)/.test(name) && random.odds(0.7)) return;
  const values = type === "select" ? options.map(({ value }) => value) : type === "number" ? NUMBERS : WORDS;
  game.type(user, name, random.pick(values));
}

/** Left to chance, the GM's many tools would crowd out the game itself. */
function weightOf(id, act, wanted) {
  if (wanted?.some((kind) => id.includes(`:${kind}`))) return 24;
  if (/:(reveal|skip|overrule)/.test(id)) return 1;
  if (/:(undo|conceal|tools|cancel|blot|clear)|:(box|focus|burden)\./.test(id)) return 2;
  return act.make && /submit|send|roll|refit|pick|spend|face/.test(id) ? 16 : 6;
}

function randomUser(game, random) {
  return random.pick([
    ...USERS,
    "gm",
    "gm",
    "gm",
    ...game.record.setup.seats.flatMap((seat) => Array(2).fill(playerOf(seat))),
  ]);
}

/** One user types and presses at random until a move of theirs lands or they give up. */
function turn(game, random, watch) {
  const user = randomUser(game, random);
  const { size } = game.state.stored;
  const roll = (counts) => randomDice(random, game.record.setup, counts);
  for (let presses = 0; presses < 5 && game.state.stored.size === size; presses++) {
    let look = game.look(user);
    const fields = fieldsIn(look.view).filter(({ value }) => random.odds(value ? 0.3 : 0.9));
    for (const field of fields) typeInto(game, random, user, field);
    if (fields.length) look = game.look(user);
    watch.look?.(user, look);
    const act = random.pick([...look.actions].flatMap(([id, act]) => Array(weightOf(id, act, watch.wanted)).fill(act)));
    if (!act) return;
    const ask = () => {
      const context = viewerContext(seatContext(game.state, act.seat), game.viewer(user));
      const answer = random.pick([{}, ...(context.seat.answers ?? [])]).attribute;
      return openingOf(context, { ...randomChoices(random), answer });
    };
    try {
      game.act(user, act.type === "dialog" ? { seat: act.seat, make: ask, uses: [] } : act, roll);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      watch.problem?.(error);
    }
  }
}

/** Plays a card through its own buttons. `watch.moved` is called after each move; `watch.wanted` are moves to favour. */
export function play(game, random, turns, watch = {}) {
  if (game.asksFirst && !game.state.stored.size) {
    game.make(game.record.setup.seats[0].user, "propose", { modifiers: randomChoices(random).modifiers });
    watch.moved?.([...game.state.steps.values()].at(-1));
  }
  for (let count = 0; count < turns; count++) {
    const { size } = game.state.stored;
    turn(game, random, watch);
    if (game.state.stored.size > size) watch.moved?.([...game.state.steps.values()].at(-1));
  }
  return game;
}
