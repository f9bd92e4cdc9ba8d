/** The two journals of write-ups, and adding a page to one. */
import { fixedId } from "../../engine/fixed-id.ts";
import { FORMAT } from "../../engine/record/format.ts";
import { Problem } from "../../engine/text/phrase.ts";
import type { Block } from "../../engine/view/story/story.ts";
import { despiteRaces } from "../../host/races.ts";
import { t } from "../../host/text.ts";
import { type Flags, flagsOf } from "../../models/flags.ts";
import { pageHTML } from "./page.ts";

/** An evening that ends before six in the morning has the date on which it began. */
const SMALL_HOURS = 6 * 3_600_000;

/** The secrets have a journal of their own, so that no search or list of contents can show them to a player. */
export type Readers = Flags["JournalEntry"]["writeUps"];

export interface Draft {
  blocks: Block[];
  told: string[];
  /** When the last thing was rolled or said, which names the page even if it is written days later. */
  at: number;
}

function journalsFor(readers: Readers): JournalEntry.Implementation[] {
  return game.journal.filter((journal) => flagsOf(journal).writeUps === readers);
}

function isShared({ ownership }: JournalEntry.Implementation): boolean {
  const levels: [string, number | undefined][] = Object.entries(ownership);
  return levels.some(([id, level = 0]) => level > 0 && (id === "default" || game.users.get(id)?.isGM === false));
}

/** The one to add to. A journal of secrets that the GM has shared is given no more of them. */
function journalFor(readers: Readers): JournalEntry.Implementation | undefined {
  return journalsFor(readers).find((journal) => readers === "players" || !isShared(journal));
}

export function pagesFor(readers: Readers): JournalEntryPage.Implementation[] {
  return journalsFor(readers).flatMap((journal) => journal.pages.contents);
}

function newJournal(readers: Readers): JournalEntry.CreateData {
  const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const [name, earlier] = [t(`writeUp.journals.${readers}`), journalsFor(readers).length];
  let _id = fixedId("write-ups", readers);
  // Foundry would overwrite a journal that has this id.
  while (game.journal.has(_id)) _id = fixedId(_id);
  return {
    _id,
    name: earlier ? t("writeUp.part", { day: name, part: earlier + 1 }) : name,
    ownership: { default: readers === "players" ? OBSERVER : NONE },
    flags: { fourfold: { writeUps: readers } },
  };
}

/** Its ids are fixed, so that two GMs who write up the same cards make one page in one journal. */
export async function addPage(readers: Readers, { blocks, told, at }: Draft): Promise<JournalEntryPage.Implementation> {
  const journal = journalFor(readers);
  const pages: JournalEntryPage.Implementation[] = journal?.pages.contents ?? [];
  const day = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format(at - SMALL_HOURS);
  const part = pages.filter((page) => page.name.startsWith(day)).length + 1;
  const page = {
    _id: fixedId(readers, told.toSorted()),
    name: part > 1 ? t("writeUp.part", { day, part }) : day,
    type: "text",
    text: { content: pageHTML(blocks) },
    sort: Math.max(0, ...pages.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY,
    flags: { fourfold: { told, format: FORMAT } },
  } satisfies JournalEntryPage.CreateData;
  await despiteRaces<unknown>(() =>
    journal
      ? journal.createEmbeddedDocuments("JournalEntryPage", [page], { keepId: true })
      : JournalEntry.create({ ...newJournal(readers), pages: [page] }, { keepId: true }),
  );
  const added = journalFor(readers)?.pages.get(page._id);
  if (!added) throw new Problem("session.notWritten");
  return added;
}
