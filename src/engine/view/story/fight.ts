/** A run of attacks, in one paragraph. */
import { dequal } from "dequal";
import { totalFeatures } from "../../text/features.ts";
import { type Phrase, phrase } from "../../text/phrase.ts";
import { stakesWords } from "../../text/stakes.ts";
import { allOf, groupsOf, onceEach } from "./lists.ts";
import type { Landed, Passage, Person } from "./passages.ts";

/** What the world says of those who fought, by UUID. */
export interface Fates {
  down: string[];
  /** They have since been deleted, and nobody knows how they left. */
  gone: string[];
}

export function fightersIn(passages: Passage[]): Person[] {
  return onceEach(passages.flatMap(({ fighters }) => fighters));
}

export function sidesOf(fighters: Person[]): [party: Person[], foes: Person[]] {
  return [fighters.filter(({ isParty }) => isParty), fighters.filter(({ isParty }) => !isParty)];
}

function namesOf(people: Person[]): Phrase {
  return allOf(people.map(({ name }) => name));
}

function woundsOf(person: Person, passages: Passage[]): Landed[] {
  return passages
    .flatMap(({ landed }) => landed)
    .filter(({ isHit, bearer }) => isHit !== false && dequal(bearer, person));
}

/** "Bryn (Harm 5), Pell". */
function withWounds(people: Person[], passages: Passage[]): Phrase[] {
  return people.map((person) => {
    const features = totalFeatures(woundsOf(person, passages).flatMap((wound) => wound.features));
    return stakesWords({ name: person.name, features, modifier: 0 });
  });
}

/** Who went down, who won if anyone did, and who was hurt. The wounds of a foe who went down no longer matter. */
function outcomeOf(passages: Passage[], { down, gone }: Fates): Phrase[] {
  const fighters = fightersIn(passages);
  const isDown = ({ uuid }: Person): boolean => down.includes(uuid);
  const isUp = (one: Person): boolean => !isDown(one) && !gone.includes(one.uuid);
  const [party, foes] = sidesOf(fighters);
  const beats = (side: Person[], other: Person[]): boolean =>
    side.some(isUp) && other.some(isDown) && !other.some(isUp);
  const fallen = fighters.filter(isDown);
  const standing = fallen.length && party.some(isUp) ? foes.filter(isUp) : [];
  const hurt = [...party, ...foes.filter((foe) => !isDown(foe) && !standing.includes(foe))].filter(
    (one) => woundsOf(one, passages).length,
  );
  return [
    fallen.length > 0 && phrase("writeUp.fight.down", { names: namesOf(fallen) }),
    beats(party, foes) && phrase("writeUp.fight.won"),
    beats(foes, party) && phrase("writeUp.fight.lost"),
    standing.length > 0 && phrase("writeUp.fight.standing", { names: withWounds(standing, passages) }),
    hurt.length > 0 && phrase("writeUp.fight.hurt", { names: withWounds(hurt, passages) }),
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
