import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Source = Data & { _id: string };
export type Action = "create" | "update" | "delete";

/** The collection that holds each kind of document, in the world or in its parent. */
export const COLLECTIONS = {
  Setting: "settings",
  Folder: "folders",
  User: "users",
  Actor: "actors",
  Item: "items",
  ActiveEffect: "effects",
  Scene: "scenes",
  Token: "tokens",
  Combat: "combats",
  Combatant: "combatants",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  ChatMessage: "messages",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

/** The scene that a sandbox world starts with. */
export const SCENE_ID = "sceneTable000000";

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Item: ["ActiveEffect"],
  Scene: ["Token"],
  Combat: ["Combatant"],
  JournalEntry: ["JournalEntryPage"],
};

export interface Write {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** New documents, changes, or bare ids. */
  data: Data[];
  options: Data;
}

export interface Written extends Write {
  data: Source[];
  userId: string;
}

export interface PackMetadata {
  name: string;
  label: string;
  type: DocumentName;
  path: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string; layer?: string }[];
  languages: { lang: string; path: string }[];
  documentTypes: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs: PackMetadata[];
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export type WorldData = Partial<Record<DocumentName, Source[]>>;

export interface Snapshot {
  generation: Generation;
  manifest: Manifest;
  userId: string;
  activeUsers: string[];
  /** When the world was launched. */
  lastPlayed: string;
  world: WorldData;
  packIndexes: Record<string, Source[]>;
}

export type Reply<Result> = { result: Result } | { error: string };

export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** A user's level on stored data, leaving aside that a GM may do anything. */
export function levelOf(source: Data, userId: string): number {
  if (source.author === userId) return OWNERSHIP.OWNER;
  const ownership = source.ownership as Record<string, number> | undefined;
  return ownership?.[userId] ?? ownership?.default ?? OWNERSHIP.NONE;
}
