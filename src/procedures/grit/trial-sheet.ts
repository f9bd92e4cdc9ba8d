import { t } from "../../host/text.ts";
import { mountCard, mountNotice } from "../../ui/cards/live-cards.ts";
import { itemAt } from "../../ui/sheets/item-actions.ts";
import { showSheet } from "../../ui/windows.ts";
import { isTrial } from "./models.ts";
import { summaryOf } from "./record/summary.ts";
import { cardsOf, postTrialCard } from "./trial-cards.ts";

/** A window around the trial's card, which keeps itself up to date. */
export class TrialSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = { classes: ["fourfold", "ff-trial-sheet"], position: { width: 360 } };

  override get title(): string {
    return t("procedures.trial");
  }

  protected override async _renderHTML(
    _context: object,
    options: { isFirstRender?: boolean },
  ): Promise<HTMLElement | null> {
    const { item } = this;
    if (!options.isFirstRender) return null;
    return isTrial(item) && item.system.isReadBy(game.user) ? mountCard(item) : mountNotice(t("card.hidden"));
  }

  /** The card offers each viewer only what they may press. */
  protected override _toggleDisabled(): void {}

  protected override _replaceHTML(card: HTMLElement | null, content: HTMLElement): void {
    if (card) content.replaceChildren(card);
  }
}

/** Opens the trial, and puts an unfinished one back in the chat if its card has been cleared away. */
export async function resumeTrial(actor: Actor.Implementation, target: HTMLElement): Promise<void> {
  const trial = itemAt(actor, target);
  if (!isTrial(trial)) return;
  const state = trial.system.state;
  await showSheet(trial, target);
  if (state && !summaryOf(state).outcome && trial.isOwner && !cardsOf(trial.uuid).length)
    await postTrialCard(trial, state.setup);
}
