import { text } from "./api/arguments.ts";
import { ROLLS } from "./api/rolls.ts";
import { assess, award, request } from "./api/table.ts";
import { explain } from "./host/text.ts";
import { Problem } from "./play/phrase.ts";
import { reject } from "./rules/checks.ts";
import * as rules from "./rules/index.ts";
import { useItem } from "./ui/hotbar.ts";
import { follow, readCommand } from "./ui/links/follow.ts";

type Call = (first?: unknown, second?: unknown) => Promise<unknown>;

/** A Problem's own message is a language key, which would tell a macro's author nothing. */
function worded(calls: Record<string, Call>): Record<string, Call> {
  const wrapped = Object.entries(calls).map(([name, call]): [string, Call] => [
    name,
    async (first, second) => {
      try {
        return await call(first, second);
      } catch (error) {
        throw error instanceof Problem ? new Error(explain(error), { cause: error }) : error;
      }
    },
  ]);
  return Object.fromEntries(wrapped);
}

export function registerApi(): void {
  const calls = worded({
    request,
    assess,
    award,
    use: (item, event) => useItem(text("item", item instanceof Item ? item.uuid : item, true), event as Event),
    follow: (command, event) =>
      typeof command === "string" && readCommand(command)
        ? follow(command, event as Event)
        : reject("command", "a text that starts with /pool, /lots, /task or /grit", command),
  });
  Object.assign(game.system, { api: { rules, roll: worded(ROLLS), ...calls } });
}
