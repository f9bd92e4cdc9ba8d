import type { Data } from "../../shared/objects.ts";
import type { DocumentName, Generation, Manifest } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import type { Enricher, TextEditor } from "../apps/text-editor.ts";
import type { DataModel } from "../data/model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Die, RollTerm } from "../dice/terms.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Collection } from "../documents/collection.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Folder } from "../documents/folder.ts";
import type { JournalEntry, Macro } from "../documents/journal.ts";
import type { Scene } from "../documents/scene.ts";
import type { User, Users } from "../documents/user.ts";
import type { WorldCollection } from "../documents/world-collection.ts";
import type { ChatLog } from "../shell/chat-log.ts";
import type { Sidebar } from "../shell/sidebar.ts";
import type { Socket } from "socket.io-client";
import type { Localization } from "./i18n.ts";
import type { Keybindings } from "./keybindings.ts";
import type { Notifications } from "./notifications.ts";
import type { ClientSettings } from "./settings.ts";
import type { StatusEffect } from "./status-effects.ts";

interface Game {
  ready: boolean;
  release: { generation: Generation; build: number };
  system: Manifest;
  userId: string;
  socket: Socket;
  i18n: Localization;
  settings: ClientSettings;
  keybindings: Keybindings;
  clipboard: { copyPlainText(text: string): Promise<void> };
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  user: User;
  users: Users;
  folders: WorldCollection<Folder>;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  journal: WorldCollection<JournalEntry>;
  macros: WorldCollection<Macro>;
  scenes: WorldCollection<Scene>;
  combats: WorldCollection<Combat>;
  combat: Combat | null;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  [setting: string]: unknown;
}

export type Modes = Record<string, { label: string; icon: string }>;

interface Config extends Record<DocumentName, DocumentConfig> {
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof Die>;
    termTypes: Record<string, new (data: Data) => RollTerm>;
    randomUniform: () => number;
    rollModes?: Modes;
  };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  TextEditor: { enrichers: Enricher[] };
  ui: { notifications: typeof Notifications };
  ux: { TextEditor: typeof TextEditor };
  sounds: { dice: string; notification: string };
}

// Each starts empty and is filled in Foundry's order, so what a system reads too early is missing here too.
export const game = { ready: false } as Game;
export const CONFIG = {} as Config;
export const ui = {} as { notifications: Notifications; chat: ChatLog; sidebar: Sidebar; hotbar: ApplicationV2 };

export function isV14(): boolean {
  return game.release.generation === 14;
}

/** Makes members throw when touched. Foundry would warn, or give `undefined`, and a test would miss it. */
export function forbid(holder: object, ...names: string[]): void {
  for (const name of names) {
    const refuse = (): never => {
      throw new Error(`${name} is absent or deprecated in Foundry ${game.release.generation}.`);
    };
    Object.defineProperty(holder, name, { get: refuse, set: refuse, enumerable: false });
  }
}
