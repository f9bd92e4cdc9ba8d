/** Turns the cards since the last write-up into a page for the players, and another for the GM's secrets. */
import { fixedId } from "../engine/fixed-id.ts";
import { STRANGER, type Viewer } from "../engine/record/viewer.ts";
import { type Phrase, Problem } from "../engine/text/phrase.ts";
import { type Passage, passageBeyond, passageOf } from "../engine/view/story.ts";
import { postedAt } from "../host/clock.ts";
import { catchUp, despiteRaces } from "../host/races.ts";
import { inertHTML, t } from "../host/text.ts";
import { type Flags, flagsOf } from "../models/flags.ts";
import type { RecordDocument } from "../models/records.ts";
import { landingOf } from "../session/consequences/landing.ts";
import { requireKnownFormat } from "../session/format.ts";
import { recordIn } from "./cards/live-cards.ts";
import { inTurn } from "./sheets/in-turn.ts";

const SENTENCES_IN_A_PARAGRAPH = 5;

/** The secrets have a journal of their own, so that no search or list of contents can show them to a player. */
type Readers = Flags["JournalEntry"]["writeUps"];

interface Draft {
  /** Goes on the page, so that deleting the page lets its cards be written up again. */
  told: string[];
  passages: Passage[];
  /** When the last of them was posted, which names the page even if it is written days later. */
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

/** Oldest first, each with the time of its latest message. */
function recordsInLog(): Map<RecordDocument, number> {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const shown = messages.flatMap((message) => {
    const record = recordIn(message);
    return record ? [[record, postedAt(message)] as const] : [];
  });
  return new Map(shown.sort(([, a], [, b]) => a - b));
}

/** A roll that one user kept to themselves is in neither journal. */
function passageFor(readers: Readers, document: RecordDocument): Passage | null {
  const { system } = document;
  if (!system.state) return null;
  const viewer: Viewer = { ...STRANGER, hidden: system.isHidden, landingOf: (one) => landingOf(document, one) };
  const open = passageOf(system.state, { ...viewer, reader: !system.isHidden });
  if (readers === "players") return open;
  if (game.users.some((user) => user.isGM && !system.isReadBy(user))) return null;
  const whole = passageOf(system.state, { ...viewer, gm: true });
  return passageBeyond(whole, open);
}

/** Tells one passage from another. It hides nothing. */
function digestOf(passage: Passage): string {
  const codes = new TextEncoder().encode(JSON.stringify(passage));
  return codes.reduce((sum, code) => (Math.imul(sum, 31) + code) >>> 0, 0).toString(36);
}

/** A card that was written up is told again only if it has since come to say something else to these readers. */
function draftFor(readers: Readers, records: Map<RecordDocument, number>): Draft {
  const pages: JournalEntryPage.Implementation[] = journalsFor(readers).flatMap((journal) => journal.pages.contents);
  const earlier = new Set(pages.flatMap((page) => flagsOf(page).told ?? []));
  const draft: Draft = { told: [], passages: [], at: 0 };
  for (const [record, at] of records) {
    const stage = [record.id, Object.keys(record.system.moves).length, record.system.isHidden].join(" ");
    if (earlier.has(stage)) continue;
    draft.told.push(stage);
    const passage = passageFor(readers, record);
    const telling = passage && `${record.id} ${digestOf(passage)}`;
    if (!telling || earlier.has(telling)) continue;
    draft.told.push(telling);
    draft.passages.push(passage);
    draft.at = Math.max(draft.at, at);
  }
  return draft;
}

function htmlOf(words: Phrase | string): string {
  return inertHTML(t(words)).replaceAll("\n", "<br>");
}

function passageHTML({ title, sentences, quotes, secrets }: Passage): string {
  const told = sentences
    .map((sentence) => t(sentence))
    .map((sentence) =>
      inertHTML(/\p{Sentence_Terminal}$/u.test(sentence) ? sentence : t("writeUp.sentence", { sentence })),
    );
  const quoted = quotes.map(
    ({ heading, words }) =>
      `<blockquote><p><strong>${htmlOf(heading)}</strong>${words.map((one) => `<br>${htmlOf(one)}`).join("")}</p></blockquote>`,
  );
  return [
    `<p>${title ? `<strong>${htmlOf(title)}</strong><br>` : ""}${told.join(" ")}</p>`,
    ...quoted,
    ...secrets.map((secret) => `<p><em>${htmlOf(secret)}</em></p>`),
  ].join("");
}

/** A run of plain rolls reads better as one paragraph. */
function inParagraphs(passages: Passage[]): Passage[] {
  const paragraphs: Passage[] = [];
  for (const passage of passages) {
    const last = paragraphs.at(-1);
    const isOpen = last && !last.title && !last.quotes.length && !last.secrets.length;
    const joins = isOpen && !passage.title && last.sentences.length < SENTENCES_IN_A_PARAGRAPH;
    const before = joins ? paragraphs.pop()!.sentences : [];
    paragraphs.push({ ...passage, sentences: [...before, ...passage.sentences] });
  }
  return paragraphs;
}

function pageHTML(passages: Passage[]): string {
  const lasting = passages.flatMap((passage) => passage.lasting).map((one) => `<li>${htmlOf(one)}</li>`);
  const ending = lasting.length ? `<h2>${htmlOf("writeUp.lasting")}</h2><ul>${lasting.join("")}</ul>` : "";
  return inParagraphs(passages).map(passageHTML).join("") + ending;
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
async function addPage(readers: Readers, { told, passages, at }: Draft): Promise<JournalEntryPage.Implementation> {
  const journal = journalFor(readers);
  const pages: JournalEntryPage.Implementation[] = journal?.pages.contents ?? [];
  const day = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "long" }).format(at);
  const part = pages.filter((page) => page.name.startsWith(day)).length + 1;
  const page = {
    _id: fixedId(readers, told),
    name: part > 1 ? t("writeUp.part", { day, part }) : day,
    type: "text",
    text: { content: pageHTML(passages) },
    sort: Math.max(0, ...pages.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY,
    flags: { fourfold: { told } },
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

/** For a GM. Opens the page. */
export function writeUp(): Promise<void> {
  requireKnownFormat();
  return inTurn(async () => {
    await catchUp();
    const records = recordsInLog();
    const pages: JournalEntryPage.Implementation[] = [];
    for (const readers of ["players", "gm"] as const) {
      const draft = draftFor(readers, records);
      if (!draft.passages.length) continue;
      pages.push(await addPage(readers, draft));
      const name = journalFor(readers)?.name ?? "";
      ui.notifications.info(foundry.utils.escapeHTML(t(`writeUp.written.${readers}`, { name })), { console: false });
    }
    const [page] = pages;
    if (!page?.parent) throw new Problem("writeUp.nothing");
    const options: object = { force: true, pageId: page.id };
    await (page.parent.sheet as foundry.applications.api.ApplicationV2.Any).render(options);
  });
}
