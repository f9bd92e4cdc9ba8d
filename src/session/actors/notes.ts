/** The lines of a chronicle that come from no card. */
import { type LineKind, readLine, type StoredLine } from "../../engine/record/chronicle-line.ts";
import { figure, type Phrase, phrase, Problem, verbatim } from "../../engine/text/phrase.ts";
import { readRequiredText } from "../../engine/text/typed.ts";
import { serverDate } from "../../host/clock.ts";
import { isCharacter, isItem } from "../../models/items.ts";
import { chronicleOf } from "../consequences/chronicle.ts";
import { requireOwner } from "./actors.ts";

type Character = Actor.OfType<"character">;

const HEADING = phrase("chronicle.note");

function storedAt(actor: Character, key: string): string {
  return chronicleOf(actor)[key] ?? "";
}

/** Null deletes it. */
async function store(actor: Character, key: string, line: StoredLine | null): Promise<void> {
  requireOwner(actor);
  const json = line ? JSON.stringify(line) : "";
  await actor.update({ flags: { fourfold: { chronicle: { [key]: json } } } });
  if (line && !storedAt(actor, key)) throw new Problem("session.notWritten");
}

function addLine(actor: Character, kind: LineKind, heading: Phrase, words: Phrase[] = []): Promise<void> {
  const text = { heading, tone: "plain", about: "", words } as const;
  const { name: who, id: by } = game.user;
  return store(actor, foundry.utils.randomID(), { kind, text, at: serverDate(), who, by });
}

/** Makes an edit by hand, and tells the chronicle of a made character what it did to the attribute's rating. */
export async function chronicleRating(item: Item.Implementation, edit: () => Promise<unknown>): Promise<unknown> {
  const { actor } = item;
  if (!isItem(item, "attribute") || !isCharacter(actor) || actor.system.making) return edit();
  const from = figure(item.system.rating);
  await edit();
  const [to, scale] = [figure(item.system.rating), phrase(`ratings.${item.system.procedure}`)];
  const heading = phrase("advancement.edited", { attribute: item.name, scale, from, to });
  return to !== from && addLine(actor, "advancement", heading);
}

function noteWords(typed: string): Phrase[] {
  return [verbatim(readRequiredText(typed, HEADING))];
}

export async function addNote(actor: Character, typed: string): Promise<void> {
  await addLine(actor, "note", HEADING, noteWords(typed));
}

/** A note is its writer's, and the GM's. An older one has only its writer's name. */
export function mayChangeNote({ kind, by, who }: StoredLine): boolean {
  return kind === "note" && (game.user.isGM || (by ? by === game.user.id : who === game.user.name));
}

function noteToChange(actor: Character, key: string): StoredLine {
  const line = readLine(storedAt(actor, key));
  if (!line || !mayChangeNote(line)) throw new Problem("chronicle.notYours");
  return line;
}

/** It keeps its date and its writer. */
export async function editNote(actor: Character, key: string, typed: string): Promise<void> {
  const line = noteToChange(actor, key);
  await store(actor, key, { ...line, text: { heading: HEADING, tone: "plain", about: "", words: noteWords(typed) } });
}

export async function removeNote(actor: Character, key: string): Promise<void> {
  if (storedAt(actor, key) && noteToChange(actor, key)) await store(actor, key, null);
}
