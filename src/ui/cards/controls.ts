import { chainOf, seatContext, seatContexts, viewerContext } from "../../engine/record/context.ts";
import { RULINGS } from "../../engine/record/move.ts";
import type { Intent, ViewerContext } from "../../engine/record/rules.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { applyToDraft, type ButtonAction, OPEN_FORM } from "../../engine/view/controls.ts";
import { attempt, inform, t } from "../../host/text.ts";
import { windowOf } from "../../host/windows.ts";
import { actorByUuid } from "../../session/actors/actors.ts";
import { submitMove } from "../../session/moves/submit-move.ts";
import { viewerOf } from "../../session/screen/viewer.ts";
import { ignoreHeldKeys, isRepeat, runOnce } from "../click-guard.ts";
import { answerDialog } from "../dialogs/answer-dialog.ts";
import { openDialog } from "../dialogs/dialog.ts";
import { procedureUis } from "../procedures.ts";
import { isAimedAt, watchAim } from "./aim.ts";
import { LiveCard } from "./live-card.ts";
import { letGoOnLeaving } from "./steady.ts";

/** Resolves false, having done nothing, while another move on the seat is under way. */
async function send(card: LiveCard, seat: number, intent: Intent): Promise<boolean> {
  // The last move that this user has been shown, which may be behind the record.
  const parent = (card.record && chainOf(card.record, seat)?.head) ?? "";
  return submitMove(card.document, seat, parent, intent);
}

async function openOptions(card: LiveCard, seat: number, from: Element): Promise<void> {
  const { record } = card;
  if (!record) return;
  const context = (): ViewerContext => viewerContext(seatContext(card.record ?? record, seat), viewerOf(card.document));
  const { actor: uuid, name } = context().seat;
  const actor = actorByUuid(uuid);
  if (!actor) throw new Problem("session.deleted", { name });
  const answer = async (intent: Intent): Promise<void> => {
    if (!(await send(card, seat, intent))) throw new Problem("dialogs.underWay");
  };
  await openDialog(answerDialog({ uuid: card.document.uuid, actor, context, move: answer }), from);
}

/** Makes the moves that a ruling has left owing, such as rolling a pool's missing die. */
async function followUp(card: LiveCard): Promise<void> {
  for (const context of card.record ? seatContexts(card.record) : []) {
    const intent = !context.skipped && context.record.rules.followUp?.(context);
    if (intent) await send(card, context.index, intent);
  }
}

async function move(
  card: LiveCard,
  action: Extract<ButtonAction, { type: "move" }>,
  button: HTMLElement,
): Promise<void> {
  const intent = action.make();
  button.ariaBusy = "true";
  try {
    if (!(await send(card, action.seat, intent))) return;
    await card.caughtUp;
  } finally {
    button.ariaBusy = null;
  }
  for (const name of action.uses.flatMap((names) => [...names])) delete card.draft[name];
  if (action.seat === RULINGS && game.user.isGM) await followUp(card);
}

function placeFocus(root: HTMLElement, button: HTMLElement, action: ButtonAction): void {
  // A line just added to a list is ready for its name.
  button.closest("[data-adds-line]")?.previousElementSibling?.querySelector("input")?.focus();
  const { activeElement, body } = root.ownerDocument;
  const writing = action.type === "fill" || (action.type === "set" && action.values[OPEN_FORM]);
  if (writing) root.querySelector<HTMLElement>(".ff-form.ff-opened :is(textarea, input, select)")?.focus();
  else if (activeElement === body || (activeElement === button && button.matches(":disabled")))
    root.focus({ preventScroll: true });
}

async function press(card: LiveCard, root: HTMLElement, button: HTMLElement, event: MouseEvent): Promise<void> {
  const action = card.actions.get(button.dataset.act ?? "");
  if (!action) return;
  // Steppers and picks count every click.
  if (isRepeat(event) && (action.type !== "set" || OPEN_FORM in action.values)) return;
  const isDraft = action.type === "set" || action.type === "fill";
  if (!isAimedAt(button, event, action.type === "move")) return inform(t("card.moved"));
  if (isDraft) applyToDraft(card.draft, action, t);
  else if (action.type === "dialog") await attempt(() => openOptions(card, action.seat, button));
  else await runOnce(button, event, () => attempt(() => move(card, action, button)));
  await card.paint(isDraft ? button : undefined);
  placeFocus(root, button, action);
}

async function openRules(procedure: string, from: Element): Promise<void> {
  const journal = await foundry.utils.fromUuid("Compendium.fourfold.rules.JournalEntry.fourfoldRules000");
  const sheet = (journal as { sheet?: { render(options: object): unknown } } | null)?.sheet;
  await sheet?.render({ force: true, pageId: procedureUis.get(procedure).rulesPage, ...windowOf(from) });
}

/**
 * Enter sends a form. Outside a form it moves to the next blank field, or else to the main button. In a field marked
 * `data-submits` it presses that button.
 */
function finishField(field: HTMLElement): void {
  const within = field.closest(".ff-form, .ff-seat");
  const primary = within?.querySelector<HTMLElement>(".ff-primary");
  if (within?.matches(".ff-form")) return primary?.click();
  const fields = [...(within?.querySelectorAll<HTMLInputElement>("[data-field]") ?? [])];
  const blank = fields.slice(fields.indexOf(field as HTMLInputElement) + 1).find(({ value }) => !value.trim());
  if (!blank && field.hasAttribute("data-submits")) primary?.click();
  else (blank ?? primary)?.focus();
}

/** Listeners go on each copy, since those of the chat log do not reach a pop-out. */
export function listenToCard(card: LiveCard, root: HTMLElement): void {
  ignoreHeldKeys(root);
  watchAim(root);
  letGoOnLeaving(root);
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-act], [data-rules]");
    if (!button) return;
    // Foundry takes a click on a notification card to dismiss it.
    event.stopPropagation();
    if (button.dataset.rules) void openRules(button.dataset.rules, button);
    else void press(card, root, button, event);
  });
  root.addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    if (!dataset.field) return;
    card.draft[dataset.field] = value;
    void card.paint();
  });
  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // Foundry's own keys would cycle tokens and pause the game.
    if (["Tab", " ", "Enter"].includes(event.key)) event.stopPropagation();
    const submits = target.matches("input") || (target.matches("textarea") && !event.shiftKey);
    if (event.key !== "Enter" || !submits || event.isComposing) return;
    event.preventDefault();
    finishField(target);
  });
}
