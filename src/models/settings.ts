import { FORMAT } from "../engine/record/format.ts";
import { attempt, t, warn } from "../host/text.ts";
import { attributeListSetting, OUTDATED_EFFECTS, UNFINISHED_CARRY } from "./attribute-lists.ts";
import { characterSettings } from "./making.ts";
import { attributeProcedureIds, gameIds, inUse, procedureModels, switchOf } from "./procedures.ts";
import { INTERNAL, Setting } from "./setting.ts";
import { WORLD_WORDS } from "./world-words.ts";

const RATE = { range: { min: 1, max: 20, step: 1 } };

export const SETTINGS = {
  /** Story Points for one Portent. */
  portentRate: new Setting<number>("portentRate", 1, RATE),
  /** Story Points for one Development Point. */
  developmentRate: new Setting<number>("developmentRate", 1, RATE),
  /** Development Points for one step of advancement. At 0 the price follows the new rating. */
  raisePrice: new Setting<number>("raisePrice", 0, { range: { ...RATE.range, min: 0 } }),
  quickRoll: new Setting<boolean>("quickRoll", false, { scope: "user" }),
  /** 0 until a GM has first opened the world. */
  format: new Setting<number>("format", 0, INTERNAL),
  welcomed: new Setting<boolean>("welcomed", false, INTERNAL),
};

/** Such a world may hold data that our models would drop on the next write. */
export function isNewerWorld(): boolean {
  return SETTINGS.format.value > FORMAT;
}

/** Milliseconds. Foundry's window saves settings one by one, so all may be off on the way from one game to another. */
const SAVING_TIME = 1000;

function keepOneGameOn(lastChanged: string): void {
  if (gameIds().some(inUse) || !game.user.isGM) return;
  warn(t("settings.noGame", { name: t(`settings.${lastChanged}.name`) }));
  if (game.user.isActiveGM) void attempt(() => switchOf(lastChanged).set(true));
}

export function registerSettings(): void {
  const afterSwitch = foundry.utils.debounce(keepOneGameOn, SAVING_TIME);
  for (const id of gameIds()) switchOf(id).register(() => afterSwitch(id));
  const own = procedureModels.all().flatMap(({ settings = [] }) => settings);
  for (const setting of [...own, ...Object.values(SETTINGS), WORLD_WORDS, UNFINISHED_CARRY, OUTDATED_EFFECTS])
    setting.register();
  for (const id of attributeProcedureIds()) {
    attributeListSetting(id).register();
    for (const [, setting] of characterSettings(id)) setting.register();
  }
}
