/** An actor's chronicle, gathered from its stored lines, its ledger and the records that are its items. */
import {
  type LineKind,
  type LineReader,
  type LineText,
  readLine,
  type StoredLine,
  textFor,
} from "../../engine/record/chronicle-line.ts";
import { linesSeen } from "../../engine/record/chronicle.ts";
import { seatContext, viewerContext } from "../../engine/record/context.ts";
import { CURRENCIES, type Payment, readEntry, standingKeys } from "../../engine/record/ledger.ts";
import { sightOf } from "../../engine/record/secrets.ts";
import { phrase, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { isCharacter } from "../../models/items.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { mayUndoRaise, raiseWords } from "../../session/actors/advancement.ts";
import { mayChangeNote } from "../../session/actors/notes.ts";
import { chronicleOf, lineKey } from "../../session/consequences/chronicle.ts";
import { viewerOf } from "../../session/screen/viewer.ts";
import { procedureUis } from "../procedures.ts";

type Character = Actor.OfType<"character">;

export interface ChronicleRow extends LineText {
  who?: string | undefined;
  /** The id of the item that it opens. */
  item?: string | null;
  /** It is a raise that this user can undo. */
  undoable?: boolean;
  /** It is a note that this user can edit and delete. */
  changeable?: boolean;
}

export interface ChronicleEntry {
  key: string;
  /** Milliseconds since 1970; 0 if nobody knows. */
  at: number;
  kind: LineKind;
  /** Null if this user may not know of it. It is worked out only for the entries that are looked at. */
  row(): ChronicleRow | null;
}

const readLines = new Map<string, StoredLine | null>();

function readOnce(json: string): StoredLine | null | undefined {
  if (!readLines.has(json)) {
    readLines.set(json, readLine(json));
    if (!readLines.get(json)) console.warn("Fourfold | A line of a chronicle cannot be read.", json);
  }
  return readLines.get(json);
}

function readerOf(actor: Character): LineReader {
  const { id, isGM } = game.user;
  return { id, gm: isGM, owner: actor.isOwner, isUser: (user) => game.users.has(user) };
}

function storedEntries(actor: Character): ChronicleEntry[] {
  const reader = readerOf(actor);
  return Object.entries(chronicleOf(actor)).flatMap(([key, json]) => {
    const line = json && readOnce(json);
    if (!line) return [];
    const row = (): ChronicleRow | null => {
      const text = textFor(line, reader);
      return text && { ...text, who: line.who, changeable: mayChangeNote(line) };
    };
    return { key, at: line.at, kind: line.kind, row };
  });
}

/** The result that points were awarded for, or else the roll that they were spent on, as far as this user may know it. */
function causeOf(actor: Character, { card, seat, slot = -1 }: Payment["move"]): string {
  const json = chronicleOf(actor)[lineKey(card, actor, { seat, slot })];
  const line = json && readOnce(json);
  const text = line && textFor(line, readerOf(actor));
  if (text) return t("chronicle.withOutcome", { what: text.heading, outcome: text.words });
  const message = game.messages.get(card);
  if (!isCard(message) || !message.system.state?.seats[seat] || !message.system.isReadBy(game.user)) return "";
  const { reason, name, title } = sightOf(viewerContext(seatContext(message.system.state, seat), viewerOf(message)));
  return reason && name ? t("chronicle.withOutcome", { what: name, outcome: title }) : "";
}

function ledgerRow(actor: Character, key: string): ChronicleRow {
  const { ledger } = actor.system;
  const { reason, amounts, who, note = "", move } = readEntry(ledger[key]);
  const words = CURRENCIES.filter((currency) => amounts[currency]).map((currency) =>
    phrase("chronicle.change", { points: phrase(`ledger.${currency}`), change: signed(amounts[currency] ?? 0) }),
  );
  const heading = raiseWords(ledger, key) ?? phrase(`ledger.reasons.${reason}`);
  const about = move ? causeOf(actor, move) : note;
  return { heading, tone: "plain", about, words, who, undoable: mayUndoRaise(actor, key) };
}

function ledgerEntries(actor: Character): ChronicleEntry[] {
  const { ledger } = actor.system;
  return standingKeys(ledger).map((key) => ({
    key,
    at: Number(ledger[key]?.at) || 0,
    kind: ledger[key]?.reason === "raise" ? "advancement" : "points",
    row: () => ledgerRow(actor, key),
  }));
}

function itemRow(item: RecordDocument): ChronicleRow | null {
  const record = item.system.state;
  if (!item.system.isReadBy(game.user)) return null;
  // Listed all the same, or nobody could delete it.
  if (!record) return { heading: phrase("card.damaged"), tone: "plain", about: "", words: [], item: item.id };
  const [line] = linesSeen(viewerContext(seatContext(record, 0), viewerOf(item)));
  return line ? { ...line, item: item.id } : null;
}

function itemEntries(actor: Actor.Implementation): ChronicleEntry[] {
  return procedureUis
    .all()
    .flatMap(({ chronicleItems }) => chronicleItems?.(actor) ?? [])
    .map(({ item, at, kind }) => ({ key: item.id!, at, kind, row: () => itemRow(item) }));
}

/** Latest first. Of two from one moment, the one that was stored later. */
export function chronicleEntries(actor: Actor.Implementation): ChronicleEntry[] {
  const own = isCharacter(actor) ? [...storedEntries(actor), ...ledgerEntries(actor)] : [];
  return [...own, ...itemEntries(actor)].sort((a, b) => a.at - b.at).reverse();
}

/** An NPC has a chronicle only once it has something to put there. */
export function hasChronicle(actor: Actor.Implementation): boolean {
  return isCharacter(actor) || itemEntries(actor).some((entry) => entry.row());
}
