import { PROCEDURES, type ProcedureId } from "../play/terms.ts";
import { pool } from "../rules/index.ts";

/** The shape of the stored data that this release reads and writes. */
export const FORMAT = 1;

export interface Settings extends Record<ProcedureId, boolean> {
  /** The sides of every FOCUS and BURDEN die. */
  reality: number;
  lotsD12: boolean;
  taskCapped: boolean;
  /** Story Points for one Portent. */
  portentRate: number;
  /** Story Points for one Development Point. */
  developmentRate: number;
  /** 0 until a GM has first opened the world. */
  format: number;
  welcomed: boolean;
  quickRoll: boolean;
}

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  return game.settings.get("fourfold", name) as Settings[Name];
}

export function inUse(procedure: ProcedureId): boolean {
  return setting(procedure);
}

/** Such a world may hold data that our models would drop on the next write. */
export function newerWorld(): boolean {
  return setting("format") > FORMAT;
}

function register(name: keyof Settings, options: object): void {
  game.settings.register("fourfold", name, {
    name: `FOURFOLD.settings.${name}.name`,
    hint: `FOURFOLD.settings.${name}.hint`,
    scope: "world",
    config: true,
    onChange: () => Hooks.callAll("fourfold.settings"),
    ...options,
  });
}

export function registerSettings(): void {
  const off = { type: Boolean, default: false };
  const rate = { type: Number, default: 1, range: { min: 1, max: 20, step: 1 } };
  const choices = Object.fromEntries(pool.SIDES.map((sides) => [sides, `FOURFOLD.settings.reality.d${sides}`]));
  for (const procedure of PROCEDURES) register(procedure, { type: Boolean, default: true });
  register("reality", { type: Number, default: 6, choices });
  register("lotsD12", off);
  register("taskCapped", off);
  register("portentRate", rate);
  register("developmentRate", rate);
  register("quickRoll", { ...off, scope: "user" });
  register("format", { type: Number, default: 0, config: false, name: "", hint: "" });
  register("welcomed", { ...off, config: false, name: "", hint: "" });
}
