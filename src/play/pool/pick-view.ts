import { pool } from "../../rules/index.ts";
import { awaitedAt } from "../awaited.ts";
import { figure, type Phrase, phrase, verbatim } from "../phrase.ts";
import type { Button, Scene } from "../scene.ts";
import { oppositionOf, picksFirst, pickOf, type PoolSeat, resolvePick, rivalOf } from "./test.ts";
import { countWords } from "./words.ts";

export type PoolScene = Scene<"pool", PoolSeat>;
const KINDS = ["focus", "burden"] as const;

export interface DiceRow {
  kind: (typeof KINDS)[number];
  dice: { face: number | null; role: string; label: Phrase; button: Button | null }[];
}

export interface Picking {
  pick: pool.Pick;
  resolution: pool.Resolution;
  opposition: number | null;
  choices: Button[];
  /** The button that changes the pick to this one. */
  choose(name: string, label: Phrase, pick: pool.Pick, pressed: boolean): Button;
}

/** The Result that the picker is allowed to know they face. */
function knownOpposition({ at }: PoolScene): number | null {
  const rival = rivalOf(at);
  return (rival ? picksFirst(rival) : at.sight.difficulty) ? oppositionOf(at) : null;
}

function gives({ outcome, result, ...count }: pool.Resolution): Phrase {
  const head = outcome ? phrase(`outcomes.${outcome}`) : phrase("pool.result", { result: figure(result) });
  return verbatim([head, ...countWords(count)]);
}

/** The GM can pick or spend for a player who could do it themselves, but is not shown all the choices unasked. */
export function isAtHand(scene: PoolScene, step: "pick" | "spend"): boolean {
  const { at } = scene;
  if (!scene.can(step)) return false;
  if (!at.proxy || awaitedAt(at)?.actor === null || scene.drafted(`${step}For`)) return true;
  scene.buttons.push(
    scene.choice(`${step}For`, phrase(`pool.${step}For`, { name: at.seat.name }), { [`${step}For`]: "open" }),
  );
  return false;
}

/** The pick as it stands in this viewer's draft, the pairs worth taking instead, and the button that confirms it. */
export function picking(scene: PoolScene): Picking | null {
  const { at } = scene;
  const { roll } = at.now;
  if (!roll || !isAtHand(scene, "pick")) return null;
  const opposition = knownOpposition(scene);
  const { focus, burden } = roll;
  const options = pool.options({ rank: at.rating, focus, burden, opposition: opposition ?? undefined });
  // A draft made for other dice, or against another number, no longer means anything.
  const name = `pick ${focus.join("")} ${burden.join("")} ${opposition}`;
  const drafted = scene.drafted(name);
  const standing = pickOf(at);
  const pick = drafted ? (JSON.parse(drafted) as pool.Pick) : (standing ?? options[0]?.pick);
  if (!pick) return null;
  const resolution = resolvePick(at, pick, opposition);
  const choose: Picking["choose"] = (id, label, to, pressed) =>
    scene.choice(id, label, { [name]: JSON.stringify(to) }, { pressed });
  const same = (other: pool.Resolution): boolean =>
    other.profit === resolution.profit &&
    other.waste === resolution.waste &&
    (other.outcome ?? other.result) === (resolution.outcome ?? resolution.result);
  // An NPC's pick already stands, so there is nothing to confirm until the GM changes it.
  if (pick.focus !== standing?.focus || pick.burden !== standing.burden) {
    scene.buttons.push(
      scene.move("pick", phrase("pool.confirm"), { kind: "pick", data: pick }, { primary: true, icon: "check" }),
    );
  }
  const listed = standing || options.length < 2 ? [] : options;
  const choices = listed.map((option, index) => choose(`pair.${index}`, gives(option), option.pick, same(option)));
  return { pick, resolution, opposition, choices, choose };
}

/** Both rows of dice, sorted, with those that count as Profit or Waste marked. */
export function diceRows({ at }: PoolScene, pick: pool.Pick | null, open: Picking | null): DiceRow[] {
  const { roll } = at.now;
  return KINDS.map((kind) => {
    const unrolled = Array.from({ length: at.terms.hands[at.index]?.[kind] ?? 1 }, () => null);
    const faces = roll?.[kind] ?? unrolled;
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
