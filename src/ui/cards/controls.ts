import { attempt, t } from "../../host/text.ts";
import { chainOf, glanceAt, placeOf } from "../../play/place.ts";
import type { Intent, State } from "../../play/procedure.ts";
import { type Act, OPEN } from "../../play/scene.ts";
import type { AttributeProcedure } from "../../play/terms.ts";
import { actorAt } from "../../table/cast.ts";
import { makeMove } from "../../table/mover.ts";
import { viewerOf } from "../../table/viewer.ts";
import { promptChoices } from "../dialogs/answer.ts";
import type { Board } from "./board.ts";
import { RULES_PAGES } from "./draw.ts";

async function ask(board: Board, state: State, index: number, from: Element): Promise<Intent | null> {
  const glance = glanceAt(placeOf(state, index), viewerOf(board.document));
  const { seat, rating, terms, sight } = glance;
  const kind = state.setup.kind as AttributeProcedure;
  const actor = actorAt(seat.actor);
  if (!actor) return state.procedure.opening?.(glance, {}) ?? null;
  const difficulty = sight.difficulty ? glance.difficulty : "concealed";
  const choices = await promptChoices(kind, { ...terms, actor, attribute: seat.attribute, rating, difficulty }, from);
  return choices && (state.procedure.opening?.(glance, choices) ?? null);
}

async function move(board: Board, act: Extract<Act, { seat: number }>, button: HTMLElement): Promise<void> {
  const { state, document, draft } = board;
  if (!state) return;
  // The last move that this user has been shown, which may be behind the record.
  const parent = chainOf(state, act.seat)?.head ?? "";
  const intent = "make" in act ? act.make() : await ask(board, state, act.seat, button);
  if (!intent) return;
  button.ariaBusy = "true";
  try {
    if (!(await makeMove(document, act.seat, parent, intent))) return;
    await board.rolling;
  } finally {
    button.ariaBusy = null;
  }
  for (const name of "uses" in act ? act.uses.flatMap((names) => [...names]) : []) delete draft[name];
}

async function press(board: Board, root: HTMLElement, button: HTMLElement, repeated: boolean): Promise<void> {
  const act = board.acts.get(button.dataset.act ?? "");
  if (!act) return;
  if ("set" in act) Object.assign(board.draft, act.set);
  else if ("fill" in act) board.draft[act.fill] = t(act.words);
  // The second click of a double click would land on whatever the first has put there.
  else if (!repeated && !button.ariaBusy) await attempt(() => move(board, act, button));
  await board.paint();
  // A line just added to the muster is ready for its name.
  button.closest(".ff-muster > .ff-tools")?.previousElementSibling?.querySelector("input")?.focus();
  const { activeElement, body } = root.ownerDocument;
  const writing = "fill" in act || ("set" in act && act.set[OPEN]);
  if (writing) root.querySelector<HTMLElement>(".ff-form.ff-opened :is(textarea, input, select)")?.focus();
  else if (activeElement === body || (activeElement === button && button.matches(":disabled")))
    root.focus({ preventScroll: true });
}

async function openRules(kind: keyof typeof RULES_PAGES): Promise<void> {
  const journal = await foundry.utils.fromUuid("Compendium.fourfold.rules.JournalEntry.fourfoldRules000");
  const sheet = (journal as { sheet?: { render(options: object): unknown } } | null)?.sheet;
  await sheet?.render({ force: true, pageId: RULES_PAGES[kind] });
}

/** Listeners go on each copy, since those of the chat log do not reach a pop-out. */
export function listen(board: Board, root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const button = (event.target as Element).closest<HTMLElement>("[data-act], [data-rules]");
    if (!button) return;
    // Foundry takes a click on a notification card to dismiss it.
    event.stopPropagation();
    if (button.dataset.rules) void openRules(button.dataset.rules as keyof typeof RULES_PAGES);
    else void press(board, root, button, event.detail > 1);
  });
  root.addEventListener("input", ({ target }) => {
    const { dataset, value } = target as HTMLInputElement;
    if (!dataset.field) return;
    board.draft[dataset.field] = value;
    void board.paint();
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
