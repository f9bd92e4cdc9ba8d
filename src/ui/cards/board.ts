import { showDice } from "../../dice/dice-so-nice.ts";
import { t } from "../../host/text.ts";
import { isCard, type RecordDocument, stateOf } from "../../models/record-models.ts";
import { glanceAt, placeOf } from "../../play/place.ts";
import type { State } from "../../play/procedure.ts";
import type { Act, Draft } from "../../play/scene.ts";
import { showsOutsiders, viewOf } from "../../play/view.ts";
import { keeperOf } from "../../table/keeper.ts";
import { isRolledOpenly } from "../../table/post.ts";
import { viewerOf } from "../../table/viewer.ts";
import { morph } from "../morph.ts";
import { drawCard } from "./draw.ts";

/** The draft's entry for the player whom a GM is previewing the card as. */
const PREVIEW = "preview";

/** One record on this screen: every copy of its card, and the half-made choices that they share. */
export class Board {
  readonly draft: Draft = {};
  acts = new Map<string, Act>();
  /** What is shown, which stays behind the record while dice are rolling. */
  state: State | null;
  /** Ends when the card has caught up. */
  rolling: Promise<unknown> = Promise.resolve();
  private notice = "";
  private html = "";
  /** Weak, because Foundry drops a message's element without saying so. */
  private readonly copies = new Set<WeakRef<HTMLElement>>();

  constructor(public document: RecordDocument) {
    this.state = stateOf(document.system);
  }

  get isShown(): boolean {
    return [...this.copies].some((copy) => copy.deref()?.isConnected);
  }

  async add(element: HTMLElement): Promise<void> {
    await this.paint();
    element.innerHTML = this.html;
    this.copies.add(new WeakRef(element));
  }

  private draw(): Promise<string> {
    const { state, document, draft } = this;
    this.acts = new Map();
    if (this.notice || !state) return drawCard(null, { notice: this.notice || t("card.damaged") });
    const whispered = isCard(document) && document.whisper.length > 0;
    const own = viewOf(state, viewerOf(document), draft, whispered);
    const users = own.view.toolbox?.pressed && isCard(document) ? game.users.filter((user) => !user.isGM) : [];
    const other = users.find(({ id }) => id === draft[PREVIEW]);
    const players = users.map(({ id, name }) => ({ id, name, selected: id === other?.id }));
    if (!other) {
      this.acts = own.acts;
      const stranded = !keeperOf(document) && [...own.acts.values()].some((act) => "seat" in act);
      return drawCard(own.view, { players, stranded });
    }
    const viewer = viewerOf(document, other);
    const unseen = !viewer.reader && !showsOutsiders(state) && isCard(document) && !document.isRoll;
    const view = unseen ? null : viewOf(state, viewer, {}, whispered).view;
    return drawCard(view, { players, previewing: true, notice: t("gm.seesNothing") });
  }

  /** Touches the page only if what this user is shown has changed. */
  async paint(): Promise<void> {
    const html = await this.draw();
    if (html === this.html) return;
    this.html = html;
    for (const copy of this.copies) {
      const element = copy.deref();
      if (element) morph(element, html);
      else this.copies.delete(copy);
    }
    // A card at the foot of the log grows downwards, out of sight.
    const log = ui.chat as { isAtBottom?: boolean; scrollBottom?(): Promise<void> } | undefined;
    if (this.isShown && log?.isAtBottom) void log.scrollBottom?.();
  }

  async close(notice: string): Promise<void> {
    this.notice = notice;
    await this.paint();
  }

  /** Shows the record as it now stands, once the dice of these new moves have landed for those who may see them. */
  catchUp(keys: string[], created = false): Promise<unknown> {
    const state = stateOf(this.document.system);
    const viewer = viewerOf(this.document);
    const thrown = keys
      .flatMap((key) => state?.steps.get(key)?.move ?? [])
      .filter(({ seat, data }) => {
        if (!state || !("dice" in data) || (created && isRolledOpenly(state, seat))) return false;
        return glanceAt(placeOf(state, seat), viewer).sight.dice;
      });
    const landing = state && showDice(state.setup, thrown);
    if (landing && created) this.notice = t("card.rolling");
    this.rolling = Promise.allSettled([this.rolling, landing]).then(() => {
      if (created) this.notice = "";
      this.state = state;
      return this.copies.size ? this.paint() : undefined;
    });
    return this.rolling;
  }
}
