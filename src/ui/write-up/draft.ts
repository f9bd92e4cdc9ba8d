/** Gathers what the pages of one journal have yet to tell. */
import { fixedId } from "../../engine/fixed-id.ts";
import { STRANGER, type Viewer } from "../../engine/record/viewer.ts";
import { type Fates, fightersIn } from "../../engine/view/story/fight.ts";
import { type Passage, passagesOf, secretPassagesOf, untold } from "../../engine/view/story/passages.ts";
import { type Block, type Happening, type Rolled, type Said, storyOf } from "../../engine/view/story/story.ts";
import { postedAt, serverDate } from "../../host/clock.ts";
import { isHarm } from "../../models/feature-words.ts";
import { flagsOf } from "../../models/flags.ts";
import { isCharacter, isNpc } from "../../models/items.ts";
import { allRecords, isCard, type RecordDocument } from "../../models/records.ts";
import { isOut } from "../../models/wounds.ts";
import { actorByUuid } from "../../session/actors/actors.ts";
import { appearanceOf } from "../../session/actors/names.ts";
import { landingOf } from "../../session/consequences/landing.ts";
import { combatOf } from "../party/rounds.ts";
import { recordIn } from "../cards/live-cards.ts";
import { procedureUis } from "../procedures.ts";
import { awardLines, conditionLines, openLines, sectionOf, type Told } from "./ending.ts";
import type { Draft, Readers } from "./journals.ts";
import { cardsThatHit } from "./notes.ts";
import { talkIn } from "./talk.ts";
import { ToldSoFar } from "./told.ts";

function isOfParty(uuid: string): boolean {
  const actor = actorByUuid(uuid);
  return isCharacter(actor) || !!actor?.hasPlayerOwner;
}

/** A roll that one user kept to themselves is in neither journal. */
function passagesFor(
  readers: Readers,
  record: RecordDocument,
  state = record.system.state,
  hidden = record.system.isHidden,
): Passage[] {
  if (!state) return [];
  const table: Viewer = {
    ...STRANGER,
    hidden,
    reader: !hidden,
    hasPlayer: isOfParty,
    landingOf: (condition) => landingOf(record, condition),
  };
  if (readers === "players") return passagesOf(state, table);
  return game.users.some((user) => user.isGM && !record.system.isReadBy(user)) ? [] : secretPassagesOf(state, table);
}

/** Whether this card's wound put someone down. An NPC that is up again with the wound still on it does not count. */
function wasFelledBy(record: RecordDocument, passages: Passage[], uuid: string): boolean {
  const isHit = passages.some(({ landed }) => landed.some(({ bearer }) => bearer.uuid === uuid));
  if (!isHit || !isCard(record) || !flagsOf(record).felled?.[fixedId(uuid)]) return false;
  const actor = actorByUuid(uuid);
  return !isNpc(actor) || isOut(actor) || !cardsThatHit(actor).includes(record);
}

/** Whoever is out now fell in their last attack. So this is called on the latest record first, and adds to `later`. */
function fatesOn(record: RecordDocument, passages: Passage[], later: Set<string>): Fates {
  const fates: Fates = { down: [], gone: [] };
  for (const { uuid } of fightersIn(passages).filter((one) => one.uuid)) {
    const actor = actorByUuid(uuid);
    const isOutNow = actor && !later.has(uuid) && isOut(actor) && !appearanceOf(actor).unseen;
    if (isOutNow || wasFelledBy(record, passages, uuid)) fates.down.push(uuid);
    else if (!actor) fates.gone.push(uuid);
    later.add(uuid);
  }
  return fates;
}

/** A fight tells Harm alone. Whatever else still stands is at the end of the page. */
function withHarmAlone(passage: Passage): Passage {
  const wounds = passage.landed.filter(({ features }) => !features.length || features.some(isHarm));
  const landed = wounds.map((wound) => ({ ...wound, features: wound.features.filter(isHarm) }));
  return passage.fighters.length ? { ...passage, landed } : passage;
}

interface Found extends Pick<Rolled, "at" | "scene" | "combat"> {
  record: RecordDocument;
}

/** A record that is an item, and so outlasts the chat. */
interface HeldRecord {
  record: RecordDocument;
  actor: Actor.Implementation;
  /** Undefined while it goes on. */
  end?: number;
}

function heldRecords(): HeldRecord[] {
  const held = allRecords().flatMap((record) =>
    record instanceof Item && record.actor ? { record, actor: record.actor } : [],
  );
  const ended = [...new Set(held.map(({ actor }) => actor))].flatMap((actor) =>
    procedureUis.all().flatMap(({ chronicleItems }) => chronicleItems?.(actor) ?? []),
  );
  const ends = new Map(ended.map(({ item, at }) => [item, at]));
  return held.map((one) => ({ ...one, end: ends.get(one.record) }));
}

