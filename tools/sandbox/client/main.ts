import { COLLECTIONS, type DocumentName, type Manifest, type Snapshot, type Written } from "../shared/protocol.ts";
import { registerHelpers } from "./apps/helpers.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { EnrichedContent } from "./apps/text-editor.ts";
import { verifyEffectModels } from "./data/effect-model.ts";
import { receive } from "./documents/backend.ts";
import { Collection } from "./documents/collection.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Scenes } from "./documents/scene.ts";
import { type User, Users } from "./documents/user.ts";
import { WorldCollection } from "./documents/world-collection.ts";
import { configure } from "./game/config.ts";
import { connect } from "./game/connection.ts";
import { CONFIG, game, isV14, ui } from "./game/globals.ts";
import { Hooks } from "./game/hooks.ts";
import { Localization } from "./game/i18n.ts";
import { TooltipManager } from "./game/tooltip.ts";
import { copyPlainText } from "./game/clipboard.ts";
import { Keybindings, keyboard } from "./game/keybindings.ts";
import { exposeGlobals } from "./game/namespace.ts";
import { Notifications } from "./game/notifications.ts";
import { extendPrimitives } from "./game/primitives.ts";
import { probe } from "./game/probe.ts";
import { ClientSettings } from "./game/settings.ts";
import { time } from "./game/time.ts";
import { applyUiConfig } from "./game/ui-config.ts";
import { renderShell } from "./shell/shell.ts";

const BUILDS = { 13: 351, 14: 367 };
const IN_WORLD: DocumentName[] = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];
const SPECIAL_COLLECTIONS: Partial<Record<DocumentName, typeof Users | typeof Scenes>> = { User: Users, Scene: Scenes };

async function loadSystem({ id, styles, esmodules }: Manifest): Promise<void> {
  const style = document.createElement("style");
  style.textContent = styles
    .map(({ src, layer = "system" }) => `@import "systems/${id}/${src}" layer(${layer});`)
    .join("");
  const styled = new Promise((resolve) => (style.onload = style.onerror = resolve));
  document.head.append(style);
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  await styled;
}

function loadWorld({ world, packIndexes, activeUsers, userId }: Snapshot): void {
  game.packs = new Collection();
  for (const metadata of game.system.packs) {
    const pack = new CompendiumCollection(metadata, packIndexes[metadata.name] ?? []);
    game.packs.set(pack.collection, pack);
  }
  game.collections = new Collection();
  for (const name of IN_WORLD) {
    const collection = new (SPECIAL_COLLECTIONS[name] ?? WorldCollection)(name) as WorldCollection;
    game.collections.set(name, collection);
    if (name !== "Setting") Object.assign(game, { [COLLECTIONS[name]]: collection });
    collection.load(world[name] ?? []);
    if (name === "User") game.user = game.users.get(userId) as User;
  }
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  Object.defineProperty(game, "combat", { get: () => game.combats.contents.at(-1) ?? null });
}

function onPresence(userId: string, active: boolean): void {
  Hooks.callAll("userConnected", Object.assign(game.users.get(userId) as User, { active }), active);
}

/** Holds what the server says while the page is starting. The function returned lets it through. */
function listen(): () => void {
  const held: (() => unknown)[] = [];
  let handle = (job: () => unknown): unknown => held.push(job);
  game.socket.on("written", (written: Written) => handle(() => receive(written)));
  game.socket.on("presence", (userId: string, active: boolean) => handle(() => onPresence(userId, active)));
  return () => {
    handle = (job) => job();
    held.forEach(handle);
  };
}

async function start(userName: string): Promise<void> {
  const connecting = connect(userName);
  const catchUp = listen();
  const snapshot = await connecting;
  const { generation, manifest, userId, world, lastPlayed } = snapshot;
  await time.sync();
  document.title = `${userName} · ${manifest.title} sandbox`;
  Object.assign(game, { userId, system: manifest, release: { generation, build: BUILDS[generation] } });
  Object.assign(game, {
    version: `${generation}.${BUILDS[generation]}`,
    modules: new Collection(),
    keyboard,
    time,
    world: { lastPlayed },
    tooltip: new TooltipManager(),
  });
  game.i18n = new Localization();
  game.settings = new ClientSettings(world.Setting ?? []);
  game.keybindings = new Keybindings();
  game.clipboard = { copyPlainText };
  configure();
  exposeGlobals();
  applyUiConfig();

  await loadSystem(manifest);
  // Where modules would load. Tests add their stand-ins here.
  dispatchEvent(new Event("sandboxInit"));
  Hooks.callAll("init");
  ui.notifications = new CONFIG.ui.notifications();
  game.keybindings.initialize();
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  if (isV14()) verifyEffectModels(CONFIG.ActiveEffect.dataModels);
  loadWorld(snapshot);
  Hooks.callAll("setup");
  // A font that came after the log was drawn would leave it short of its end.
  await Promise.all([...document.fonts].map((font) => font.load()));
  await renderShell();
  catchUp();
  game.ready = true;
  Hooks.callAll("ready");
}

Object.assign(globalThis, { sandbox: probe, game });
ui.notifications = new Notifications();
extendPrimitives();
registerHelpers();
customElements.define("prose-mirror", ProseMirrorElement);
customElements.define("enriched-content", EnrichedContent);
start(new URLSearchParams(location.search).get("user") ?? "Gamemaster").catch((error: Error) =>
  ui.notifications.error(error, { permanent: true }),
);
