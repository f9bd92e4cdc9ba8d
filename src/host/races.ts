/** Foundry has no compare-and-set, so any write can find that someone else has just made or deleted its document. */
const LOST_RACE = /already exists|does not exist/;

/** Milliseconds within which the server's answer counts as fresh. */
const FRESH = 1000;

let writesUnderWay = 0;

function isLostRace(error: unknown): boolean {
  return LOST_RACE.test(error instanceof Error ? error.message : String(error));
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
}

/** Foundry shows the server's refusal before it rejects the write, so catching it is not enough. */
export function hideLostRaces(): void {
  const Base = CONFIG.ui.notifications as typeof foundry.applications.ui.Notifications;
  type Show = foundry.applications.ui.Notifications["error"];
  CONFIG.ui.notifications = class extends Base {
    override error(...args: Parameters<Show>): ReturnType<Show> {
      return writesUnderWay && isLostRace(args[0]) ? (undefined as never) : super.error(...args);
    }
  };
}

/** Waits for all that this tab has missed, if it has slept: the server's answer comes after that. */
export async function catchUp(): Promise<void> {
  // A slow answer may itself have been slept on. On a slow line every answer is.
  for (let tries = 0; tries < 3; tries++) {
    const asked = game.time.serverTime;
    await game.time.sync();
    if (game.time.serverTime - asked < FRESH) return;
  }
}
