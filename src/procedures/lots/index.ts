import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { worldText } from "../../models/world-words.ts";
import { lots } from "../../rules/index.ts";
import { answerToAttack } from "../../session/posting/attribute-roll.ts";
import { startAttributeRoll } from "../../ui/dialogs/attribute-dialog.ts";
import type { Procedure } from "../procedure.ts";
import { lotsCall } from "./api.ts";
import { askNoReason, castInSecret, followLots } from "./bare-castings.ts";
import { lotsDialogPart } from "./dialog.ts";
import { LOTS_AS_D12, LOTS_DICE, registerLotDie } from "./dice.ts";
import { LOTS_LINK } from "./link.ts";
import { lotsDetails, rollLots } from "./post.ts";
import { LOTS_RECORD } from "./record/kind.ts";
import { tierWith } from "./record/state.ts";
import { type Lots, LOTS_SCALES } from "./record/types.ts";

const STARTING = ["prowess", "survival", "subterfuge", "ingenuity", "willpower", "intuition"];

export const LOTS: Procedure<Lots["choices"]> = {
  id: "lots",
  records: [anyKind(LOTS_RECORD)],
  attributes: {
    scales: LOTS_SCALES,
    starting: STARTING,
    opposedBy: { subterfuge: "intuition" },
    numbers: { totalFor: (count) => Math.ceil((10 * count) / 3), min: 1, max: 5, price: 1 },
    // The packs are in English, whatever the table speaks.
    attacking: () => ["Prowess", worldText("starting.prowess")],
  },
  usesPortents: true,
  settings: [LOTS_AS_D12],
  init: registerLotDie,
  dice: LOTS_DICE,
  roll: rollLots,
  usualAnswer: (defender, attribute) => answerToAttack(defender, "lots", attribute),
  rollsForNobody: true,
  request: {
    concealments: ["nothing", "difficulty", "reason", "everything"],
    defaultConcealment: (hasAttribute) => (hasAttribute ? "difficulty" : "reason"),
    attributeOptional: true,
    details: () => lotsDetails(),
  },
  templates: ["card", "dialog", "party-bar"],
  terms: [
    "weal",
    "woe",
    "crit",
    "fumble",
    "lotWaste",
    "lot",
    "tier",
    "difficulty",
    "retell",
    "blot",
    "portent",
    "storyPoint",
    "developmentPoint",
    "fours",
    "stalled",
    "proficiency",
  ],
  rulesPage: "pageLots00000000",
  start: startAttributeRoll,
  attributeUi: {
    dialogPart: lotsDialogPart,
    chance: ({ rating }, difficulty, modifiers) =>
      lots.odds({ attribute: tierWith(rating, modifiers), difficulty }).success,
    hint: () => t("sheet.dice.lots"),
    itemFields: { attacks: "tick" },
  },
  link: { ...LOTS_LINK, follow: followLots },
  gmActions: {
    traceless: { key: "KeyJ", run: () => castInSecret({ traceless: true }) },
    secret: { key: "KeyK", run: () => castInSecret() },
    noReason: { key: "KeyL", run: askNoReason },
  },
  api: { roll: lotsCall },
};
