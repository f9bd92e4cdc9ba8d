/** Foundry has no compare-and-set, so any write can find that someone else has just made or deleted its document. */
import { Problem } from "../engine/text/phrase.ts";

const LOST_RACE = /already exists|does not exist/;
const NAMES_A_DOCUMENT = /["[]\w{16}["\]]/;

/** Milliseconds within which the server's answer counts as fresh. */
const FRESH = 1000;

let writesUnderWay = 0;

function isLostRace(error: unknown): boolean {
  return LOST_RACE.test(error instanceof Error ? error.message : String(error));
}

/** A lost race in an error that names a document's id, which tells Foundry's own from others with the same words. */
export function isRaceOverDocument(error: unknown): boolean {
  return isLostRace(error) && NAMES_A_DOCUMENT.test(String(error));
}

/** Makes a write to which "it already exists" and "it is already gone" are no errors. Either gives undefined. */
export async function despiteRaces<Result>(write: () => Promise<Result>): Promise<Result | undefined> {
  writesUnderWay++;
  try {
    return await write();
  } catch (error) {
    if (isLostRace(error)) return undefined;
    throw error;
  } finally {
    writesUnderWay--;
  }
}

/** One lost race refuses a whole batch, so `write` is run again, and must work out afresh what is left. */
export async function repeatOnRace(write: () => Promise<void>): Promise<void> {
  for (let tries = 0; tries < 3; tries++) if (await despiteRaces(() => write().then(() => true))) return;
  throw new Problem("session.raced");
}

/**
 * Foundry shows the server's refusal as a notification before it rejects the write, so catching it is not enough. This
 * hides those notifications. Outside `despiteRaces` the write was a user's own, and `tell` is called to explain.
 */
export function hideLostRaces(tell: () => void): void {
  const Base = CONFIG.ui.notifications as typeof foundry.applications.ui.Notifications;
  type Show = foundry.applications.ui.Notifications["error"];
  CONFIG.ui.notifications = class extends Base {
    override error(...args: Parameters<Show>): ReturnType<Show> {
      const [message] = args;
      if (!(writesUnderWay ? isLostRace(message) : isRaceOverDocument(message))) return super.error(...args);
      if (!writesUnderWay) tell();
      return undefined as never;
    }
  };
}

/** Waits until this tab has every update that it missed while asleep. They arrive before the answer to a new request. */
export async function catchUp(): Promise<void> {
  // The tab may have slept again if the answer was slow. The tries are limited, since a slow line looks the same.
  for (let tries = 0; tries < 3; tries++) {
    const asked = game.time.serverTime;
    await game.time.sync();
    if (game.time.serverTime - asked < FRESH) return;
  }
}
