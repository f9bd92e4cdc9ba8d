import { overruling, seatContext, seatContexts } from "../../../src/engine/record/context.ts";
import { stakesOffers } from "../../../src/engine/record/stakes.ts";
import { lotOf } from "../../../src/procedures/lots/record/state.ts";
import { missingDice } from "../../../src/procedures/pool/record/dice.ts";
import { isEmpty } from "../../../src/procedures/pool/record/spending.ts";
import {
  givenBy,
  outcomeOf,
  pickOf,
  resolvedPickOf,
  sceneSpendingOf,
  spendableOf,
  spentOf,
} from "../../../src/procedures/pool/record/state.ts";
import { effectLevelOf, extraordinaryOf } from "../../../src/procedures/task/record/state.ts";
import { randomDice } from "./driver.ts";
import { isGM, owns } from "./game.ts";
import { randomEffect, randomHand, randomNumber, randomSituation, STAKES, withRating } from "./setups.ts";

/*
 * What a user may not know, stated from the promise and not from `knowledgeOf`. Each secret has:
 *   keptFrom(game, user)  whether it is one for this user, as the card now stands
 *   setup, move           how to make a twin that differs in it; a move that becomes null is left out
 *   unseen(step)          whether the twin may do without this move
 *   told(game, user)      what the user is entitled to all the same, on which the twins must agree
 */

const kindOf = (game) => game.record.setup.kind;
const standing = (game, seat, kind) => game.state.seats[seat].standing.filter(({ move }) => move.kind === kind);
const withData = (move, data) => ({ ...move, data: { ...move.data, ...data } });

function concealed(game, user, levels) {
  return !game.reads(user) || (!isGM(user) && levels.includes(game.state.rulings.state.conceal));
}

const FIGURES = {
  pool: (context) => pickOf(context) && resolvedPickOf(context).result,
  lots: ({ state: now }) => now.telling && !now.blotted && lotOf(now.telling),
  task: effectLevelOf,
};

/** The outcome, or the Result, Lot or Effect Level where there is no number to beat. */
function outcomes(game, user) {
  const { state } = game;
  // A correction can put an automatic success out of reach, and its player must then be asked to roll.
  const hasRolled = seatContexts(state).map((context) => !!state.rules.rollKey(context));
  if (concealed(game, user, ["reason", "everything"]) && !state.rulings.state.revealed) return hasRolled;
  return seatContexts(state).map((context) => [
    hasRolled[context.index],
    overruling(context),
    state.rules.outcome(context, game.viewer(user)),
    context.difficulty === null && FIGURES[kindOf(game)]?.(context),
  ]);
}

function otherNumber(random, kind, number, orNone) {
  if (number === null ? !orNone : orNone && random.odds(0.3)) return null;
  const near = (number ?? 4) + random.pick([-4, -2, -1, 1, 2, 4]);
  return near >= 0 && near <= 9 ? near : randomNumber(random, kind);
}

/** Once the GM announces an Extraordinary Result, all that was done about it is the player's to know. */
function announced(game) {
  if (kindOf(game) !== "task") return null;
  const steps = [...game.state.steps.values()];
  const told = steps
    .filter(({ move }) => !["roll", "correct", "overrule"].includes(move.kind))
    .map(({ move }) => move.kind);
  return seatContexts(game.state).map(
    (context) => context.state.test && context.state.offered && [extraordinaryOf(context), told],
  );
}

const isAbout = (kinds) => (step) => kinds.includes(step.move.kind);
const aboutExtraordinary = isAbout(["switch", "describe", "veto"]);

const note = {
  keptFrom: (game, user) => !isGM(user) || !game.reads(user),
  setup: (setup) => ({ ...setup, note: setup.note ? "" : "A bluff" }),
  move: ({ move }, _, random) => (move.kind === "annotate" && random.odds(0.7) ? null : move),
};

const number = {
  keptFrom: (game, user) => concealed(game, user, ["difficulty", "reason", "everything"]),
  setup: (setup, random) => ({
    ...setup,
    difficulty: otherNumber(random, setup.kind, setup.difficulty),
    wards: setup.wards.filter(({ concealed }) => !concealed),
  }),
  move({ move }, { record: { setup } }, random) {
    if (move.kind === "correct")
      return withData(move, {
        difficulty: setup.kind in FIGURES ? otherNumber(random, setup.kind, move.data.difficulty) : null,
      });
    const vague = move.kind === "assess" && move.data.answer !== "exact";
    return vague ? withData(move, { tier: random.whole(0, 20), minutes: random.whole(1, 60) }) : move;
  },
  unseen: aboutExtraordinary,
  told: (game, user) => [outcomes(game, user), game.state.rulings.state.difficulty === null, announced(game)],
};

