/** What the adventure needs of a world: its cast, a map with the party on it, and a player for each character. */
import { sceneMap } from "../host/scenes.ts";
import { t } from "../host/text.ts";

const SCENE = "fourfoldCauseway";
const MAP = "systems/fourfold/assets/handouts/sallow-abbey.svg";

/** By actor id, in the map's pixels: the party on the causeway, and a Ghoul in the mud beside it. */
const PLACES = {
  charBrynAshlock0: { x: 690, y: 570 },
  charIlseMarrow00: { x: 600, y: 600 },
  charPellQuickwat: { x: 510, y: 610 },
  charTock00000000: { x: 420, y: 620 },
  npc1Ghoul0000000: { x: 820, y: 630 },
};

export interface SampleCharacter {
  _id: string;
  name: string;
  img: string;
  sort: number;
}

function pack(name: string): foundry.documents.collections.CompendiumCollection.Any {
  return game.packs.get(`fourfold.${name}`, { strict: true });
}

export async function documentsIn<Found>(name: string): Promise<Found[]> {
  return (await pack(name).getDocuments()) as Found[];
}

export function sampleCharacters(): SampleCharacter[] {
  return (pack("characters").index.contents as unknown as SampleCharacter[]).toSorted((a, b) => a.sort - b.sort);
}

async function importActors(): Promise<void> {
  const packs = await Promise.all(["characters", "npcs"].map(documentsIn<Actor.Stored>));
  const missing = packs.flat().filter(({ id }) => !game.actors.has(id));
  const sources = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
  await Actor.implementation.createDocuments(sources, { keepId: true });
}

/** Not through `getTokenDocument`, which numbers a token among those on the canvas. A new world may have none. */
function placedTokens(): object[] {
  return Object.entries(PLACES).flatMap(([actorId, place]) => {
    const token = game.actors.get(actorId)?.toObject().prototypeToken;
    return token ? { ...token, ...place, actorId, name: token.appendNumber ? `${token.name} (1)` : token.name } : [];
  });
}

/** One write makes all of it, since Foundry may start to draw a scene as soon as it exists. */
async function createScene(): Promise<void> {
  const name = t("welcome.scene");
  const data: object = {
    _id: SCENE,
    name,
    ...sceneMap(name, MAP),
    width: 1500,
    height: 1000,
    padding: 0,
    grid: { type: CONST.GRID_TYPES.GRIDLESS, size: 70 },
    // Everyone sees the map, with or without a token. It stays lit for a GM who switches vision on.
    tokenVision: false,
    environment: { globalLight: { enabled: true } },
    tokens: placedTokens(),
  };
  const scene = await Scene.implementation.create(data as Scene.CreateData, { keepId: true });
  if (scene && !scene.active) await scene.activate();
}

/** The ids are kept, so nothing is made twice. */
export async function addSamples(): Promise<void> {
  await importActors();
  if (!game.scenes.has(SCENE)) await createScene();
}

export function playerOf(actor: Actor.Implementation | undefined): User.Stored | undefined {
  return game.users.find(({ id, isGM }) => !isGM && actor?.ownership[id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
}

/** Takes a character from its player, if it has one, and gives it to this one or to nobody. */
async function giveCharacter(actor: Actor.Stored, player: User.Stored | undefined): Promise<void> {
  const former = playerOf(actor);
  if (former === player) return;
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = {
    ...(former && { [former.id]: actor.ownership.default ?? NONE }),
    ...(player && { [player.id]: OWNER }),
  };
  await actor.update({ ownership });
  if (former?.character === actor) await former.update({ character: null });
}

/** `players` has a user's id by an actor's. */
export async function giveCharacters(players: ReadonlyMap<string, string>): Promise<void> {
  const cast = sampleCharacters().flatMap(({ _id: id }) => (players.has(id) && game.actors.get(id)) || []);
  for (const actor of cast) await giveCharacter(actor, game.users.get(players.get(actor.id)!));
  // Only now, since a player may have given up a character who is later in the list.
  for (const actor of cast) {
    const player = game.users.get(players.get(actor.id)!);
    if (player && !player.character) await player.update({ character: actor.id });
  }
}
