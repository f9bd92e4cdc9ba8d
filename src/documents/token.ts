import { currencyAt } from "../models/bars.ts";

export class FourfoldToken extends TokenDocument {
  /** Foundry would lock a balance in the token's HUD, since it is derived. The actor takes the edit to its ledger. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(...args);
    return bar && currencyAt(bar.attribute) ? { ...bar, editable: true } : bar;
  }
}
