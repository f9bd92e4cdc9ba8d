import type { RecordState } from "../../engine/record/rules.ts";
import { showsOutsiders, viewOf } from "../../engine/view/card-view.ts";
import { type ButtonAction, type Draft, leadsToMove } from "../../engine/view/controls.ts";
import { isLogAtEnd } from "../../host/chat.ts";
import { t } from "../../host/text.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { rememberState } from "../../session/screen/changes.ts";
import { isOpeningRoll, shownState, whenShown } from "../../session/screen/shown.ts";
import { viewerOf } from "../../session/screen/viewer.ts";
import { morph } from "../morph.ts";
import { drawCard } from "./draw.ts";
import { canHoldStill, holdStill } from "./steady.ts";

/** The draft's entry for the player whom a GM is previewing the card as. */
const PREVIEW = "preview";

/** Whether its middle can be seen: it is not scrolled away, in a closed tab or under a window. */
function isInSight(element: HTMLElement | undefined): boolean {
  if (!element) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(element.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
}

/** One record on this screen: every copy of its card, and the half-made choices that they share. */
export class LiveCard {
  readonly draft: Draft = {};
  actions = new Map<string, ButtonAction>();
  /** The latest chat message that shows it. */
  message: ChatMessage.Implementation | null = null;
  private notice = "";
  private html = "";
  private readonly drawings = { begun: 0, ended: 0 };
  /** Weak, because Foundry drops a message's element without saying so. */
  private readonly copies = new Set<WeakRef<HTMLElement>>();

  constructor(public document: RecordDocument) {
    rememberState(document);
  }

  /** What is shown, which stays behind the record while dice are rolling. */
  get record(): RecordState | null {
    return shownState(this.document);
  }

  /** Ends when the card has caught up. */
  get caughtUp(): Promise<void> {
    return whenShown(this.document);
  }

  get isShown(): boolean {
    return [...this.copies].some((copy) => copy.deref()?.isConnected);
  }

  get isInSight(): boolean {
    return [...this.copies].some((copy) => isInSight(copy.deref()));
  }

  async add(element: HTMLElement): Promise<void> {
    await this.paint();
    element.innerHTML = this.html;
    this.copies.add(new WeakRef(element));
    Hooks.callAll("fourfold.renderCard", this.document, element);
  }

  private draw(): Promise<string> {
    const { record, document, draft } = this;
    this.actions = new Map();
    const notice = this.notice || (isOpeningRoll(document) ? t("card.rolling") : "");
    if (notice || !record) return drawCard(null, { notice: notice || t("card.damaged") });
    const own = viewOf(record, viewerOf(document), draft);
    const users = own.view.toolbox?.pressed ? game.users.filter((user) => !user.isGM) : [];
    const other = users.find(({ id }) => id === draft[PREVIEW]);
    const players = users.map(({ id, name }) => ({ id, name, selected: id === other?.id }));
    if (!other) {
      this.actions = own.actions;
      const stranded = !document.system.keeper && [...own.actions.values()].some(leadsToMove);
      return drawCard(own.view, { players, stranded });
    }
    const viewer = viewerOf(document, other);
    const unseen = !viewer.reader && !showsOutsiders(record) && !(isCard(document) && document.isRoll);
    const view = unseen ? null : viewOf(record, viewer, {}).view;
    return drawCard(view, { players, previewing: true, notice: t("gm.seesNothing") });
  }

  private patch(element: HTMLElement): void {
    // A move under way stays marked while others' moves come in.
    const busy = [...element.querySelectorAll("[aria-busy]")];
    morph(element, this.html);
    for (const button of busy) button.ariaBusy = "true";
    Hooks.callAll("fourfold.renderCard", this.document, element);
  }

  private patchAll(): void {
    for (const copy of this.copies) {
      const element = copy.deref();
      if (element) this.patch(element);
      else this.copies.delete(copy);
    }
  }

  /** Touches the page only if what this user is shown has changed. What was `pressed`, or is pointed at, stays put. */
  async paint(pressed?: Element): Promise<void> {
    const drawing = ++this.drawings.begun;
    const html = await this.draw();
    // Drawings that wait for a template can end in any order.
    if (drawing < this.drawings.ended) return;
    this.drawings.ended = drawing;
    if (html === this.html) return;
    this.html = html;
    const control = pressed ?? document.querySelector(".ff-card [data-act]:hover:not(.ff-sentence)");
    const holder = control && canHoldStill(control) && control.closest<HTMLElement>(".ff-card");
    if (!holder) this.patchAll();
    else if (holdStill(holder, control, () => this.patchAll())) return;
    // A card at the foot of the log grows downwards, out of sight.
    if (this.isShown && isLogAtEnd()) void (ui.chat as unknown as { scrollBottom(): Promise<void> }).scrollBottom();
  }

  async close(notice: string): Promise<void> {
    this.notice = notice;
    await this.paint();
  }
}
