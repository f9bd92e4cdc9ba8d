import type { Data } from "../../shared/objects.ts";
import { OWNERSHIP, USER_ROLES } from "../../shared/protocol.ts";
import { NumberField, ObjectField, type Schema, StringField } from "../data/fields.ts";
import { game, ui } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import type { Operation } from "./backend.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField } from "./fields.ts";
import type { Token } from "./token.ts";
import { WorldCollection } from "./world-collection.ts";

type Role = keyof typeof USER_ROLES;

const PERMISSIONS: Record<string, Role> = {
  ACTOR_CREATE: "ASSISTANT",
  ITEM_CREATE: "ASSISTANT",
  SETTINGS_MODIFY: "ASSISTANT",
  FILES_BROWSE: "TRUSTED",
  MANUAL_ROLLS: "TRUSTED",
  MACRO_SCRIPT: "PLAYER",
  QUERY_USER: "PLAYER",
};

export class User extends Document {
  static override documentName = "User" as const;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<string, string | null>;
  active = false;
  readonly targets = new Set<Token>();

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: new StringField({ required: true, blank: false }),
      role: new NumberField({ initial: USER_ROLES.PLAYER }),
      color: new StringField({ initial: "#8c8c8c" }),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  /** Everyone who is online views the active scene. */
  get viewedScene(): string | null {
    return (this.active && game.scenes.find(({ active }) => active)?.id) || null;
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: Role | number): boolean {
    return this.role >= (typeof role === "string" ? USER_ROLES[role] : role);
  }

  can(permission: string): boolean {
    return this.hasRole(PERMISSIONS[permission] ?? (permission as Role));
  }

  hasPermission(permission: string): boolean {
    return this.can(permission);
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (this.isSelf && "hotbar" in changed) void ui.hotbar.render();
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