/** The twin never has the corrections that changed the concealed number alone. */
const correction = {
  keptFrom: number.keptFrom,
  move({ move, before }, { record: { setup } }) {
    if (move.kind !== "correct" || setup.seats[move.data.seat].answers) return move;
    const was = before.corrected[move.data.seat] ?? { rating: setup.seats[move.data.seat].rating, option: "" };
    return !move.data.amendments?.length &&
      !move.data.conceal &&
      was.rating === move.data.rating &&
      was.option === move.data.option
      ? null
      : move;
  },
  unseen: aboutExtraordinary,
  told: number.told,
};

function hasFailed({ state }) {
  const withStakes = { ...state, setup: { ...state.setup, stakes: STAKES } };
  return seatContexts(withStakes).some((context) => stakesOffers(context, []).length > 0);
}

/** They are told once they land, so the twins are compared only while nobody has failed. */
const stakes = {
  keptFrom: (game, user) =>
    number.keptFrom(game, user) && (concealed(game, user, ["reason", "everything"]) || !hasFailed(game)),
  setup: (setup) => ({ ...setup, stakes: setup.stakes ? null : STAKES }),
};

const reason = {
  keptFrom: (game, user) => kindOf(game) in FIGURES && concealed(game, user, ["reason", "everything"]),
  setup: (setup, random) => ({
    ...setup,
    title: "Weather",
    offered: [],
    circumstances: randomSituation(random, setup.seats),
    against: setup.against ? "" : "The Abbot",
    difficulty: otherNumber(random, setup.kind, setup.difficulty, true),
    seats: setup.seats.map((seat) => ({ ...seat, attribute: "Lore", rating: randomNumber(random, setup.kind) })),
    details: setup.kind === "lots" ? { ...setup.details, check: random.pick(["other", "attack"]) } : setup.details,
  }),
  move: ({ move }, _, random) => (["correct", "overrule"].includes(move.kind) && random.odds(0.7) ? null : move),
  unseen: (step) => isAbout(["correct", "overrule"])(step) || aboutExtraordinary(step),
  told: outcomes,
};

/** A request with nothing behind it. */
const bluff = {
  ...reason,
  keptFrom: (game, user) => game.record.setup.conceal === "reason" && reason.keptFrom(game, user),
  setup: (setup) => ({
    ...setup,
    title: "",
    offered: [],
    circumstances: [],
    note: "",
    difficulty: null,
    seats: setup.seats.map((seat) => ({ ...seat, attribute: "", rating: 0 })),
  }),
};

function rerolled(move, setup, random) {
  if (setup.kind === "task" && ["roll", "automatic"].includes(move.kind)) {
    const modifiers = random.list(0, 1, () => ({ name: "Mud", value: -1, source: "circumstance" }));
    return { ...move, kind: "roll", data: { dice: random.dice([2], 10), modifiers, answer: move.data.answer } };
  }
  if (!move.data.dice || move.kind === "refit") return move;
  const counts = move.data.dice.map(({ length }) => (setup.kind === "pool" ? random.whole(1, 4) : length));
  // With no base, a pool is all its roller's own dice.
  return withData(move, { dice: randomDice(random, setup, counts), ...(move.data.base && { base: null }) });
}

function withOtherHands(setup, random, isHidden) {
  const hands = setup.details.hands?.map((hand, seat) =>
    isHidden(seat) ? { ...randomHand(random), effects: hand.effects } : hand,
  );
  return hands ? { ...setup, details: { ...setup.details, hands } } : setup;
}

/** Whether a seat had rolled before this step. */
const hadRolled = ({ before }) => !!(before.roll ?? before.telling ?? before.test);

/** Everything after the roll depends on the dice, but for the Portents, which the table sees. */
const followsDice = (step) => step.move.seat >= 0 && hadRolled(step) && !isAbout(["retell", "blot"])(step);

const dice = {
  keptFrom: (game, user) => kindOf(game) in FIGURES && concealed(game, user, ["everything"]),
  setup: (setup, random) => withOtherHands(setup, random, () => true),
  move(step, { record: { setup } }, random) {
    if (followsDice(step) && random.odds(0.5)) return null;
    const move = rerolled(step.move, setup, random);
    return move.data.effect ? withData(move, { effect: randomEffect(random) }) : move;
  },
  unseen: (step) => followsDice(step) || step.move.kind === "correct",
  told: outcomes,
};

