import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { seatContext, seatContexts } from "../../src/engine/record/context.ts";
import { isLegal, nothingSpent, suggestSpending, unplaced } from "../../src/procedures/pool/record/spending.ts";
import {
  effectOf,
  forScene,
  isDecided,
  outcomeOf,
  pickOf,
  receivedBy,
  rivalWhoPicked,
  spendableOf,
  spendsItself,
  spentOf,
} from "../../src/procedures/pool/record/state.ts";
import { play } from "./support/driver.ts";
import { counter, forSeeds } from "./support/random.ts";
import { CARDS, randomEffect } from "./support/setups.ts";

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Counted from the faces, not by the rules' own code. */
function earned(context) {
  const pick = isDecided(context) && pickOf(context);
  const above = (kind) =>
    pick ? context.state.roll[kind].filter((face) => face > context.state.roll[kind][pick[kind]]).length : 0;
  return { profit: above("focus"), waste: above("burden") };
}

/** Where a seat's dice are now, but for those that it gave away. */
function kept(context) {
  const spent = spentOf(context);
  const changes = spent.flatMap(({ features }) => features);
  const cancelled = sum(spent.map(({ cancel }) => cancel));
  const lapsed = sum(spent.map((plan) => unplaced(plan).profit));
  // What an NPC has no use for stays with it, for the GM.
  const spare = { profit: 0, waste: sum(spent.map((plan) => unplaced(plan).waste)) };
  const hand = spendsItself(context) ? spare : spendableOf(context);
  assert.ok(Math.min(hand.profit, hand.waste, lapsed) >= 0, "More dice are placed than there are");
  const events = (...kinds) => sum(spent.flatMap((plan) => kinds.map((kind) => plan[kind].length)));
  return {
    profit: sum(changes.filter((by) => by > 0)) + events("bonuses", "boons") + cancelled + lapsed + hand.profit,
    waste: -sum(changes.filter((by) => by < 0)) + events("complications") + cancelled + hand.waste,
  };
}

function checkSeat(context) {
  const rival = context.details.contest && seatContext(context.record, 1 - context.index);
  const [own, received, held] = [earned, receivedBy, kept].map((count) => count(context));
  const scene = rivalWhoPicked(context) ? { profit: 0, waste: 0 } : forScene(context);
  const across = rival ? receivedBy(rival) : { profit: 0, waste: 0 };
  for (const [kind, opposite] of [
    ["profit", "waste"],
    ["waste", "profit"],
  ]) {
    assert.equal(
      held[kind] + scene[kind] + across[opposite],
      own[kind] + received[kind],
      `The ${kind} does not add up`,
    );
    assert.ok(held[kind] >= received[kind], "Received dice were given on");
    if (outcomeOf(context) === "fail") assert.equal(held[kind], received[kind], "A Fail kept dice of its own");
  }
  const spent = spentOf(context);
  for (const [index, { rank }] of effectOf(context)?.features.entries() ?? []) {
    const changes = spent.map(({ features }) => features[index] ?? 0);
    assert.ok(rank + sum(changes) >= 0 && rank + sum(changes) <= 5, "A Feature left 0 to 5");
    assert.ok(changes.every((by) => by >= 0) || changes.every((by) => by <= 0), "A Feature took both kinds");
  }
  const bonuses = spent.flatMap((plan) => plan.bonuses);
  assert.equal(new Set(bonuses).size, bonuses.length, "A bonus was activated twice");
}

/** A plan that is often legal and often just not. */
function roughPlan(random, hand) {
  const plan = random.odds(0.5) ? suggestSpending(hand) : { ...nothingSpent(hand), give: hand.own };
  const nudge = (count) => (random.odds(0.15) ? count + random.whole(-2, 2) : count);
  const features = plan.features.map(nudge);
  const give = { profit: nudge(plan.give.profit), waste: nudge(plan.give.waste) };
  const rough = {
    ...plan,
    features,
    give,
    cancel: nudge(plan.cancel),
    bonuses: random.list(0, nudge(0), () => random.whole(0, 1)),
  };
  const { waste } = unplaced(rough);
  return { ...rough, complications: [...plan.complications, ...Array(Math.max(nudge(waste), 0)).fill("")] };
}

test("every die is accounted for and no Feature leaves 0 to 5, whatever is pressed or sent", () => {
  const met = counter();
  const cards = ["pool alone", "pool group", "pool against an NPC", "pool between NPCs", ...Array(4).fill("pool duel")];
  forSeeds(200, (random) => {
    const game = CARDS[random.pick(cards)](random);
    game.visibility = "public";
    game.state.setup.details.npcsSpend = random.odds(0.5);
    const check = () => seatContexts(game.state).forEach(checkSeat);
    for (const context of seatContexts(game.state)) {
      const dice = random.dice([random.whole(2, 6), random.whole(2, 6)], game.record.setup.details.sides);
      if (context.index && random.odds(0.25)) game.make("gm", "skip", {}, context.index);
      else game.make("gm", "roll", { dice, effect: randomEffect(random) }, context.index);
    }
    for (const seat of game.state.seats.keys()) {
      const pick = { focus: random.whole(0, 1), burden: random.whole(0, 1), suggested: random.odds(0.3) };
      if (!game.refusal("gm", "pick", pick, seat)) game.make("gm", "pick", pick, seat);
    }
    // Only after a Match can dice reach a seat that has spent.
    if (random.odds(0.4)) game.make("gm", "overrule", { seat: 0, outcome: "match" }, -1);
    for (let round = 0; round < 6; round++) {
      play(game, random, 1, { moved: check });
      const context = random.pick(seatContexts(game.state));
      const plan = roughPlan(random, spendableOf(context));
      if (game.refusal("gm", "spend", plan, context.index)) continue;
      if (spendsItself(context)) met.add("changed");
      game.make("gm", "spend", plan, context.index);
      met.add("sent");
      check();
    }
    for (const context of seatContexts(game.state)) {
      if (spentOf(context).length > 1) met.add("arrived after spending");
      if (context.details.contest && !rivalWhoPicked(context) && forScene(context).profit + forScene(context).waste)
        met.add("rival skipped");
    }
  });
  for (const name of ["sent", "changed", "arrived after spending", "rival skipped"])
    expect(met.counts[name], name).toBeGreaterThan(2);
});

test("the suggested spending is always legal and finished, and wastes no Profit that has somewhere to go", () => {
  forSeeds(1000, (random) => {
    const own = { profit: random.whole(0, 5), waste: random.whole(0, 5) };
    const features = random.list(0, 4, () => {
      const rank = random.whole(0, 5);
      return { rank, moved: random.odds(0.5) ? 0 : random.whole(-rank, 5 - rank) };
    });
    const hand = {
      own,
      profit: own.profit + random.whole(0, 5),
      waste: own.waste + random.whole(0, 5),
      features,
      bonuses: [0],
      complications: ["Jam"],
    };
    const plan = suggestSpending(hand);
    const ranks = features.map(({ rank, moved }, index) => rank + moved + plan.features[index]);
    const roomy = features.some(({ moved }, index) => moved >= 0 && ranks[index] < 5);
    const left = unplaced(plan);
    expect([isLegal(hand, plan), left.waste, plan.cancel]).toEqual([true, 0, Math.min(hand.profit, hand.waste)]);
    if (left.profit) expect([roomy, plan.give.profit]).toEqual([false, own.profit]);
  });
});
