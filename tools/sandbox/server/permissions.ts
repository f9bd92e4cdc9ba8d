import type { Data } from "../shared/objects.ts";
import { type Action, type DocumentName, levelOf, OWNERSHIP, type Source, USER_ROLES } from "../shared/protocol.ts";

export interface Attempt {
  user: Source;
  action: Action;
  /** The stored document, or the new one. */
  target: Data;
  change: Data;
  /** The document whose ownership counts: the target, its parent, the actor that holds it, or a token's actor. */
  owned: Data;
}

type Rule = (attempt: Attempt) => boolean;

const owns: Rule = ({ user, owned }) => levelOf(owned, user._id) === OWNERSHIP.OWNER;
const authors: Rule = ({ user, target, change }) =>
  target.author === user._id && (change.author ?? user._id) === user._id;
const updatesOwn: Rule = (attempt) =>
  attempt.action === "update" &&
  owns(attempt) &&
  Object.keys(attempt.change.ownership ?? {}).every((id) => id === attempt.user._id);

const PLAYER_RULES: Record<DocumentName, Rule> = {
  Actor: updatesOwn,
  Item: (attempt) => (attempt.owned === attempt.target ? updatesOwn(attempt) : owns(attempt)),
  ActiveEffect: owns,
  ChatMessage: authors,
  Macro: (attempt) => (attempt.action === "create" ? authors(attempt) : owns(attempt)),
  JournalEntry: updatesOwn,
  JournalEntryPage: owns,
  Folder: () => false,
  Scene: () => false,
  Token: updatesOwn,
  Combat: () => false,
  Combatant: owns,
  Setting: ({ user, target }) => target.user === user._id,
  User: ({ user, action, target, change }) => action === "update" && target._id === user._id && !("role" in change),
};

export function isAllowed(documentName: DocumentName, attempt: Attempt): boolean {
  return Number(attempt.user.role) >= USER_ROLES.ASSISTANT || PLAYER_RULES[documentName](attempt);
}
