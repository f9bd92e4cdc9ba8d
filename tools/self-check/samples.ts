import { t } from "../../src/host/text.ts";
import { made } from "./probe.ts";

export const ATTRIBUTE = "Probe";

/** One of each type that a user can make. */
export const ITEMS = [
  ...["pool", "lots", "task"].map((procedure) => ({
    name: ATTRIBUTE,
    type: "attribute",
    system: { procedure, rating: 3 },
  })),
  { name: "Edge", type: "advantage", system: { value: 2 } },
  { name: "Spark", type: "effect", system: { features: [{ name: "Reach", rank: 2 }], bonuses: ["Glow"] } },
  { name: "Lamp", type: "gear", system: { tier: 2, unassessed: true } },
];

export async function newActor<Type extends "character" | "npc">(
  type: Type,
  data: object = { items: ITEMS },
): Promise<Actor.OfType<Type>> {
  // Foundry may write into the data that it is given.
  const source = { name: t("selfCheck.title"), type, ...structuredClone(data) };
  return made(await Actor.implementation.create(source)) as Actor.OfType<Type>;
}

export function itemOf<Type extends Item.SubType>(actor: Actor.Implementation, type: Type): Item.OfType<Type> {
  return actor.items.find((item) => item.type === type) as Item.OfType<Type>;
}
