import { game } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { track } from "../game/probe.ts";
import type { Actor } from "./actor.ts";
import type { Scene, TokenDocument } from "./scene.ts";

const controlled = new Set<Token>();

/** A token as it would stand on the canvas: it can be selected and targeted, and has no place. */
export class Token {
  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get hasSight(): boolean {
    return this.document.sight.enabled;
  }

  /** There are no walls and no distances, so one token that can see shows them all. */
  get visible(): boolean {
    return game.user.isGM || (!this.document.hidden && (this.isOwner || canSee()));
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    controlled.add(this);
    return Hooks.callAll("controlToken", this, true);
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

/** A player looks through the tokens that they may observe, if those have sight. In the dark it needs a range. */
export function canSee(): boolean {
  const isLit = canvas.scene?.environment.globalLight.enabled;
  const isEye = ({ hasSight, document }: Token): boolean =>
    hasSight &&
    (isLit || document.sight.range !== 0) &&
    !document.hidden &&
    document.testUserPermission(game.user, "OBSERVER");
  return game.user.isGM || !canvas.scene?.tokenVision || canvas.tokens.placeables.some(isEye);
}

const DRAWING_MS = 500;

let drawing = 0;

/** A scene that has just been activated takes a while to draw. */
export function drawCanvas(): void {
  drawing++;
  const drawn = new Promise((resolve) => setTimeout(resolve, DRAWING_MS));
  void track(drawn.then(() => --drawing || Hooks.callAll("canvasReady", canvas)));
}

export const canvas = {
  initialized: true,
  get ready(): boolean {
    return !drawing && this.scene !== null;
  },
  get scene(): Scene | null {
    return game.scenes.find((scene) => scene.active) ?? null;
  },
  tokens: {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get controlled(): Token[] {
      return [...controlled];
    },
    get(id: string): Token | undefined {
      return canvas.scene?.tokens.get(id)?.object;
    },
  },
};
