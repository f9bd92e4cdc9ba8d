import type { Intent } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { Button } from "../../../engine/view/controls.ts";
import { outcomeWord } from "../../../engine/view/outcomes.ts";
import { RESULT } from "../../../rules/checks.ts";
import { pool } from "../../../rules/index.ts";
import { suggestSpending } from "./spending.ts";
import { DIE_KINDS, type Pool, type PoolBuilder, type PoolSight } from "./types.ts";
import { countWords, featureLabel, receiverOf } from "./words.ts";

export interface DiceRow {
  kind: keyof pool.DicePick;
  dice: { face: number | null; role: string; label: Phrase; button: Button | null }[];
}

export interface Picking {
  pick: pool.DicePick;
  /** The outcome that it would give. */
  outcome: string | null;
  opposition: number | null;
  promise: Phrase | null;
  choices: Button[];
  /** The button that changes the pick to this one. */
  choose(name: string, label: Phrase, pick: pool.DicePick, pressed: boolean): Button;
}

const MOST_PAIRS = 6;

/**
 * A handful of the `options`, the suggested one first. Against a known Result, the best pair for each outcome is among
 * them. Otherwise they are four that range from the highest Result to the most Profit less Waste.
 */
function fewPairs(options: pool.Option[], opposed: boolean): pool.Option[] {
  if (opposed) {
    const bestOfEach = options.filter(({ outcome }, index) => outcome !== options[index - 1]?.outcome);
    const chosen = [...new Set([...bestOfEach, ...options])].slice(0, MOST_PAIRS);
    return options.filter((option) => chosen.includes(option));
  }
  const net = ({ profit, waste }: pool.Option): number => profit - waste;
  const rising = options.filter((option, index) =>
    options.slice(0, index).every((higher) => net(higher) < net(option)),
  );
  const spread = [0, 1 / 3, 2 / 3, 1].map((share) => rising[Math.round(share * (rising.length - 1))]!);
  return [...new Set(spread)];
}

function gives({ outcome, result, ...count }: pool.Resolution): Phrase {
  const head = outcome ? outcomeWord(outcome) : phrase("pool.result", { result: figure(result) });
  return verbatim([head, ...countWords(count)]);
}

/** What the suggested spending makes of a pair's own dice. A rival's may yet come across. */
function promiseOf(sight: PoolSight, { outcome, profit, waste }: pool.Resolution): Phrase {
  const own = { profit, waste };
  const effect = outcome === "fail" ? null : (sight.facts.effect ?? null);
  const features = (effect?.features ?? []).map(({ rank }) => ({ rank, moved: 0 }));
  const plan = suggestSpending({ ...own, own, features, bonuses: [], complications: [] });
  const ranks = (effect?.features ?? []).flatMap(({ rank, stays }, index) => {
    const moved = plan.features[index] ?? 0;
    const words = phrase("pool.promise.feature", { name: featureLabel(effect, index), rank: rank + moved });
    return moved || (rank && stays !== false) ? [words] : [];
  });
  const name = receiverOf(sight);
  const given = countWords(outcome === "fail" ? own : plan.give);
  const uses = [...ranks, ...given.map((dice) => phrase("pool.promise.gift", { dice, name }))];
  return uses.length ? phrase("pool.promise.uses", { uses }) : phrase("pool.promise.nothing");
}

function addPickButtons(builder: PoolBuilder, pick: pool.DicePick): void {
  const intent = (suggested: boolean): Intent<Pool> => ({ kind: "pick", data: { ...pick, suggested } });
  builder.buttons.push(
    builder.moveWithDraft("pick", phrase("pool.confirm"), intent(true), { primary: true, icon: "check" }),
  );
  if (!builder.sight.facts.spendsItself)
    builder.buttons.push(builder.moveWithDraft("pickOnly", phrase("pool.byHand"), intent(false)));
}

