/** The sample party against some NPCs, played on real records with every suggestion taken. */
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { seatContext, viewerContext } from "../../src/engine/record/context.ts";
import { plainHit } from "../../src/engine/record/effect.ts";
import { openingOf } from "../../src/engine/record/situation.ts";
import { oppositionOf, pickOf } from "../../src/procedures/pool/record/state.ts";
import { pool } from "../../src/rules/index.ts";
import { card, npc, pc } from "../records/support/setups.ts";

const ATTACKS_WITH = { pool: "Force", lots: "Prowess", task: "Athletics" };

const itemCalled = ({ items }, name) => items.find((item) => item.name === name);
const ratingOf = (actor, game, name) => itemCalled(actor, name)?.system.rating ?? actor.system.fallback[game];
const harmOf = (features) => features.find(({ name }) => name === "Harm")?.rank ?? 0;

function copyOf({ name, system }) {
  const features = system.features.map((feature) => ({ ...feature, stays: true }));
  return { name, features, bonuses: [], self: system.self };
}

/** The Effect that does the most Harm, if any does. */
function weaponOf({ items }) {
  const effects = items.filter(({ type, system }) => type === "effect" && harmOf(system.features));
  return effects.toSorted((a, b) => harmOf(b.system.features) - harmOf(a.system.features))[0];
}

function seatOf(actor, game, attribute) {
  const rating = ratingOf(actor, game, attribute);
  return actor.type === "npc" ? npc(actor.name, rating) : pc({ uuid: `Actor.${actor.name}`, name: actor.name }, rating);
}

function handOf(actor, attribute, effect) {
  const { focus = 0, burden = 0 } = itemCalled(actor, attribute)?.system ?? {};
  return { focus: 1 + focus, burden: 1 + burden, effects: effect ? [copyOf(effect)] : [] };
}

/** A defender answers with the better of Force and Counter, and a character with an Effect of that attribute. */
function contest(attacker, defender) {
  const weapon = weaponOf(attacker);
  const attribute = weapon?.system.attribute ?? "Force";
  const isNpc = defender.type === "npc";
  const counters = ratingOf(defender, "pool", "Counter") > ratingOf(defender, "pool", attribute);
  const answer = counters ? "Counter" : attribute;
  const reply = isNpc ? weaponOf(defender) : defender.items.find(({ system }) => system.attribute === answer);
  return card("pool", {
    seats: [seatOf(attacker, "pool", attribute), seatOf(defender, "pool", answer)],
    details: {
      contest: true,
      npcsSpend: true,
      hands: [handOf(attacker, attribute, weapon), handOf(defender, answer, reply)],
    },
  });
}

function attackCard(game, attacker, defender) {
  if (game === "pool") return contest(attacker, defender);
  const weapon = weaponOf(attacker);
  const asked = game === "lots" && attacker.type === "npc";
  const [roller, other] = asked ? [defender, attacker] : [attacker, defender];
  const effect = weapon ? copyOf(weapon) : plainHit("Harm");
  return card(game, {
    asked,
    seats: [seatOf(roller, game, ATTACKS_WITH[game])],
    difficulty: ratingOf(other, game, ATTACKS_WITH[game]),
    opponent: { uuid: `Actor.${other.name}`, name: other.name },
    details: { check: asked ? "defence" : "attack", harm: "Harm", effect },
  });
}

function playOut(game, played, random) {
  const { seats } = played.state.setup;
  for (const index of seats.keys()) {
    const { kind, data, diceCounts } = openingOf(viewerContext(seatContext(played.state, index), played.viewer("gm")));
    played.make("gm", kind, { ...data, dice: random.dice(diceCounts, { pool: 6, lots: 4, task: 10 }[game]) }, index);
  }
  if (game !== "pool") return played;
  const player = seats.findIndex((seat) => seat.player);
  const context = seatContext(played.state, player);
  if (!pickOf(context)) {
    const pick = pool.suggest({ rank: context.rating, ...context.state.roll, opposition: oppositionOf(context) });
    played.make("gm", "pick", { ...pick, suggested: true }, player);
  }
  if (played.look("gm").actions.has(`${player}:spend`)) played.press("gm", `${player}:spend`);
  return played;
}

/** How many rounds it takes. The characters act first, and spread their attacks. */
export function simulateFight(game, party, foes, random) {
  const harm = Object.fromEntries([...party, ...foes].map(({ name }) => [name, 0]));
  const standing = () => foes.filter(({ name, system }) => harm[name] < system.outAt);
  const attack = (attacker, defender) => {
    const { state } = playOut(game, attackCard(game, attacker, defender), random);
    for (const { type, target, data } of consequencesOf(state, false))
      if (type === "condition") harm[target.replace("Actor.", "")] += harmOf(data.features);
  };
  let rounds = 0;
  while (standing().length && rounds++ < 20) {
    for (const [index, character] of party.entries()) {
      const left = standing();
      if (left.length) attack(character, left[index % left.length]);
    }
    for (const foe of foes) if (standing().includes(foe)) attack(foe, random.pick(party));
  }
  return rounds;
}
