/** A line of a character's chronicle: as a procedure states it, as it is stored, and who may read it. */
import * as v from "valibot";
import type { Phrase } from "../text/phrase.ts";
import { jsonSchema } from "./schemas.ts";

/** In the order in which a sheet offers them. */
export const LINE_KINDS = ["result", "extraordinary", "assessment", "test", "advancement", "points", "note"] as const;

export type LineKind = (typeof LINE_KINDS)[number];

export const phraseSchema: v.GenericSchema<Phrase> = v.lazy(() =>
  v.object({
    key: v.string(),
    data: v.exactOptional(v.record(v.string(), v.union([v.string(), v.number(), v.array(phraseSchema), phraseSchema]))),
  }),
);

/** What one reader is told. Its phrases are stored, so their language keys must not be renamed. */
export type LineText = v.InferOutput<typeof lineTextSchema>;
const lineTextSchema = v.object({
  heading: phraseSchema,
  tone: v.picklist(["success", "mixed", "failure", "plain"]),
  /** What was being attempted; blank if the reader may not know. */
  about: v.string(),
  words: v.array(phraseSchema),
});

export type Tone = LineText["tone"];

/** Something worth remembering about a seat. */
export interface ChronicleLine extends Omit<LineText, "about"> {
  /** Unique on its seat, and the same from move to move. */
  slot: number;
  /** The UUID of the actor whose line it is. With null it goes only in a write-up. */
  actor: string | null;
  kind: LineKind;
}

/** Who could read a private card. */
export type LineAudience = v.InferOutput<typeof audienceSchema>;
const audienceSchema = v.object({
  users: v.array(v.string()),
  /** In a world that has none of those users, as after an import: whether a GM, and the character's player, may read it. */
  gm: v.boolean(),
  player: v.boolean(),
});

export type StoredLine = v.InferOutput<typeof storedLineSchema>;
const storedLineSchema = jsonSchema(
  v.object({
    kind: v.picklist(LINE_KINDS),
    /** Null if a player may not know of it. */
    text: v.nullable(lineTextSchema),
    /** Given if a GM is told more. */
    gmText: v.exactOptional(lineTextSchema),
    /** Milliseconds since 1970. */
    at: v.number(),
    audience: v.exactOptional(audienceSchema),
    /** The name and the id of whoever wrote a line that comes from no card. */
    who: v.exactOptional(v.string()),
    by: v.exactOptional(v.string()),
  }),
);

/** The part of a stored line that its record decides. */
export type LineData = Pick<StoredLine, "kind" | "text" | "gmText">;

/**
 * Each line is JSON, and blank once taken back. Foundry copies a character's data at every write, and text is the
 * cheapest thing to copy; it is also replaced whole, where an object would be merged with the one before.
 */
export type Chronicle = Record<string, string>;

/** Null for a line that a macro or an import has damaged. */
export function readLine(stored: unknown): StoredLine | null {
  const { success, output } = v.safeParse(storedLineSchema, stored);
  return success ? output : null;
}

export interface LineReader {
  id: string;
  gm: boolean;
  /** They own the character. */
  owner: boolean;
  /** Whether this world has a user with this id. */
  isUser(id: string): boolean;
}

function isAmongAudience({ users, gm, player }: LineAudience, reader: LineReader): boolean {
  if (users.some((id) => reader.isUser(id))) return users.includes(reader.id);
  return reader.gm ? gm : player && reader.owner;
}

/** A reader is told no more than they could see on the line's card. */
export function textFor(line: Omit<StoredLine, "at">, reader: LineReader): LineText | null {
  if (line.audience && !isAmongAudience(line.audience, reader)) return null;
  return (reader.gm ? line.gmText : null) ?? line.text;
}
