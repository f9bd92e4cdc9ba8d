/** A run of attacks, in one paragraph. */
import { type Feature, totalFeatures } from "../../text/features.ts";
import { type Phrase, phrase } from "../../text/phrase.ts";
import { stakesWords } from "../../text/stakes.ts";
import { allOf, groupsOf } from "./lists.ts";
import type { Passage, Person } from "./passages.ts";

/** What the world says of those who fought, by UUID. */
export interface Fates {
  down: string[];
  /** They have since been deleted, and nobody knows how they left. */
  gone: string[];
}

/** A character who is renamed is still one person. An NPC's two names may be disguises, so they stay apart. */
function identityOf({ uuid, name, isParty }: Person): string {
  return isParty ? uuid : `${uuid} ${name}`;
}

export function fightersIn(passages: Passage[]): Person[] {
  const fighters = passages.flatMap((passage) => passage.fighters);
  return groupsOf(fighters, identityOf).map(([first]) => first);
}

export function sidesOf(fighters: Person[]): [party: Person[], foes: Person[]] {
  return [fighters.filter(({ isParty }) => isParty), fighters.filter(({ isParty }) => !isParty)];
}

function namesOf(people: Person[]): Phrase {
  return allOf(people.map(({ name }) => name));
}

/** What the hits on someone add up to: null if there were none, and empty if the players do not know their numbers. */
function featuresOn(person: Person, passages: Passage[]): Feature[] | null {
  const hits = passages
    .flatMap(({ landed }) => landed)
    .filter(({ bearer, isHit }) => isHit !== false && identityOf(bearer) === identityOf(person));
  return hits.length > 0 ? totalFeatures(hits.flatMap((hit) => hit.features)) : null;
}

/** Who went down, who won, and who was hurt. The wounds of a foe who went down no longer matter. */
function outcomeOf(passages: Passage[], { down, gone }: Fates): Phrase[] {
  const fighters = fightersIn(passages);
  const isDown = ({ uuid }: Person): boolean => down.includes(uuid);
  const isUp = (one: Person): boolean => !isDown(one) && !gone.includes(one.uuid);
  const [party, foes] = sidesOf(fighters);
  const beats = (side: Person[], other: Person[]): boolean =>
    side.some(isUp) && other.some(isDown) && !other.some(isUp);
  const fallen = fighters.filter(isDown);
  // The players do not know whether someone unseen is still up.
  const standing = party.some(isUp) ? foes.filter((foe) => foe.uuid && isUp(foe)) : [];
  const withWounds = (one: Person): Phrase =>
    stakesWords({ name: one.name, features: featuresOn(one, passages) ?? [], modifier: 0 });
  const stillUp = standing.map((foe) =>
    featuresOn(foe, passages)?.length === 0 ? phrase("writeUp.fight.unnumbered", { name: foe.name }) : withWounds(foe),
  );
  const others = foes.filter((foe) => !isDown(foe) && !standing.includes(foe));
  const hurt = [...party, ...others].filter((one) => featuresOn(one, passages)).map(withWounds);
  return [
    fallen.length > 0 && phrase("writeUp.fight.down", { names: namesOf(fallen) }),
    beats(party, foes) && phrase("writeUp.fight.won"),
    beats(foes, party) && phrase("writeUp.fight.lost"),
    stillUp.length > 0 && phrase("writeUp.fight.standing", { names: stillUp }),
    hurt.length > 0 && phrase("writeUp.fight.hurt", { names: hurt }),
  ].filter((sentence) => !!sentence);
}

function eventsIn(passages: Passage[]): Phrase[] {
  const events = passages.flatMap(({ name, result }) => (result?.event ? { name, event: result.event } : []));
  return groupsOf(events, ({ event }) => event).map((alike) =>
    phrase("sentences.named", { name: alike[0].event, words: allOf(alike.map(({ name }) => name)) }),
  );
}

export function fightSentences(passages: Passage[], fates: Fates): Phrase[] {
  const fighters = fightersIn(passages);
  const [party, foes] = sidesOf(fighters);
  const fought =
    party.length && foes.length
      ? phrase("writeUp.fight.between", { party: namesOf(party), foes: namesOf(foes) })
      : phrase("writeUp.fight.among", { names: namesOf(fighters) });
  return [fought, ...outcomeOf(passages, fates), ...eventsIn(passages)];
}
