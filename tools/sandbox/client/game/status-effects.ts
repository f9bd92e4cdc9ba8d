import type { Data } from "../../shared/objects.ts";
import { CONFIG, isV14 } from "./globals.ts";

export interface StatusEffect extends Data {
  id: string;
  _id?: string;
  name: string;
  img: string;
  statuses?: string[];
  hud?: boolean | { actorTypes?: string[] };
}

/** On 14 the list is also keyed by id, and assigning to it empties it first. */
function keyedById(list: StatusEffect[]): PropertyDescriptor {
  const keyed = new Proxy(list, {
    get: (_list, key): unknown => Reflect.get(list, key) ?? list.find(({ id }) => id === key),
  });
  const set = (entries: StatusEffect[]): void => {
    list.length = 0;
    list.push(...entries);
  };
  return { get: () => keyed, set };
}

/** Three of core's many. */
export function configureStatusEffects(): void {
  CONFIG.statusEffects = [
    { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
    { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
    { id: "invisible", name: "Invisible", img: "icons/svg/invisible.svg" },
  ];
  CONFIG.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible" };
  if (isV14()) Object.defineProperty(CONFIG, "statusEffects", keyedById(CONFIG.statusEffects));
}

export function statusEffect(statusId: string): StatusEffect {
  const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
  if (!status) throw new Error(`Invalid status ID "${statusId}".`);
  return status;
}
