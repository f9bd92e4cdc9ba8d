/** One file that holds a world's games, attributes and house rules, to take to another world. */
import * as v from "valibot";
import { jsonSchema } from "../../engine/record/schemas.ts";
import { type ListedAttribute, readListed } from "../../engine/text/attribute-list.ts";
import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { worldAttributes } from "../../models/attribute-lists.ts";
import { type CharacterNumber, characterSettings, USUAL_TOTAL } from "../../models/making.ts";
import { attributeProcedureIds } from "../../models/procedures.ts";
import { houseRules, type Setting } from "../../models/setting.ts";
import { inGame } from "../tables/table.ts";

export interface RuleChange {
  setting: Setting;
  value: boolean | number;
}

interface SettingFile {
  /** By game. */
  lists: Map<string, ListedAttribute[]>;
  rules: RuleChange[];
}

const FILE_FORMAT = 1;

const MAX_MEGABYTES = 5;

const fileSchema = jsonSchema(
  v.object({
    fourfoldSetting: v.number(),
    rules: v.optional(v.record(v.string(), v.unknown()), {}),
    attributes: v.optional(v.record(v.string(), v.array(v.unknown())), {}),
  }),
);

export function exportSetting(): void {
  const file: v.InferOutput<typeof fileSchema> = {
    fourfoldSetting: FILE_FORMAT,
    rules: Object.fromEntries(houseRules().map(({ name, value }) => [name, value])),
    attributes: Object.fromEntries(attributeProcedureIds().map((id) => [id, worldAttributes(id)])),
  };
  foundry.utils.saveDataToFile(JSON.stringify(file, null, 2), "application/json", "fourfold-setting.json");
}

/** Which of the numbers for a new character it is, if any. */
function numberOf({ name }: Setting): { number: CharacterNumber; procedure: string } | undefined {
  return attributeProcedureIds().flatMap((procedure) =>
    characterSettings(procedure).flatMap(([number, setting]) => (setting.name === name ? { number, procedure } : [])),
  )[0];
}

function labelOf(setting: Setting): string {
  const { number, procedure } = numberOf(setting) ?? {};
  return procedure ? inGame(t(`making.numbers.${number}`), procedure) : t(`settings.${setting.name}.name`);
}

function readRule(setting: Setting, value: unknown): RuleChange {
  if (setting.allows(value)) return { setting, value };
  throw new Problem("settingFile.badRule", { name: labelOf(setting), value: JSON.stringify(value) });
}

function readList(procedure: string, stored: unknown[]): ListedAttribute[] {
  const list = readListed(stored);
  if (list.length < stored.length)
    throw new Problem("settingFile.badList", { game: t(`sheet.procedures.${procedure}`) });
  return list;
}

/** Throws a Problem that says what is wrong with it. What the file leaves out stays as this world has it. */
export async function readSettingFile(file: File): Promise<SettingFile> {
  if (file.size > MAX_MEGABYTES * 1e6) throw new Problem("settingFile.tooLarge", { limit: MAX_MEGABYTES });
  const { success, output } = v.safeParse(fileSchema, await file.text());
  if (!success) throw new Problem("settingFile.unreadable", { name: file.name });
  const { fourfoldSetting, rules, attributes } = output;
  if (fourfoldSetting > FILE_FORMAT) throw new Problem("settingFile.newer", { name: file.name });
  return {
    lists: new Map(
      attributeProcedureIds().flatMap((id) => (attributes[id] ? [[id, readList(id, attributes[id])]] : [])),
    ),
    rules: houseRules().flatMap((setting) => (setting.name in rules ? readRule(setting, rules[setting.name]) : [])),
  };
}

export function ruleChangeWords({ setting, value }: RuleChange): string {
  const words = (one: RuleChange["value"]): string => {
    if (typeof one === "boolean") return t(one ? "settingFile.on" : "settingFile.off");
    if (one === USUAL_TOTAL && numberOf(setting)?.number === "total") return t("settingFile.usual");
    const choice = setting.options.choices?.[one];
    return choice ? game.i18n.localize(choice) : figure(one);
  };
  return t("settingFile.change", { name: labelOf(setting), from: words(setting.value), to: words(value) });
}