/** Its Result or Effect Level, its Effect as delivered, the dice that it gives, and whether it has done spending. */
function handedOver(context) {
  const { kind } = context.record.setup;
  if (kind === "lots") return null;
  if (kind === "task") return effectLevelOf(context);
  const spent = spentOf(context).map(({ features, bonuses, boons, complications }) => [
    features,
    bonuses,
    boons,
    complications,
  ]);
  return [
    FIGURES.pool(context),
    outcomeOf(context),
    givenBy(context),
    spent,
    isEmpty(spendableOf(context)),
    context.skipped,
    !!sceneSpendingOf(context),
    !!missingDice(context),
  ];
}

const concealedIn = (setup, seat) => !!setup.seats[seat]?.concealed;

const npcRating = {
  keptFrom: ({ record: { setup }, state }, user) =>
    setup.kind in FIGURES &&
    !isGM(user) &&
    state.rulings.state.revealed !== "all" &&
    setup.seats.some((seat) => seat.concealed),
  setup(setup, random) {
    const near = (rating) => Math.abs(rating + random.whole(-2, 2)) % 10;
    const seats = setup.seats.map((seat) => (seat.concealed ? withRating(seat, near(seat.rating)) : seat));
    return withOtherHands({ ...setup, seats }, random, (seat) => concealedIn(setup, seat));
  },
  move({ move }, { record: { setup } }, random) {
    if (move.kind === "correct" && concealedIn(setup, move.data.seat))
      return withData(move, { rating: random.whole(0, 9) });
    // The table sees the Lots that are cast for an NPC.
    if (!concealedIn(setup, move.seat)) return move;
    const own = setup.kind === "lots" ? move : rerolled(move, setup, random);
    // Its conditions are named, but their numbers are on its sheet.
    const conditions = (move.data.modifiers ?? []).filter(({ source }) => source === "condition");
    const modifiers = conditions.map((one) => ({ ...one, value: random.pick([-3, -1, 2]) }));
    return conditions.length ? withData(own, { modifiers }) : own;
  },
  unseen: (step, setup) => concealedIn(setup, step.move.seat) && setup.kind !== "lots" && followsDice(step),
  told: (game, user) => [
    outcomes(game, user),
    seatContexts(game.state).map((context) => context.seat.concealed && handedOver(context)),
  ],
};

/** The seat whose pick is in while its equal's is not. */
function sealedSeat(game) {
  const { details, seats } = game.record.setup;
  if (!details.contest || seats[0].player !== seats[1].player) return undefined;
  const picking = (seat) => !pickOf(seatContext(game.state, seat)) && !standing(game, seat, "skip").length;
  return [0, 1].find((seat) => standing(game, seat, "pick").length && picking(1 - seat));
}

const sealed = {
  keptFrom(game, user) {
    const seat = game.record.setup.seats[sealedSeat(game)];
    return !!seat && !isGM(user) && !owns(user, seat.actor);
  },
  move({ move, before }, _, random) {
    if (move.kind !== "pick") return move;
    const any = (kind) => random.whole(0, before.roll[kind].length - 1);
    return withData(move, { focus: any("focus"), burden: any("burden") });
  },
};

/** Other words wherever a user has typed some. */
function reworded(data) {
  const typed = ["name", "words", "time", "bad", "good"].filter((field) => data[field]);
  return { ...data, ...Object.fromEntries(typed.map((field) => [field, "Other words"])) };
}

const isTableKnowledge = isAbout(["retell", "blot", "reveal"]);

/** All of a card, whatever its kind, for one who cannot read it. */
const whole = {
  keptFrom: (game, user) => !game.reads(user),
  setup: (setup) => ({
    ...setup,
    title: "Weather",
    note: "",
    stakes: null,
    seats: setup.seats.map((seat) => ({ ...seat, name: "Another", img: "another.webp", attribute: "Lore" })),
  }),
  move(step, { record: { setup } }, random) {
    if (step.move.parent && !step.dice && !isTableKnowledge(step) && random.odds(0.3)) return null;
    const move = rerolled(step.move, setup, random);
    return { ...move, data: reworded(move.data) };
  },
  unseen: (step) => !isTableKnowledge(step),
  told: (game, user) => [
    outcomes(game, user),
    game.state.seats.map(({ standing }) => [standing.length > 0, standing.some((step) => step.dice)]),
    game.state.rulings.state.revealed && game.state.seats.map(({ state }) => state.assessment),
  ],
};

export const SECRETS = { whole, note, number, correction, stakes, reason, bluff, dice, npcRating, sealed };
