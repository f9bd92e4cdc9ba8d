import { t } from "../../host/text.ts";
import type { ItemRow } from "../../ui/procedures.ts";

export function standingDiceCaption({ focus, burden }: { rating: number; focus?: number; burden?: number }): string {
  const parts = [focus && t("sheet.focusDice", { count: focus }), burden && t("sheet.burdenDice", { count: burden })];
  return parts.filter(Boolean).join(" ");
}

export function effectRow({ system: { features, bonuses } }: Item.OfType<"effect">): ItemRow {
  const parts = [
    ...features.map(({ name, rank }) => `${name || "?"} ${rank}`),
    ...bonuses.map((name) => t("pool.named.bonus", { name: name || "?" })),
  ];
  return { detail: parts.join(" · "), action: { id: "rollItem", label: t("sheet.rollEffect") } };
}
