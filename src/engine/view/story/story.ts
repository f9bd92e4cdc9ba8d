/** An evening's rolls and talk, as the blocks of a page. */
import { type Phrase, phrase, verbatim } from "../../text/phrase.ts";
import { stakesWords } from "../../text/stakes.ts";
import { type Fates, fightersIn, fightSentences, sidesOf } from "./fight.ts";
import { allOf, groupsOf, onceEach } from "./lists.ts";
import type { Landed, Passage } from "./passages.ts";

/** How long without an attack ends a fight: when every foe is down, and when some are still up. */
const PAUSE = 10 * 60_000;
const LULL = 45 * 60_000;

export type Block =
  | { type: "heading" | "narration" | "speech"; words: Phrase }
  | { type: "paragraph"; title: Phrase | null; sentences: Phrase[] }
  | { type: "quotes" | "list"; lines: Phrase[] };

interface Moment {
  /** Milliseconds since 1970. */
  at: number;
  /** The name of its scene; blank if nobody knows. */
  scene: string;
}

export interface Rolled extends Moment, Fates {
  type: "rolled";
  passages: Passage[];
  /** The id of the combat whose rounds were being counted. */
  combat?: string;
}

export interface Said extends Moment {
  type: "said";
  block: Block;
}

export type Happening = Rolled | Said;

function isAttack({ passages }: Rolled): boolean {
  return passages.some(({ fighters }) => fighters.length);
}

function joined(attacks: Rolled[]): Fates & { passages: Passage[] } {
  return {
    passages: attacks.flatMap(({ passages }) => passages),
    down: attacks.flatMap(({ down }) => down),
    gone: attacks.flatMap(({ gone }) => gone),
  };
}

/** Whether an attack is part of this fight. `hasMovedOn` says that a roll with a title has come between them. */
function carriesOn(fight: Rolled[], attack: Rolled, hasMovedOn: boolean): boolean {
  const last = fight.at(-1)!;
  // The GM has ended the fight.
  if (last.combat && last.combat !== attack.combat) return false;
  const wait = attack.at - last.at;
  if (wait <= PAUSE && !hasMovedOn) return true;
  const { passages, down } = joined(fight);
  const [, foes] = sidesOf(fightersIn(passages));
  return wait <= LULL && foes.some(({ uuid }) => !down.includes(uuid));
}

function fightsIn(happenings: Happening[]): Rolled[][] {
  const fights: Rolled[][] = [];
  let hasMovedOn = false;
  for (const roll of happenings.filter((one) => one.type === "rolled")) {
    if (!isAttack(roll)) {
      hasMovedOn ||= roll.passages.some(({ isTitled }) => isTitled);
      continue;
    }
    const fight = fights.at(-1);
    if (fight && carriesOn(fight, roll, hasMovedOn)) fight.push(roll);
    else fights.push([roll]);
    hasMovedOn = false;
  }
  return fights;
}

function resultSentences(passages: Passage[]): Phrase[] {
  const results = passages.flatMap(({ name, result }) => (result ? { name, result } : []));
  return groupsOf(results, ({ result }) => [result.outcome ?? result.short, result.event]).map((alike) => {
    const { outcome, short, event } = alike[0].result;
    const name = allOf(onceEach(alike.map((one) => one.name)));
    const words = phrase(outcome ? `writeUp.outcomes.${outcome}` : "writeUp.result", { name, short });
    return event ? phrase("writeUp.remarked", { words, remark: event }) : words;
  });
}

function landedSentences(landed: Landed[]): Phrase[] {
  return groupsOf(landed, (one) => [stakesWords(one), one.isHit]).map((alike) => {
    const data = { name: allOf(alike.map(({ bearer }) => bearer.name)), what: stakesWords(alike[0]) };
    return phrase(alike[0].isHit === false ? "writeUp.gained" : "writeUp.cost", data);
  });
}

/** A paragraph, and under it what the table and the GM wrote. */
function blocksWith(title: Phrase | null, sentences: Phrase[], passages: Passage[]): Block[] {
  const lines = onceEach(passages.flatMap(({ quotes }) => quotes));
  const quotes: Block[] = lines.length ? [{ type: "quotes", lines }] : [];
  return sentences.length || lines.length ? [{ type: "paragraph", title, sentences }, ...quotes] : [];
}

function fightBlocks(fight: Rolled[]): Block[] {
  const { passages, ...fates } = joined(fight);
  const titles = onceEach(passages.filter(({ isTitled }) => isTitled).map(({ title }) => title));
  return blocksWith(titles.length ? verbatim(titles) : null, fightSentences(passages, fates), passages);
}

function hasStory({ isTitled, result, quotes, landed }: Passage): boolean {
  return isTitled || !!result?.event || quotes.length > 0 || landed.length > 0;
}

function rollBlocks({ passages }: Rolled, tellsAll: boolean): Block[] {
  if (!tellsAll && !passages.some(hasStory)) return [];
  const sentences = [...resultSentences(passages), ...landedSentences(passages.flatMap(({ landed }) => landed))];
  return blocksWith(passages[0]?.title ?? null, sentences, passages);
}

/** A fight is told where it ended, after what was said during it. */
function sceneBlocks(happenings: Happening[], tellsAll: boolean): Block[] {
  const fights = new Map(fightsIn(happenings).map((fight) => [fight.at(-1), fight]));
  return happenings.flatMap((happening) => {
    if (happening.type === "said") return happening.block;
    const fight = fights.get(happening);
    return fight ? fightBlocks(fight) : isAttack(happening) ? [] : rollBlocks(happening, tellsAll);
  });
}

/** A roll with nothing to tell is left out, unless the story `tellsAll`. So is a scene. */
export function storyOf(happenings: Happening[], tellsAll = false): Block[] {
  const visits: [Happening, ...Happening[]][] = [];
  for (const happening of happenings.toSorted((a, b) => a.at - b.at)) {
    const visit = visits.at(-1);
    if (visit && [visit[0].scene, ""].includes(happening.scene)) visit.push(happening);
    else visits.push([happening]);
  }
  const told = visits
    .map((visit) => ({ scene: visit[0].scene, blocks: sceneBlocks(visit, tellsAll) }))
    .filter(({ blocks }) => blocks.length);
  return told.flatMap(({ scene, blocks }, index): Block[] =>
    scene && scene !== told[index - 1]?.scene ? [{ type: "heading", words: verbatim(scene) }, ...blocks] : blocks,
  );
}
