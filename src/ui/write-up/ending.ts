/** How a page ends: awards and raises, the conditions that still stand, and what is still open. */
import { consequenceId } from "../../engine/record/consequences.ts";
import { readEntry, standingKeys } from "../../engine/record/ledger.ts";
import { totalFeatures } from "../../engine/text/features.ts";
import { type Phrase, phrase, verbatim } from "../../engine/text/phrase.ts";
import { stakesWords } from "../../engine/text/stakes.ts";
import { allOf, countOf, groupsOf } from "../../engine/view/story/lists.ts";
import type { Passage } from "../../engine/view/story/passages.ts";
import type { Block } from "../../engine/view/story/story.ts";
import { type Condition, conditionsOf, isFromUnassessedGear } from "../../models/conditions.ts";
import { isDuration } from "../../models/feature-words.ts";
import { isCharacter } from "../../models/items.ts";
import type { RecordDocument } from "../../models/records.ts";
import { isOut } from "../../models/wounds.ts";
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

function gainOf(actor: Actor.OfType<"character">, key: string): Phrase | undefined {
  const { reason, amounts, note } = readEntry(actor.system.ledger[key]);
  if (reason !== "award" || Object.values(amounts).some((amount) => amount < 0))
    return raiseWords(actor.system.ledger, key);
  const words = amountWords(amounts);
  return note ? phrase("writeUp.remarked", { words, remark: note }) : verbatim(words);
}

/** The party's awards and raises that have not been told, oldest first. One that several had is one line. */
export function awardsIn(earlier: ToldSoFar): { at: number; words: Phrase }[] {
  const gains = party().flatMap((actor) =>
    standingKeys(actor.system.ledger).flatMap((key) => {
      const { at = 0 } = readEntry(actor.system.ledger[key]);
      const words = at > earlier.lastWithoutTalk && earlier.isRecent(at, actor) && gainOf(actor, key);
      return words && earlier.add(`${actor.id} ${key}`) ? { at, name: publicName(actor), words } : [];
    }),
  );
  return groupsOf(
    gains.sort((a, b) => a.at - b.at),
    ({ words }) => words,
  ).map((alike) => ({
    at: alike.at(-1)!.at,
    words: phrase("sentences.named", { name: allOf(alike.map(({ name }) => name)), words: alike[0].words }),
  }));
}

/** "Bryn (Harm 5): Claws ×2, Dazed (−1 to rolls)". A token's icons name a condition to everyone, but not its numbers. */
function conditionLine(name: string, conditions: Condition[], isNumbered: (condition: Condition) => boolean): Phrase {
  const words = groupsOf(conditions, (one) => one.name).map((alike) => {
    const modifier = alike.filter(isNumbered).reduce((sum, { system }) => sum + system.modifier, 0);
    return stakesWords({ name: countOf(alike[0].name, alike.length), features: [], modifier });
  });
  const ranked = conditions.filter(({ system }) => system.features.length);
  // A sum that left some out would be wrong.
  const all = ranked.every(isNumbered) ? ranked.flatMap(({ system }) => system.features) : [];
  const features = totalFeatures(all.filter((feature) => !isDuration(feature)));
  return phrase("sentences.named", { name: stakesWords({ name, features, modifier: 0 }), words });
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
  const told = new Map(landed.map((one) => [one.id, one.features.length > 0 || one.modifier !== 0]));
  return [...names].flatMap(([actor, name]) => {
    if (!actor || (!isCharacter(actor) && (isOut(actor) || appearanceOf(actor).unseen))) return [];
    const standing = conditionsOf(actor).filter((one) =>
      isCharacter(actor) ? !isFromUnassessedGear(one) : told.has(one.id!),
    );
    const isNumbered = ({ id }: Condition): boolean =>
      isOpenToPlayers(actor) || (isCharacter(actor) && !!told.get(id!));
    return standing.length ? conditionLine(name, standing, isNumbered) : [];
  });
}

export function openLines(passages: Passage[]): Phrase[] {
  const open = passages.flatMap(({ title, open: words }) => (words ? { title, words } : []));
  return groupsOf(open, ({ title }) => title).map((alike) =>
    phrase("sentences.named", { name: alike[0].title, words: alike.map(({ words }) => words) }),
  );
}
