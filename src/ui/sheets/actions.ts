import { attempt } from "../../host/text.ts";
import { runOnce } from "../click-guard.ts";

export type ClickHandler<Self> = (app: Self, target: HTMLElement, event: PointerEvent) => unknown;

/** Click actions that explain their refusals, and count a double click once. */
export function guardedActions<Self>(
  handlers: Record<string, ClickHandler<Self>>,
): Record<string, (event: PointerEvent, target: HTMLElement) => Promise<void>> {
  const entries = Object.entries(handlers).map(([name, handler]) => {
    async function run(this: Self, event: PointerEvent, target: HTMLElement): Promise<void> {
      await runOnce(target, event, () => attempt(() => handler(this, target, event)));
    }
    return [name, run] as const;
  });
  return Object.fromEntries(entries);
}
