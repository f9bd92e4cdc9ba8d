import { trialsOf } from "./trials.ts";

/** Only those that are listed are replayed, so a long campaign's sheet costs no more than a short one's. */
const LISTED = 10;

/** The actors whose sheets list every trial. */
const listedInFull = new Set<string | null>();

/** The latest trials, unfinished ones first. */
export function trialsContext(actor: Actor.Implementation): object {
  const all = listedInFull.has(actor.uuid);
  const trials = trialsOf(actor, all ? Infinity : LISTED + 1);
  return {
    trials: trials.slice(all ? 0 : -LISTED).sort((a, b) => Number(!b.outcome) - Number(!a.outcome)),
    earlier: trials.length > LISTED && (all ? "sheet.fewerTrials" : "sheet.allTrials"),
  };
}

/** Until the sheet is closed. */
export function toggleAllTrials({ uuid, sheet }: Actor.Implementation): Promise<unknown> {
  const app = sheet as foundry.applications.api.ApplicationV2.Any;
  if (!listedInFull.delete(uuid)) listedInFull.add(uuid);
  app.addEventListener("close", () => listedInFull.delete(uuid), { once: true });
  return app.render();
}
