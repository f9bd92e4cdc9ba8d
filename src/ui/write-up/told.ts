/** What the pages of a journal have told. Each page keeps its own marks, so deleting it lets them be told again. */
import type { StoredRecord } from "../../engine/record/format.ts";
import { flagsOf } from "../../models/flags.ts";
import type { RecordDocument } from "../../models/records.ts";

const DAY = 24 * 3_600_000;
const FIRST_KEYED_FORMAT = 3;

/** A record as an earlier page found it. */
interface Stage {
  moves: StoredRecord["moves"];
  hidden: boolean;
  /** That page told only the seats that had a result. */
  onlyResults: boolean;
}

function writtenAt({ _stats }: JournalEntryPage.Implementation): number {
  return _stats.createdTime ?? 0;
}

/** Pages before format 3 have no `format`. They told no talk and no awards, and nothing of a seat that was still open. */
function isOlder(page: JournalEntryPage.Implementation): boolean {
  return !flagsOf(page).format;
}

export class ToldSoFar {
  /** The marks for the new page. */
  readonly added: string[] = [];
  /** When the last page was written that passed over talk and awards. */
  readonly lastWithoutTalk: number;
  readonly #marks: Set<string>;
  readonly #olderMarks: Set<string>;
  readonly #since: number;

  /** `logStart` is when the oldest message in the chat was posted. */
  constructor(pages: JournalEntryPage.Implementation[], logStart: number) {
    const marksOf = (page: JournalEntryPage.Implementation): string[] => flagsOf(page).told ?? [];
    this.#marks = new Set(pages.flatMap(marksOf));
    this.#olderMarks = new Set(pages.filter(isOlder).flatMap(marksOf));
    this.lastWithoutTalk = Math.max(0, ...pages.filter(isOlder).map(writtenAt));
    this.#since = (Math.max(0, ...pages.map(writtenAt)) || logStart) - DAY;
  }

  has(mark: string): boolean {
    return this.#marks.has(mark);
  }

  /** False if it has been told already. */
  add(mark: string): boolean {
    if (this.has(mark)) return false;
    this.#marks.add(mark);
    this.added.push(mark);
    return true;
  }

  /** A sheet keeps its whole past, and a copy brings another's. Only what is new since the last page is for this one. */
  isRecent(at: number, actor: Actor.Implementation): boolean {
    return at >= Math.max(this.#since, actor._stats.createdTime ?? 0);
  }

  /**
   * Stands for a record with its first `count` moves. A copy of an item has the same id, so the key of the last move
   * tells them apart once they differ. Pages before format 3 did without it.
   */
  markOf({ id, system }: RecordDocument, count = Object.keys(system.moves).length, hidden = system.isHidden): string {
    const [key, move] = Object.entries(system.moves)[count - 1] ?? [];
    const isKeyed = ((move as { format?: number } | undefined)?.format ?? 1) >= FIRST_KEYED_FORMAT;
    return [id, count, hidden, ...(isKeyed ? [key] : [])].join(" ");
  }

  /** Oldest first. None for a record that has been told as it stands. */
  stagesOf(record: RecordDocument): Stage[] {
    if (this.has(this.markOf(record))) return [];
    const moves = Object.entries(record.system.moves);
    return Array.from({ length: moves.length + 1 }, (_, count) => count).flatMap((count) =>
      [true, false].flatMap((hidden) => {
        const mark = this.markOf(record, count, hidden);
        if (!this.has(mark)) return [];
        return { moves: Object.fromEntries(moves.slice(0, count)), hidden, onlyResults: this.#olderMarks.has(mark) };
      }),
    );
  }
}