/** The records in the chat, and then the recent items that have no message there, such as a duplicate actor's. */
function recordsFound(messages: ChatMessage.Implementation[], items: HeldRecord[], earlier: ToldSoFar): Found[] {
  const found = new Map<RecordDocument, Found>();
  for (const message of messages) {
    const record = recordIn(message);
    if (!record) continue;
    // A late answer belongs to the evening on which it was given.
    const at = (earlier.stagesOf(record).length && lastChangeOf(record)) || postedAt(message);
    found.set(record, { record, at, scene: flagsOf(message).scene ?? "", combat: combatOf(message) });
  }
  for (const { record, actor, end } of items) {
    const at = end ?? lastChangeOf(record);
    if (!found.has(record) && earlier.isRecent(at, actor)) found.set(record, { record, at, scene: "" });
  }
  return [...found.values()];
}

function lastChangeOf(record: RecordDocument): number {
  return (record as unknown as Item.Implementation)._stats.modifiedTime ?? 0;
}

function rollsFor(readers: Readers, found: Found[], earlier: ToldSoFar): (Rolled & Told)[] {
  const fresh = found.flatMap(({ record, ...moment }) => {
    const stages = earlier.stagesOf(record);
    if (!earlier.add(earlier.markOf(record))) return [];
    const before = stages.flatMap(({ moves, hidden, onlyResults }) =>
      passagesFor(readers, record, record.system.stateWith(moves), hidden).filter((one) => !onlyResults || one.result),
    );
    const passages = untold(passagesFor(readers, record), before);
    // A roll that these readers know nothing of must not date their page, or divide it.
    return passages.length ? { ...moment, record, passages } : [];
  });
  const later = new Set<string>();
  const latestFirst = fresh.sort((a, b) => a.at - b.at).reverse();
  return latestFirst
    .map((one) => ({ type: "rolled" as const, ...one, ...fatesOn(one.record, one.passages, later) }))
    .reverse();
}

function talkFor(messages: ChatMessage.Implementation[], earlier: ToldSoFar): Said[] {
  return messages.flatMap((message) => {
    const at = postedAt(message);
    const block = at > earlier.lastWithoutTalk && !earlier.has(message.id!) && talkIn(message);
    return block && earlier.add(message.id!)
      ? { type: "said" as const, at, scene: flagsOf(message).scene ?? "", block }
      : [];
  });
}

/** An unfinished item is listed on every page, since it can rest for weeks. An unanswered card is listed once. */
function openPassages(readers: Readers, items: HeldRecord[], rolls: Told[]): Passage[] {
  const open = items.filter(({ actor, end }) => end === undefined && !(isCharacter(actor) && actor.system.retired));
  const cards = rolls.filter(({ record }) => isCard(record));
  return [...open.flatMap(({ record }) => passagesFor(readers, record)), ...cards.flatMap(({ passages }) => passages)];
}

/** Null if these readers have nothing new to be told. */
export function draftFor(readers: Readers, pages: JournalEntryPage.Implementation[]): Draft | null {
  const messages: ChatMessage.Implementation[] = game.messages.contents.toSorted((a, b) => postedAt(a) - postedAt(b));
  const earlier = new ToldSoFar(pages, messages[0] ? postedAt(messages[0]) : serverDate());
  const isForPlayers = readers === "players";
  const items = heldRecords();
  const rolls = rollsFor(readers, recordsFound(messages, items, earlier), earlier);
  const happenings: Happening[] = [
    ...rolls.map((roll) => ({ ...roll, passages: roll.passages.map(withHarmAlone) })),
    ...(isForPlayers ? talkFor(messages, earlier) : []),
  ];
  const awards = isForPlayers ? awardLines(earlier) : [];
  const story = storyOf(happenings, !isForPlayers);
  const isBegun = rolls.some(({ passages }) => passages.some(({ open }) => open));
  if (!story.length && !awards.length && !isBegun) return null;
  const blocks: Block[] = [
    ...story,
    ...sectionOf("writeUp.awards", awards),
    ...sectionOf("writeUp.conditions", isForPlayers ? conditionLines(rolls) : []),
    ...sectionOf("writeUp.open", openLines(openPassages(readers, items, rolls))),
  ];
  const at = happenings.reduce((last, one) => Math.max(last, one.at), 0) || serverDate();
  return { blocks, told: earlier.added, at };
}
