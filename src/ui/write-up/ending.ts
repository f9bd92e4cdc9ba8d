/** How a page ends: awards and raises, the conditions that still stand, and what is still open. */
import { consequenceId } from "../../engine/record/consequences.ts";
import { balances, type LedgerEntry, readEntry, standingKeys } from "../../engine/record/ledger.ts";
import { totalFeatures } from "../../engine/text/features.ts";
import { type Phrase, phrase, verbatim } from "../../engine/text/phrase.ts";
import { costWords, stakesWords } from "../../engine/text/stakes.ts";
import { allOf, countOf, groupsOf } from "../../engine/view/story/lists.ts";
import type { Passage } from "../../engine/view/story/passages.ts";
import type { Block } from "../../engine/view/story/story.ts";
import { type Condition, conditionsOf, isFromUnassessedGear } from "../../models/conditions.ts";
import { isDuration } from "../../models/feature-words.ts";
import { isCharacter } from "../../models/items.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { harmIn, isOut } from "../../models/wounds.ts";
import { actorByUuid, isOpenToPlayers, party } from "../../session/actors/actors.ts";
import { raiseWords } from "../../session/actors/advancement.ts";
import { appearanceOf, publicName } from "../../session/actors/names.ts";
import { amountWords } from "../sheets/amounts.ts";
import type { ToldSoFar } from "./told.ts";

/** What a page tells of a record. */
export interface Told {
  record: RecordDocument;
  passages: Passage[];
}

export function sectionOf(heading: string, lines: Phrase[]): Block[] {
  if (!lines.length) return [];
  return [
    { type: "heading", words: phrase(heading) },
    { type: "list", lines },
  ];
}

/** Points that the GM gave by hand, or for a result that they accepted, unless that would give away a private card. */
function isAward({ reason, amounts, move }: LedgerEntry): boolean {
  const card = move && game.messages.get(move.card);
  // A card that has been deleted may have been private.
  if (move && (!isCard(card) || card.system.isHidden)) return false;
  return ["award", "result"].includes(reason) && Object.values(amounts).every((amount) => amount >= 0);
}

/** A character's untold raises and awards. Awards with the same note are added up. */
function gainsOf(actor: Actor.OfType<"character">, earlier: ToldSoFar): { at: number; words: Phrase }[] {
  const { ledger } = actor.system;
  const gains = standingKeys(ledger).flatMap((key) => {
    const entry = readEntry(ledger[key]);
    const [at, raise] = [entry.at ?? 0, raiseWords(ledger, key)];
    const isDue = (raise ?? isAward(entry)) && at > earlier.lastWithoutTalk && earlier.isRecent(at, actor);
    return isDue && earlier.add(`${actor.id} ${key}`) ? { key, entry, at, raise } : [];
  });
  return groupsOf(gains, ({ raise, entry }) => raise ?? entry.note ?? "").map((alike) => {
    const [{ at, raise, entry }] = alike;
    const words = amountWords(balances(Object.fromEntries(alike.map((one) => [one.key, one.entry]))));
    const award = entry.note ? phrase("writeUp.remarked", { words, remark: entry.note }) : verbatim(words);
    return { at, words: raise ?? award };
  });
}

/** The party's gains, oldest first. Those who gained the same share a line. */
export function awardLines(earlier: ToldSoFar): Phrase[] {
  const gains = party()
    .flatMap((actor) => gainsOf(actor, earlier).map((gain) => ({ ...gain, name: publicName(actor) })))
    .sort((a, b) => a.at - b.at);
  return groupsOf(gains, ({ words }) => words).map((alike) =>
    phrase(alike.length > 1 ? "writeUp.each" : "sentences.named", {
      name: allOf(alike.map(({ name }) => name)),
      words: alike[0].words,
    }),
  );
}

function isWound({ system }: Condition): boolean {
  return harmIn(system.features) > 0;
}

/** Wounds as "Harm 5 (Claws ×2, Bite)", and others as "Soaked (−1 to rolls)". Numbers are given only if `isNumbered`. */
function conditionWords(group: [Condition, ...Condition[]], isNumbered: boolean): Phrase {
  const counted = isNumbered ? group : [];
  const features = totalFeatures(counted.flatMap(({ system }) => system.features).filter((one) => !isDuration(one)));
  const costs = { features, modifier: counted.reduce((sum, { system }) => sum + system.modifier, 0) };
  const names = groupsOf(group, ({ name }) => name).map((alike) => countOf(alike[0].name, alike.length));
  if (!isWound(group[0])) return stakesWords({ name: names[0]!, ...costs });
  return phrase("writeUp.remarked", {
    words: isNumbered ? costWords(costs) : phrase("writeUp.wounded"),
    remark: names,
  });
}

/** All of the party's, and those that the evening left on an NPC who is still up and in sight. */
export function conditionLines(rolls: Told[]): Phrase[] {
  const landed = rolls.flatMap(({ record, passages }) =>
    passages.flatMap((passage) => passage.landed).map((one) => ({ ...one, id: consequenceId(record.id, one) })),
  );
  const names = new Map<Actor.Implementation | null, string>([
    ...party().map((actor) => [actor, publicName(actor)] as const),
    ...landed.map(({ bearer }) => [actorByUuid(bearer.uuid), bearer.name] as const),
  ]);
  // For each condition that this page tells of, whether its card showed its numbers.
  const told = new Map(landed.map((one) => [one.id, one.features.length > 0 || one.modifier !== 0]));
  return [...names].flatMap(([actor, name]) => {
    if (!actor || (!isCharacter(actor) && (isOut(actor) || appearanceOf(actor).unseen))) return [];
    const standing = conditionsOf(actor).filter((one) =>
      isCharacter(actor) ? !isFromUnassessedGear(one) : told.has(one.id!),
    );
    const isNumbered = ({ id }: Condition): boolean =>
      isOpenToPlayers(actor) || (isCharacter(actor) && !!told.get(id!));
    const groups = groupsOf(standing, (one) => (isWound(one) ? isNumbered(one) : one.name));
    const words = groups.map((group) => conditionWords(group, group.every(isNumbered)));
    return words.length ? phrase("sentences.named", { name, words }) : [];
  });
}

export function openLines(passages: Passage[]): Phrase[] {
  const open = passages.flatMap(({ title, open: words }) => (words ? { title, words } : []));
  return groupsOf(open, ({ title }) => title).map((alike) =>
    phrase("sentences.named", { name: alike[0].title, words: alike.map(({ words }) => words) }),
  );
}
