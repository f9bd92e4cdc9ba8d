import { chainOf, seatContext, viewerContext } from "../../engine/record/context.ts";
import type { Intent, RecordState } from "../../engine/record/rules.ts";
import { type ButtonAction, OPEN_FORM } from "../../engine/view/controls.ts";
import { attempt, t } from "../../host/text.ts";
import { actorByUuid } from "../../session/actors.ts";
import { submitMove } from "../../session/submit-move.ts";
import { viewerOf } from "../../session/viewer.ts";
import { runOnce } from "../click-guard.ts";
import { answerDialog } from "../dialogs/attribute-dialog.ts";
import { openDialog } from "../dialogs/dialog.ts";
import { procedureUis } from "../procedures.ts";
import { LiveCard } from "./live-card.ts";

type MoveAction = Extract<ButtonAction, { seat: number }>;

async function intentFromDialog(
  card: LiveCard,
  record: RecordState,
  seat: number,
  from: Element,
): Promise<Intent | null> {
  const context = viewerContext(seatContext(record, seat), viewerOf(card.document));
  const actor = actorByUuid(context.seat.actor);
  const choices = actor ? await openDialog(answerDialog(context, actor), from) : {};
  return choices && (record.rules.opening?.(context, choices) ?? null);
}

async function move(card: LiveCard, action: MoveAction, button: HTMLElement): Promise<void> {
  const { record, document, draft } = card;
  if (!record) return;
  // The last move that this user has been shown, which may be behind the record.
  const parent = chainOf(record, action.seat)?.head ?? "";
  const intent = action.type === "move" ? action.make() : await intentFromDialog(card, record, action.seat, button);
  if (!intent) return;
  button.ariaBusy = "true";
  try {
    if (!(await submitMove(document, action.seat, parent, intent))) return;
    await card.caughtUp;
  } finally {
    button.ariaBusy = null;
  }
  if (action.type === "move") for (const name of action.uses.flatMap((names) => [...names])) delete draft[name];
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

async function press(card: LiveCard, root: HTMLElement, button: HTMLElement, event: Event): Promise<void> {
  const action = card.actions.get(button.dataset.act ?? "");
  if (!action) return;
  if (action.type === "set") Object.assign(card.draft, action.values);
  else if (action.type === "fill") card.draft[action.field] = t(action.words);
  else await runOnce(button, event, () => attempt(() => move(card, action, button)));
  await card.paint();
  placeFocus(root, button, action);
}

async function openRules(procedure: string): Promise<void> {
  const journal = await foundry.utils.fromUuid("Compendium.fourfold.rules.JournalEntry.fourfoldRules000");
  const sheet = (journal as { sheet?: { render(options: object): unknown } } | null)?.sheet;
  await sheet?.render({ force: true, pageId: procedureUis.get(procedure).rulesPage });
}

/** Listeners go on each copy, since those of the chat log do not reach a pop-out. */
export function listenToCard(card: LiveCard, root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-act], [data-rules]");
    if (!button) return;
    // Foundry takes a click on a notification card to dismiss it.
    event.stopPropagation();
    if (button.dataset.rules) void openRules(button.dataset.rules);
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
    target.closest(".ff-form")?.querySelector<HTMLElement>(".ff-primary")?.click();
  });
}
