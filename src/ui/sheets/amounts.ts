import { type Amounts, CURRENCIES } from "../../engine/record/ledger.ts";
import { t } from "../../host/text.ts";

/** Such as "1 Story Point, 2 Development Points", whether they are gained or paid. */
export function amountWords(amounts: Amounts): string {
  const words = CURRENCIES.flatMap((currency) => {
    const count = Math.abs(amounts[currency] ?? 0);
    if (!count) return [];
    return count === 1 ? t(`ledger.one.${currency}`) : t(`ledger.many.${currency}`, { count });
  });
  return words.join(t("input.comma"));
}
