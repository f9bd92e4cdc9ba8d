import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { RANGES } from "../../models/fields.ts";
import { pool } from "../../rules/index.ts";
import { startAttributeRoll } from "../../ui/dialogs/attribute-dialog.ts";
import type { Procedure } from "../procedure.ts";
import { poolCall } from "./api.ts";
import { poolDialogPart } from "./dialog.ts";
import { POOL_LINK } from "./link.ts";
import { handOf, poolRequestDetails, REALITY, rollPool, usualPoolAnswer } from "./post.ts";
import { handWith } from "./record/dice.ts";
import { POOL_RECORD } from "./record/kind.ts";
import { type Pool, POOL_SCALES } from "./record/types.ts";

function standingDiceCaption({ focus, burden }: { rating: number; focus?: number; burden?: number }): string {
  const parts = [focus && t("sheet.focusDice", { count: focus }), burden && t("sheet.burdenDice", { count: burden })];
  return parts.filter(Boolean).join(" ");
}

export const POOL: Procedure<Pool["choices"]> = {
  id: "pool",
  storedWords: ["pool.unnamed.bonus", "pool.unnamed.complication"],
  records: [anyKind(POOL_RECORD)],
  attributes: {
    scales: POOL_SCALES,
    starting: ["access", "force", "counter"],
    numbers: { totalFor: (count) => count, min: -1, max: 2, dice: { key: "focus", count: 3 }, price: 3 },
  },
  settings: [REALITY],
  welcomeSettings: [REALITY],
  dice: {
    Roll: class PoolRoll extends foundry.dice.Roll {},
    denomination: ({ sides }: Pool["details"]) => String(sides),
    colours: { focus: ["#1f1c18", "#ffffff"], burden: ["#ffffff", "#111111"] },
  },
  roll: rollPool,
  usualAnswer: usualPoolAnswer,
  request: {
    concealments: ["nothing", "difficulty", "everything"],
    // A player needs the number to pick their dice.
    defaultConcealment: () => "nothing",
    details: poolRequestDetails,
  },
  templates: ["card", "pips", "dialog"],
  terms: [
    "focus",
    "burden",
    "profit",
    "waste",
    "rank",
    "result",
    "opposition",
    "win",
    "match",
    "fail",
    "effect",
    "feature",
  ],
  rulesPage: "pagePool00000000",
  start: startAttributeRoll,
  attributeUi: {
    dialogPart: poolDialogPart,
    chance: (roller, opposition, modifiers) =>
      pool.odds({ rank: roller.rating, ...handWith(handOf(roller), modifiers), sides: REALITY.value, opposition }).win,
    hint: () => t("sheet.dice.pool", { sides: REALITY.value }),
    caption: standingDiceCaption,
    itemFields: { focus: RANGES.standingDice, burden: RANGES.standingDice },
  },
  link: POOL_LINK,
  usesBonuses: true,
  api: { roll: poolCall },
};
