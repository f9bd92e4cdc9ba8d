import { launchRequest } from "./dialogs/launch.ts";
import { type GMAction, gmActions } from "./procedures.ts";

/** Each takes Shift, since a stray press would post to the table. */
export function registerGMKey(
  id: string,
  key: string,
  words: { name: string; hint?: string },
  run: () => unknown,
): void {
  game.keybindings.register("fourfold", id, {
    ...words,
    editable: [{ key, modifiers: ["SHIFT"] }],
    restricted: true,
    onDown() {
      run();
      return true;
    },
  });
}

export function registerKeys(): void {
  const request: GMAction = { key: "KeyH", run: () => launchRequest() };
  for (const [id, action] of [["request", request] as const, ...gmActions()]) {
    registerGMKey(id, action.key, { name: `FOURFOLD.keys.${id}.name`, hint: `FOURFOLD.keys.${id}.hint` }, () =>
      action.run(),
    );
  }
}
