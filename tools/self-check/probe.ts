import { t } from "../../src/host/text.ts";

type Call = (first?: unknown, second?: unknown) => Promise<ChatMessage.Stored>;
type Api = Record<"request" | "assess" | "award" | "use", Call> & {
  roll: Record<"pool" | "lots" | "task" | "grit", Call>;
};
export type App = foundry.applications.api.ApplicationV2.Any;

export interface Check {
  /** A language key. */
  name: string;
  /** It is skipped in a world that does not use this procedure. */
  needs?: string;
  run(): Promise<void>;
}

/** Longer than a card waits for 3D dice. */
const PATIENCE = 15_000;

export const { api } = game.system as unknown as { api: Api };

/** What puts the world back as it was, in the order in which it became necessary. */
export const undoings: (() => unknown)[] = [];

/** `what` is a path or a selector, which means the same in any language. */
export function same(what: string, found: unknown, wanted: unknown): void {
  const [given, expected] = [found, wanted].map((value) => JSON.stringify(value) ?? "undefined") as [string, string];
  if (given !== expected) throw new Error(t("selfCheck.differs", { what, found: given, wanted: expected }));
}

export async function until<Found>(what: string, look: () => Found): Promise<NonNullable<Found>> {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const found = look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(t("selfCheck.neverCame", { what }));
}

export function find<Found extends HTMLElement>(root: Element, selector: string): Promise<Found> {
  return until(selector, () => root.querySelector<Found>(selector));
}

/** A document that is deleted when the check ends. Foundry gives nothing, and throws nothing, for invalid data. */
export function made<Made extends { delete(): Promise<unknown> }>(document: Made | null | undefined): Made {
  if (!document) throw new Error(t("selfCheck.notMade"));
  undoings.push(() => document.delete());
  return document;
}

/** A window that is closed when the check ends. */
export async function opened(app: unknown, options: object = {}): Promise<HTMLElement> {
  const window = app as App;
  undoings.push(() => window.close({ animate: false }));
  await window.render({ force: true, ...options });
  return window.element;
}

/** The names of the effects that Foundry would draw on an actor's token. */
export function iconsOn(actor: Actor.Implementation): string[] {
  const isDrawn = (effect: ActiveEffect.Implementation): boolean =>
    effect.isTemporary || foundry.utils.getProperty(effect, "showIcon") === 2;
  const effects: ActiveEffect.Implementation[] = actor.appliedEffects;
  return effects.filter((effect) => effect.img && isDrawn(effect)).map(({ name }) => name);
}

export function settingOf(name: string): unknown {
  return (game.settings as { get(namespace: string, name: string): unknown }).get("fourfold", name);
}
