import { t } from "../../host/text.ts";
import { effectOf, itemsOf } from "../../models/items.ts";
import { setting } from "../../models/settings.ts";
import { pool } from "../../rules/index.ts";
import { handOf } from "../../table/terms.ts";
import type { Options } from "./form.ts";
import { chance } from "./odds.ts";
import type { Part } from "./part.ts";

const KINDS = ["focus", "burden"] as const;
const EXTRA = { min: 0, max: 99 };

type Extras = Record<(typeof KINDS)[number], number>;

/** The last pool of each attribute, until its standing dice change or the page is reloaded. */
const lastPools = new Map<string, Extras & { effect: string }>();

export const poolPart: Part<"pool"> = (form, roller, { difficulty, opponent }) => {
  const { actor, attribute, rating: rank, sides = setting("reality") } = roller;
  const hand = handOf(roller);
  const standing = { focus: hand.focus - 1, burden: hand.burden - 1 };
  const key = JSON.stringify([actor.uuid, attribute, standing]);
  const last = lastPools.get(key);
  const extras = { ...standing };
  const dice = { ...standing };
  const hands = KINDS.map((kind) => {
    // A field called "focus" would hide its form's method of that name.
    const name = `extra-${kind}`;
    const extra = form.number(name, `dialogs.pool.${kind}`, EXTRA, (last ?? standing)[kind]) ?? 0;
    const step = (by: number): string =>
      JSON.stringify({ [name]: `${Math.min(Math.max(extra + by, EXTRA.min), EXTRA.max)}` });
    extras[kind] = extra;
    dice[kind] = Math.min(extra + 1, pool.MAX_DICE);
    return {
      kind,
      field: form.fields[name],
      fewer: step(-1),
      more: step(1),
      dice: Array.from({ length: pool.MAX_DICE }, (_, die) => die <= extra),
      count: dice[kind],
      dropped: Math.max(extra + 1 - pool.MAX_DICE, 0),
    };
  });

  const changed = KINDS.some((kind) => extras[kind] !== standing[kind]);

  const effects = itemsOf(actor, "effect");
  const options: Options = [["", t("dialogs.pool.noEffect")], ...effects.map(({ id, name }) => [id!, name] as const)];
  // As on the card, a contest is for the Effect that suits the attribute best.
  const suited = (opponent ?? roller.contest) ? hand.effects[0] : null;
  const usual = roller.effect?.id ?? last?.effect ?? effects.find(({ name }) => name === suited?.name)?.id;
  const effectId = form.choice("effect", "pool.effect", options, usual);
  const item = effects.find(({ id }) => id === effectId);
  const effect = item ? effectOf(item) : null;

  let odds;
  if (typeof difficulty === "number") {
    const theirs = opponent && { rank: difficulty, ...handOf({ attribute: null, ...opponent }) };
    const { win, cleanWin, match, fail } = pool.odds({ rank, ...dice, sides, opposition: theirs ?? difficulty });
    odds = [
      chance("win", win, "success"),
      chance("cleanWin", cleanWin),
      chance("match", match, "mixed"),
      chance("fail", fail, "failure"),
    ];
  }
  return {
    view: {
      hands,
      sides,
      effect,
      hasEffects: effects.length > 0,
      changed,
      reset: JSON.stringify({ "extra-focus": `${standing.focus}`, "extra-burden": `${standing.burden}` }),
    },
    odds,
    shared: Boolean(opponent),
    ways: { "dialogs.roll": { ...dice, effect } },
    remember: () => lastPools.set(key, { ...extras, effect: effectId }),
  };
};
