import { type Data, deepClone, randomID } from "../shared/objects.ts";
import { OWNERSHIP, SCENE_ID, type Source, USER_ROLES, type WorldData } from "../shared/protocol.ts";
import { tokenName } from "../shared/tokens.ts";
import type { System } from "./system.ts";

export const GAMEMASTER_ID = "userGamemaster00";

const USERS = [
  { _id: GAMEMASTER_ID, name: "Gamemaster", role: USER_ROLES.GAMEMASTER, color: "#c2703d" },
  { _id: "userAssistant000", name: "Assistant", role: USER_ROLES.ASSISTANT, color: "#9a6fc4" },
  { _id: "userPlayer100000", name: "Player 1", role: USER_ROLES.PLAYER, color: "#3d8fc2" },
  { _id: "userPlayer200000", name: "Player 2", role: USER_ROLES.PLAYER, color: "#4aa56b" },
];

export function tokenFor(actor: Data, changes: Data): Source {
  const prototype = deepClone(actor.prototypeToken) as Data | undefined;
  return {
    name: actor.name,
    texture: { src: actor.img },
    ...prototype,
    _id: randomID(),
    actorId: actor._id,
    ...changes,
  };
}

/** Four users and one scene. Given packs, also their characters and NPCs, each with a token. */
export function newWorld(packs: System["packs"] = {}): WorldData {
  const users: Source[] = deepClone(USERS);
  const { characters = [], npcs = [] } = deepClone(packs);
  for (const [index, player] of users.filter(({ role }) => role === USER_ROLES.PLAYER).entries()) {
    const character = characters[index];
    if (!character) continue;
    character.ownership = { default: OWNERSHIP.NONE, [player._id]: OWNERSHIP.OWNER };
    player.character = character._id;
  }
  const crowd = npcs.flatMap((npc, index) => (index === 0 ? [npc, npc, npc] : [npc]));
  const tokens = characters.map((actor) => tokenFor(actor, { actorLink: true }));
  for (const npc of crowd) {
    const token = tokenFor(npc, { actorLink: false });
    const taken = tokens.map(({ name }) => name);
    tokens.push({ ...token, name: tokenName(token, taken) });
  }
  return {
    User: users,
    Actor: [...characters, ...npcs],
    Scene: [{ _id: SCENE_ID, name: "The table", active: true, tokenVision: true, tokens }],
  };
}
