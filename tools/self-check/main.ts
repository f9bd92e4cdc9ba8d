/** The command of the self-check macro. It knows the running system only through Foundry and `game.system.api`. */
import { explain, t, warn } from "../../src/host/text.ts";
import { CARD_CHECKS } from "./cards.ts";
import { MODEL_CHECKS } from "./models.ts";
import { PACK_CHECKS } from "./packs.ts";
import { type Check, undoings, settingOf } from "./probe.ts";
import { TOKEN_CHECKS } from "./tokens.ts";
import { WINDOW_CHECKS } from "./windows.ts";

interface Result {
  name: string;
  verdict: "passed" | "failed" | "skipped";
  faults: string[];
}

/** Errors in a hook or a click reach no caller, so they are listened for. Returns what stops the listening. */
function watchErrors(note: (error: unknown) => void): () => void {
  const watching = new AbortController();
  // The typings leave this hook out of those that can be listened to.
  const hooks = Hooks as unknown as Record<"on" | "off", (name: string, listener: typeof onError) => void>;
  const onError = (_where: string, error: Error): void => note(error);
  hooks.on("error", onError);
  window.addEventListener("error", ({ error }) => error !== null && note(error), watching);
  window.addEventListener("unhandledrejection", ({ reason }) => note(reason), watching);
  return () => {
    watching.abort();
    hooks.off("error", onError);
  };
}

async function attempt(check: Check): Promise<Result> {
  const name = t(check.name);
  if (check.needs && !settingOf(check.needs)) return { name, verdict: "skipped", faults: [] };
  const faults: string[] = [];
  const note = (error: unknown): void => void faults.push(explain(error));
  const stop = watchErrors(note);
  await check.run().catch(note);
  for (const undo of undoings.splice(0).reverse()) await Promise.resolve().then(undo).catch(note);
  stop();
  return { name, verdict: faults.length ? "failed" : "passed", faults };
}

function reportOf(results: Result[]): string {
  const count = (wanted: Result["verdict"]): number => results.filter(({ verdict }) => verdict === wanted).length;
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    t("selfCheck.tally", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") }),
    t("selfCheck.versions", { system: game.system.version, foundry: game.version, language: game.i18n.lang }),
    t("selfCheck.modules", { modules: modules.join(", ") || t("selfCheck.noModules") }),
    navigator.userAgent,
    "",
    ...results.flatMap(({ name, verdict, faults }) => [
      t(`selfCheck.verdicts.${verdict}`, { name }),
      ...[...new Set(faults)].map((fault) => `    ${fault}`),
    ]),
  ].join("\n");
}

function show(report: string): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const content = `<label>${escapeHTML(t("selfCheck.paste"))}<textarea readonly rows="24">${escapeHTML(report)}</textarea></label>`;
  return foundry.applications.api.DialogV2.prompt({
    window: { title: "FOURFOLD.selfCheck.title" },
    position: { width: 640 },
    content,
    ok: { label: "FOURFOLD.selfCheck.close" },
  });
}

if (game.user.isGM) {
  ui.notifications.info(t("selfCheck.started"));
  const results: Result[] = [];
  for (const check of [...MODEL_CHECKS, ...TOKEN_CHECKS, ...CARD_CHECKS, ...WINDOW_CHECKS, ...PACK_CHECKS])
    results.push(await attempt(check));
  void show(reportOf(results));
} else warn(t("selfCheck.onlyGM"));
