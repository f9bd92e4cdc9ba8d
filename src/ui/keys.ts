import { askNoReason, castInSecret, launchRequest } from "./dialogs/launch.ts";

const KEYS = {
  request: ["KeyH", () => launchRequest()],
  traceless: ["KeyJ", () => castInSecret({ traceless: true })],
  secret: ["KeyK", () => castInSecret()],
  noReason: ["KeyL", () => askNoReason()],
} as const;

/** The GM's keys. Each takes Shift, since a stray press would post to the table. */
export function registerKeys(): void {
  for (const [id, [key, action]] of Object.entries(KEYS)) {
    game.keybindings.register("fourfold", id, {
      name: `FOURFOLD.keys.${id}.name`,
      hint: `FOURFOLD.keys.${id}.hint`,
      editable: [{ key, modifiers: ["SHIFT"] }],
      restricted: true,
      onDown() {
        void action();
        return true;
      },
    });
  }
}
