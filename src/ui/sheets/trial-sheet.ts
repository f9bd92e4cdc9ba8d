import { t } from "../../host/text.ts";
import { isTrial, stateOf, type Trial } from "../../models/record-models.ts";
import { summaryOf } from "../../play/grit/summary.ts";
import { hasCard, postTrial } from "../../table/trials.ts";
import { seesTrial } from "../../table/viewer.ts";
import { mountCard, mountNotice } from "../cards/boards.ts";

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
    return isTrial(item) && seesTrial(item, game.user) ? mountCard(item) : mountNotice(t("card.hidden"));
  }

  /** The card offers each viewer only what they may press. */
  protected override _toggleDisabled(): void {}

  protected override _replaceHTML(card: HTMLElement | null, content: HTMLElement): void {
    if (card) content.replaceChildren(card);
  }
}

/** Opens the trial, and puts an unfinished one back in the chat if its card has been cleared away. */
export async function resumeTrial(trial: Trial): Promise<void> {
  const state = stateOf(trial.system);
  await (trial.sheet as TrialSheet).render({ force: true });
  if (state && !summaryOf(state).outcome && trial.isOwner && !hasCard(trial)) await postTrial(trial);
}
