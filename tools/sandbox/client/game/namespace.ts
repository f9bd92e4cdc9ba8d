import Handlebars from "handlebars";
import * as objects from "../../shared/objects.ts";
import { type DocumentName, OWNERSHIP, USER_ROLES } from "../../shared/protocol.ts";
import { ActorSheetV2, SORT_INTEGER_DENSITY } from "../apps/actor-sheet.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { ContextMenu } from "../apps/context-menu.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "../apps/document-sheet.ts";
import { FilePicker } from "../apps/file-picker.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { DocumentSheetConfig } from "../apps/sheet-config.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { ArrayField, SchemaField, SetField, TypedObjectField } from "../data/containers.ts";
import { ActiveEffectTypeDataModel } from "../data/effect-model.ts";
import { BooleanField, DataField, DocumentIdField, DocumentUUIDField, FilePathField } from "../data/fields.ts";
import { HTMLField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { Roll } from "../dice/roll.ts";
import * as terms from "../dice/terms.ts";
import { ActiveEffect, SHOW_ICON } from "../documents/active-effect.ts";
import { Actor, Item } from "../documents/actor.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Collection } from "../documents/collection.ts";
import { Combat, Combatant } from "../documents/combat.ts";
import { Document } from "../documents/document.ts";
import { Folder } from "../documents/folder.ts";
import { JournalEntry, JournalEntryPage, Macro } from "../documents/journal.ts";
import { Scene, TokenDocument } from "../documents/scene.ts";
import { canvas } from "../documents/token.ts";
import { User } from "../documents/user.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { ChatPopout } from "../shell/chat-popout.ts";
import { AudioHelper } from "./audio.ts";
import { cleanHTML, escapeHTML, saveDataToFile } from "./dom.ts";
import { CONFIG, forbid, game, isV14, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { Setting } from "./settings.ts";

export const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

const fields = {
  ArrayField,
  BooleanField,
  DataField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
  TypedObjectField,
};

const DEPRECATED_GLOBALS = `renderTemplate loadTemplates getTemplate TextEditor Actors Items ActorSheet ItemSheet Dialog
Application FormApplication FormDataExtended DocumentSheetConfig ContextMenu DragDrop FilePicker ChatLog ChatPopout Token
AudioHelper Die mergeObject deepClone duplicate randomID getProperty setProperty expandObject`.split(/\s/);

const CONST = {
  USER_ROLES,
  SORT_INTEGER_DENSITY,
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  get ACTIVE_EFFECT_SHOW_ICON(): object | undefined {
    return isV14() ? SHOW_ICON : undefined;
  },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
};

function debounce(callback: (...data: unknown[]) => void, delay: number): typeof callback {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...data) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...data), delay);
  };
}

/** Reading a name that is not here throws, so a gap in the sandbox is never mistaken for a fault in the system. */
function sealed(members: objects.Data, path: string): object {
  return new Proxy(members, {
    get(_members, name): unknown {
      if (typeof name === "symbol" || name === "then" || name === "toJSON") return undefined;
      if (!(name in members))
        throw new Error(`The sandbox has no ${path}.${name} as generation ${game.release.generation}.`);
      const member = members[name];
      return objects.isPlainObject(member) ? sealed(member, `${path}.${name}`) : member;
    },
  });
}

function foundryNamespace(): objects.Data {
  const { applyChanges: _applyChanges, mapValues: _mapValues, objectsEqual, ...utils } = objects;
  const comparing = isV14() ? { equals: objectsEqual } : { objectsEqual };
  return {
    CONST,
    documents,
    abstract: { DataModel, TypeDataModel, Document },
    audio: { AudioHelper },
    data: {
      fields,
      // Systems that run on both generations test for it.
      ActiveEffectTypeDataModel: isV14() ? ActiveEffectTypeDataModel : undefined,
      ...(isV14() && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { ...terms } },
    helpers: { Hooks },
    utils: {
      ...utils,
      ...comparing,
      Collection,
      cleanHTML,
      debounce,
      escapeHTML,
      fromUuid,
      fromUuidSync,
      saveDataToFile,
    },
    applications: {
      instances,
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { apps: { ChatPopout } },
      ux: { ContextMenu, FormDataExtended, TextEditor },
    },
  };
}

export function exposeGlobals(): void {
  const foundry = sealed(foundryNamespace(), "foundry");
  const getDocumentClass = (name: DocumentName): typeof Document => CONFIG[name].documentClass;
  Object.assign(globalThis, documents, { foundry, game, ui, canvas, CONFIG, Hooks, Handlebars, Roll });
  Object.assign(globalThis, { CONST: sealed(CONST, "CONST"), fromUuid, fromUuidSync, getDocumentClass });
  forbid(globalThis, ...DEPRECATED_GLOBALS);
  forbid(ChatMessage.prototype, "getHTML", "user");
  for (const holder of [ChatMessage, ChatMessage.prototype]) forbid(holder, isV14() ? "applyRollMode" : "applyMode");
  forbid(ActiveEffect.prototype, "icon", "label", ...(isV14() ? ["changes"] : ["actor"]));
  if (isV14()) {
    const _loc = game.i18n.localize.bind(game.i18n);
    Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc });
  } else forbid(ApplicationV2.prototype, "detachWindow", "attachWindow", "renderChild");
}
