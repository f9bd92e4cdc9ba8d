import { Problem } from "../engine/text/phrase.ts";
import { isRaceOverDocument } from "../host/races.ts";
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

/** A Problem's own message is a language key, and a lost race names only an id. Neither helps a macro's author. */
function withReadableErrors(call: ApiCall): ApiCall {
  return (...given) =>
    call(...given).catch((error: unknown) => {
      throw error instanceof Problem || isRaceOverDocument(error) ? new Error(explain(error), { cause: error }) : error;
    });
}

/** The calls that post a card or open a dialog, which a double click on a macro should do once. */
function oncePerClick(calls: [name: string, call: ApiCall][]): Record<string, ApiCall> {
  const isSecondClick = (event: unknown): boolean => isRepeatedMacro() || (event instanceof Event && isRepeat(event));
  const guard = (call: ApiCall): ApiCall =>
    withReadableErrors(async (first, second) => (isSecondClick(second) ? null : call(first, second)));
  return Object.fromEntries(calls.map(([name, call]) => [name, guard(call)]));
}

function useCall(item: unknown, event: unknown): Promise<unknown> {
  return useItem(read.text("item", item instanceof Item ? item.uuid : item, true), event as Event);
}

function followCall(command: unknown, event: unknown): Promise<unknown> {
  if (typeof command === "string" && readCommand(command)) return follow(command, event as Event);
  const starts = commandIds().map((id) => `/${id}`);
  return check.reject("command", `a text that starts with one of ${starts.join(", ")}`, command);
}

export function registerApi(procedures: ProcedureApi[]): void {
  const roll = oncePerClick(procedures.flatMap(({ id, api }) => (api.roll ? [[id, api.roll]] : [])));
  const calls = oncePerClick([
    ["request", (options) => requestCall(procedures, options)],
    ["use", useCall],
    ["follow", followCall],
    ...procedures.flatMap(({ api }) => Object.entries(api.calls ?? {})),
  ]);
  Object.assign(game.system, { api: { rules, roll, award: withReadableErrors(awardCall), ...calls } });
}
