/** Each raise is whispered to the GMs, with its Undo. A GM's client posts it, so none is missed while they are away. */
import { refundKey } from "../../engine/record/ledger.ts";
import { raiseAt, standingRaises } from "../../engine/record/raises.ts";
import { redrawMessage } from "../../host/chat.ts";
import { attempt, inertHTML, t } from "../../host/text.ts";
import { isCharacter, itemsOf } from "../../models/items.ts";
import { isNewerWorld } from "../../models/settings.ts";
import { actorByUuid, characters } from "../../session/actors/actors.ts";
import { mayUndoRaise, raiseWords, undoRaise } from "../../session/actors/advancement.ts";
import { runOnce } from "../click-guard.ts";
import { inTurn } from "../sheets/in-turn.ts";
import { priceWords } from "./raise-offers.ts";

type Character = Actor.OfType<"character">;

interface NoticeFlags {
  fourfold?: {
    /** On a character: the id of each raise's message, by its key in the ledger. */
    raiseNotices?: Record<string, string>;
    /** On a message. */
    raise?: { actor: string; key: string };
  };
}

function noticesOf(actor: Character): Record<string, string> {
  return (actor.flags as NoticeFlags).fourfold?.raiseNotices ?? {};
}

async function postNotice(actor: Character, key: string): Promise<void> {
  const { ledger } = actor.system;
  const [raise, raised] = [raiseAt(ledger, key), raiseWords(ledger, key)];
  if (!raise || !raised) return;
  const who = String(ledger[key]?.who);
  const words = t("advancement.notice", { name: actor.name, raised, price: priceWords(raise.price), who });
  const notice: object = {
    content: `<p>${inertHTML(words)}</p>`,
    speaker: { alias: t("advancement.heading") },
    whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
    flags: { fourfold: { raise: { actor: actor.uuid, key } } },
  };
  const message = await ChatMessage.implementation.create(notice);
  const told: object = { flags: { fourfold: { raiseNotices: { [key]: message?.id } } } };
  if (message) await actor.update(told);
}

function tellOfRaises(actor: Character): void {
  if (!game.user.isActiveGM || actor.pack || isNewerWorld()) return;
  const tell = async (): Promise<void> => {
    const keys = itemsOf(actor, "attribute").flatMap(({ id }) => standingRaises(actor.system.ledger, id ?? ""));
    for (const key of keys) if (!noticesOf(actor)[key]) await postNotice(actor, key);
  };
  void attempt(() => inTurn(tell));
}

function undoButton(actor: Character, key: string): HTMLElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: t("advancement.undo"),
  });
  button.addEventListener("click", (event) => void runOnce(button, event, () => attempt(() => undoRaise(actor, key))));
  return button;
}

function finishNotice(message: ChatMessage.Implementation, html: HTMLElement): void {
  const { actor: uuid = null, key = "" } = (message.flags as NoticeFlags).fourfold?.raise ?? {};
  const actor = actorByUuid(uuid);
  if (!game.user.isGM || !isCharacter(actor)) return;
  const foot = Object.assign(document.createElement("div"), { className: "ff-raise-notice" });
  if (mayUndoRaise(actor, key)) foot.append(undoButton(actor, key));
  else if (actor.system.ledger[refundKey(key)]) foot.append(t("advancement.undone"));
  html.querySelector(".message-content")?.append(foot);
}

function redrawNotices(actor: Character): void {
  for (const id of Object.values(noticesOf(actor))) {
    const message = game.messages.get(id);
    if (message) redrawMessage(message);
  }
}

export function watchRaises(): void {
  Hooks.on("renderChatMessageHTML", finishNotice);
  Hooks.once("ready", () => characters().forEach(tellOfRaises));
  Hooks.on("updateActor", (actor, changed) => {
    if (!game.user.isGM || !isCharacter(actor)) return;
    const written = Object.keys((changed.system as { ledger?: object } | undefined)?.ledger ?? {});
    if (!written.some((key) => key.startsWith("raise-"))) return;
    redrawNotices(actor);
    tellOfRaises(actor);
  });
}
