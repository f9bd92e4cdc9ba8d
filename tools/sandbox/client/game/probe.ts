const running = new Set<Promise<unknown>>();

/** The `sandbox` global: what tests can see and steer. Foundry has nothing like it. */
export const probe = {
  /** Faces for the next dice rolled in this tab. */
  faces: [] as number[],
  sounds: [] as string[],
  notifications: [] as { type: string; text: string }[],
  /** Shows chat notification cards even while the log is in view. */
  notificationCards: false,

  /** Resolves once no request or render is running. */
  async idle(): Promise<void> {
    do {
      await Promise.allSettled(running);
      await new Promise((resolve) => setTimeout(resolve));
    } while (running.size > 0);
  },
};

export function track<Result>(work: Promise<Result>): Promise<Result> {
  running.add(work);
  return work.finally(() => running.delete(work));
}

/** What was waiting on a lost connection never finishes. */
export function abandonWork(): void {
  running.clear();
}

/** Runs jobs one at a time, in the order given. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return track(result);
  }
}
