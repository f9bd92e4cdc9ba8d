import { cardOf, play, press } from "./card-controls.ts";
import { ATTRIBUTE, itemOf, newActor } from "./samples.ts";
import { api, type Check, find, made, opened, same, until } from "./probe.ts";

type Message = ChatMessage.Stored;

const OPEN = { attribute: ATTRIBUTE, visibility: "public" };

function rollsOf({ rolls }: Message): string[] {
  return rolls.map((roll) => roll.constructor.name);
}

function movesOf({ system }: { system: unknown }): string[] {
  return Object.values((system as { moves: Record<string, { kind: string }> }).moves).map(({ kind }) => kind);
}

async function pool(): Promise<void> {
  const actor = await newActor("character");
  // So many dice that they will not all be alike, which would leave nothing to pick.
  const message = made(await api.roll.pool({ ...OPEN, actor, focus: 6, burden: 6, opposition: 1, effect: "Spark" }));
  same("rolls", rollsOf(message), ["PoolRoll"]);
  const card = await cardOf(message);
  await play(card, "0:pick");
  await press(card, "-1:tools");
  // An undo's data is an empty object, which Foundry must store as it is.
  await play(card, "0:undo");
  same("system.moves", movesOf(message), ["roll", "pick", "undo"]);
}

async function lots(): Promise<void> {
  const actor = await newActor("character");
  await api.award(actor, { portents: 9 });
  const message = made(await api.roll.lots({ ...OPEN, actor, difficulty: 3 }));
  same("rolls", rollsOf(message), ["LotsRoll"]);
  const card = await cardOf(message);
  await press(card, "-1:tools");
  await play(card, "0:retell");
  same("system.portents < 9", actor.system.portents < 9, true);
  await play(card, "0:undo");
  await until("system.portents = 9", () => actor.system.portents === 9);
}

async function task(): Promise<void> {
  const actor = await newActor("character");
  const message = made(await api.roll.task({ ...OPEN, actor, level: 3, advantages: ["Edge"] }));
  same("rolls", rollsOf(message), ["TaskRoll"]);
  same("flags.core.canPopout", message.getFlag("core", "canPopout"), true);
  await find(await cardOf(message), ".ff-verdict");
  same("export()", message.export().includes(ATTRIBUTE), true);
  const request = made(await api.request({ procedure: "task", actors: [actor], attribute: ATTRIBUTE, difficulty: 4 }));
  const card = await cardOf(request);
  const row = await find(ui.chat.element, `[data-message-id="${request.id}"]`);
  await play(card, "0:roll");
  // Foundry's own redraw is skipped only if an option set before the update comes back with it.
  same(".chat-message isConnected", row.isConnected, true);
  same("system.moves", movesOf(request), ["roll"]);
}

async function grit(): Promise<void> {
  const actor = await newActor("character");
  const message = made(await api.roll.grit({ actor, task: ATTRIBUTE, visibility: "public" }));
  const trial = itemOf(actor, "trial");
  const card = await find(await opened(trial.sheet), ".ff-card");
  await play(card, "0:face");
  same("system.moves", movesOf(trial), ["face"]);
  await find(await cardOf(message), ".ff-history");
  same(".ff-card isConnected", card.isConnected, true);
  while (card.querySelector('[data-act="0:face"]')) await play(card, "0:face");
  // The model adds this to the last move's update, in its `_preUpdate`.
  same("system.endedAfter", trial.system.endedAfter, movesOf(trial).length);
}

async function assess(): Promise<void> {
  const actor = await newActor("character");
  const message = made(await api.assess({ ...OPEN, actor, target: itemOf(actor, "gear"), minutes: 10 }));
  await play(await cardOf(message), "0:assess.send");
  same("system.moves", movesOf(message), ["assess"]);
}

function sorted(ids: (string | null)[]): string[] {
  return ids.map(String).toSorted();
}

async function secrets(): Promise<void> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const readers = { public: [], self: [game.user.id], blind: gms, gm: gms };
  for (const [visibility, whisper] of Object.entries(readers)) {
    const message = made(await api.roll.lots({ visibility }));
    same(`${visibility}: whisper`, sorted(message.whisper), sorted(whisper));
    same(`${visibility}: blind, isRoll`, [message.blind, message.isRoll], [visibility === "blind", true]);
  }
  const traceless = made(await api.roll.lots({ visibility: "gm", traceless: true }));
  same("traceless: isRoll, sound", [traceless.isRoll, traceless.sound], [false, null]);
  const card = await cardOf(traceless);
  await press(card, "-1:tools");
  await press(card, "-1:reveal.all");
  await until("whisper = []", () => traceless.whisper.length === 0);

  // Foundry must keep a list of readers, and not put the GMs in its place.
  const owners = game.users.players.slice(0, 1).map(({ id }) => id);
  const actor = await newActor("character", {
    ownership: Object.fromEntries(owners.map((id) => [id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER])),
  });
  const request = made(await api.request({ procedure: "lots", actors: [actor], audience: "asked" }));
  same("asked: whisper", sorted(request.whisper), sorted([...gms, ...owners]));
}

export const CARD_CHECKS: Check[] = [
  { name: "selfCheck.checks.pool", needs: "pool", run: pool },
  { name: "selfCheck.checks.lots", needs: "lots", run: lots },
  { name: "selfCheck.checks.task", needs: "task", run: task },
  { name: "selfCheck.checks.grit", needs: "grit", run: grit },
  { name: "selfCheck.checks.assess", needs: "lots", run: assess },
  { name: "selfCheck.checks.secrets", needs: "lots", run: secrets },
];
