import { Problem } from "../engine/text/phrase.ts";
import { explain } from "../host/text.ts";
import * as check from "../rules/checks.ts";
import * as rules from "../rules/index.ts";
import { isRepeat, isRepeatedMacro } from "../ui/click-guard.ts";
import { useItem } from "../ui/hotbar.ts";
import { commandIds, follow, readCommand } from "../ui/links/follow.ts";
import * as read from "./arguments.ts";
import { awardCall } from "./award.ts";
import type { ApiCall, ProcedureApi } from "./procedures.ts";
import { requestCall } from "./request.ts";

/** A Problem's own message is a language key, which would tell a macro's author nothing. */
function withReadableErrors(calls: [name: string, call: ApiCall][]): Record<string, ApiCall> {
  const wrapped = calls.map(([name, call]): [string, ApiCall] => [
    name,
    async (...given) => {
      try {
        return await call(...given);
      } catch (error) {
        throw error instanceof Problem ? new Error(explain(error), { cause: error }) : error;
      }
    },
  ]);
  return Object.fromEntries(wrapped);
}

/** For the calls that post a card or open a dialog, which a double click on a macro should do once. */
function oncePerClick([name, call]: [string, ApiCall]): [string, ApiCall] {
  const repeats = (event: unknown): boolean => isRepeatedMacro() || (event instanceof Event && isRepeat(event));
  return [name, async (first, second) => (repeats(second) ? null : call(first, second))];
}

function useCall(item: unknown, event: unknown): Promise<unknown> {
  return useItem(read.text("item", item instanceof Item ? item.uuid : item, true), event as Event);
}

function followCall(command: unknown, event: unknown): Promise<unknown> {
  if (typeof command === "string" && readCommand(command)) return follow(command, event as Event);
  const starts = commandIds().map((id) => `/${id}`);
  return check.reject(
    "command",
    `a text that starts with ${starts.slice(0, -1).join(", ")} or ${starts.at(-1)}`,
    command,
  );
}

export function registerApi(procedures: ProcedureApi[]): void {
  const rolling = procedures.flatMap(({ id, api }): [string, ApiCall][] => (api.roll ? [[id, api.roll]] : []));
  const posting: [string, ApiCall][] = [
    ["request", (options) => requestCall(procedures, options)],
    ["use", useCall],
    ["follow", followCall],
    ...procedures.flatMap(({ api }) => Object.entries(api.calls ?? {})),
  ];
  const rolls = withReadableErrors(rolling.map(oncePerClick));
  const calls = withReadableErrors([["award", awardCall], ...posting.map(oncePerClick)]);
  Object.assign(game.system, { api: { rules, roll: rolls, ...calls } });
}
