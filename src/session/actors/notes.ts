/** The lines of a chronicle that come from no card. */
import { type Chronicle, type LineKind, readLine, type StoredLine } from "../../engine/record/chronicle-line.ts";
import { type Phrase, phrase, Problem, verbatim } from "../../engine/text/phrase.ts";
import { readRequiredText } from "../../engine/text/typed.ts";
import { serverDate } from "../../host/clock.ts";
import { flagsOf } from "../../models/flags.ts";
import { requireOwner } from "./actors.ts";

type Character = Actor.OfType<"character">;

const HEADING = phrase("chronicle.note");

function storedAt(actor: Character, key: string): string {
  return flagsOf<{ chronicle: Chronicle }>(actor).chronicle?.[key] ?? "";
}

/** Null deletes it. */
async function store(actor: Character, key: string, line: StoredLine | null): Promise<void> {
  requireOwner(actor);
  const json = line ? JSON.stringify(line) : "";
  const changes: object = { flags: { fourfold: { chronicle: { [key]: json } } } };
  await actor.update(changes);
  if (line && !storedAt(actor, key)) throw new Problem("session.notWritten");
}

function addLine(actor: Character, kind: LineKind, heading: Phrase, words: Phrase[] = []): Promise<void> {
  const text = { heading, tone: "plain", about: "", words } as const;
  return store(actor, foundry.utils.randomID(), {
    kind,
    text,
    at: serverDate(),
    who: game.user.name,
    by: game.user.id,
  });
}

export async function addNote(actor: Character, typed: string): Promise<void> {
  await addLine(actor, "note", HEADING, [verbatim(readRequiredText(typed, HEADING))]);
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

export async function removeNote(actor: Character, key: string): Promise<void> {
  if (storedAt(actor, key) && noteToChange(actor, key)) await store(actor, key, null);
}
