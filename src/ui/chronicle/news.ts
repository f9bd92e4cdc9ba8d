/** Tells a character's owners, the GMs among them, of what someone else has just put in its ledger. */
import { readEntry, refundedKey } from "../../engine/record/ledger.ts";
import { inform, t } from "../../host/text.ts";
import { isCharacter } from "../../models/items.ts";
import { raiseWords } from "../../session/actors/advancement.ts";
import { amountWords } from "../sheets/amounts.ts";

function newsOf({ name, system: { ledger } }: Actor.OfType<"character">, key: string): string | undefined {
  const { reason, amounts, who = "", note } = readEntry(ledger[key]);
  const points = amountWords(amounts);
  const [raised, undone] = [raiseWords(ledger, key), raiseWords(ledger, refundedKey(key) ?? "")];
  if (raised) return t("advancement.notice", { name, raised, price: points, who });
  if (undone) return t("advancement.undone", { name, raised: undone, price: points });
  const isGain = Object.values(amounts).every((amount) => amount > 0);
  if (reason !== "award" || !isGain || game.user.isGM) return undefined;
  return note ? t("award.toldWhy", { name, points, note }) : t("award.told", { name, points });
}

export function watchLedgers(): void {
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    if (userId === game.user.id || !isCharacter(actor) || !actor.isOwner) return;
    const [key, ...more] = Object.keys((changed.system as { ledger?: object } | undefined)?.ledger ?? {});
    // Several at once come from an import, and are old.
    const news = key && !more.length && newsOf(actor, key);
    if (news) inform(news);
  });
}
