import { t } from "../../host/text.ts";

export function standingDiceCaption({ focus, burden }: { rating: number; focus?: number; burden?: number }): string {
  const parts = [focus && t("sheet.focusDice", { count: focus }), burden && t("sheet.burdenDice", { count: burden })];
  return parts.filter(Boolean).join(" ");
}
