import { FORMAT } from "../engine/record/format.ts";
import { gameIds, procedureModels, switchOf } from "./procedures.ts";
import { Setting } from "./setting.ts";

const RATE = { range: { min: 1, max: 20, step: 1 } };

export const SETTINGS = {
  /** Story Points for one Portent. */
  portentRate: new Setting<number>("portentRate", 1, RATE),
  /** Story Points for one Development Point. */
  developmentRate: new Setting<number>("developmentRate", 1, RATE),
  quickRoll: new Setting<boolean>("quickRoll", false, { scope: "user" }),
  /** 0 until a GM has first opened the world. */
  format: new Setting<number>("format", 0, { config: false }),
  welcomed: new Setting<boolean>("welcomed", false, { config: false }),
};

/** Such a world may hold data that our models would drop on the next write. */
export function isNewerWorld(): boolean {
  return SETTINGS.format.value > FORMAT;
}

export function registerSettings(): void {
  const switches = gameIds().map(switchOf);
  const own = procedureModels.all().flatMap(({ settings = [] }) => settings);
  for (const setting of [...switches, ...own, ...Object.values(SETTINGS)]) setting.register();
}