/** The GM can pick or spend for a player who could do it themselves, but is not shown all the choices unasked. */
export function isAtHand(builder: PoolBuilder, step: "pick" | "spend"): boolean {
  const { standsIn, name, facts } = builder.sight;
  if (!builder.can(step)) return false;
  if (!standsIn || facts.waitsForGM || builder.drafted(`${step}For`)) return true;
  builder.buttons.push(builder.choice(`${step}For`, phrase(`pool.${step}For`, { name }), { [`${step}For`]: "open" }));
  return false;
}

/** The pick as it stands in this viewer's draft, the pairs worth taking instead, and the button that confirms it. */
export function pickingOf(builder: PoolBuilder): Picking | null {
  const { sight } = builder;
  const { rating: rank, difficulty } = sight;
  const { faces, facing = null, pick: standing } = sight.facts;
  if (!faces || rank === null || !isAtHand(builder, "pick")) return null;
  const opposition = sight.rival() || typeof difficulty !== "number" ? facing : difficulty;
  const { focus, burden } = faces;
  const ruled = sight.reason?.isOverruled ? (sight.outcome as pool.Outcome) : null;
  // After a ruling every pair has one outcome, as it would against a Result that none could miss.
  const toBeat = ruled ? RESULT.min : opposition;
  const withRuling = <Pair extends pool.Resolution>(pair: Pair): Pair => ({ ...pair, outcome: ruled ?? pair.outcome });
  const options = pool.options({ rank, focus, burden, opposition: toBeat }).map(withRuling);
  const name = `pick ${focus.join(" ")} ${burden.join(" ")}`;
  const drafted = builder.drafted(name);
  const pick = drafted ? (JSON.parse(drafted) as pool.DicePick) : (standing ?? options[0]?.pick);
  if (!pick) return null;
  const resolution = withRuling(pool.resolve({ rank, focus, burden, pick, opposition }));
  const choose: Picking["choose"] = (id, label, to, pressed) =>
    builder.choice(id, label, { [name]: JSON.stringify(to) }, { pressed });
  const same = (other: pool.Resolution): boolean =>
    other.profit === resolution.profit &&
    other.waste === resolution.waste &&
    (other.outcome ?? other.result) === (resolution.outcome ?? resolution.result);
  // An NPC's pick already stands, so there is nothing to confirm until the GM changes it.
  const isNew = pick.focus !== standing?.focus || pick.burden !== standing.burden;
  if (isNew) addPickButtons(builder, pick);
  const promise = isNew ? promiseOf(sight, resolution) : null;
  const listed = standing || options.length < 2 ? [] : fewPairs(options, toBeat !== null);
  const choices = listed.map((option, index) => choose(`pair.${index}`, gives(option), option.pick, same(option)));
  return { pick, outcome: resolution.outcome, opposition, promise, choices, choose };
}

/** Both rows of dice, sorted, with those that count as Profit or Waste marked. */
export function diceRows({ facts }: PoolSight, pick: pool.DicePick | null, open: Picking | null): DiceRow[] {
  const { faces: rolled, hand } = facts;
  if (!rolled && !hand) return [];
  return DIE_KINDS.map((kind) => {
    const faces = rolled?.[kind] ?? Array.from({ length: hand?.[kind] ?? 0 }, () => null);
    const pickedFace = (pick && faces[pick[kind]]) ?? Infinity;
    const dice = faces.map((face, index) => {
      const picked = pick?.[kind] === index;
      const counted = kind === "focus" ? "profit" : "waste";
      const role = picked ? "picked" : (face ?? 0) > pickedFace ? counted : pick ? "idle" : "rolled";
      const label = phrase(`pool.die.${role}`, { kind: phrase(`dice.${kind}`), face: face ?? "?" });
      const button = open && open.choose(`${kind}.${index}`, label, { ...open.pick, [kind]: index }, picked);
      return { face, role, label, button };
    });
    return { kind, dice: dice.sort((a, b) => (a.face ?? 0) - (b.face ?? 0)) };
  });
}
