type Listener = (...data: unknown[]) => unknown;

interface Hooked {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Hooked[]> = {};
let lastId = 0;

/** A listener's error is logged and announced, and stops nobody else. */
export function guarded(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    for (const { fn } of events.error ?? []) fn("Hooks.#call", error, {});
    return console.error(error);
  }
}

function run(hook: string, { id, fn, once }: Hooked, data: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  return guarded(() => fn(...data));
}

export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: number | Listener): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  call(hook: string, ...data: unknown[]): boolean {
    return (events[hook] ?? []).every((hooked) => run(hook, hooked, data) !== false);
  },

  callAll(hook: string, ...data: unknown[]): true {
    for (const hooked of events[hook] ?? []) run(hook, hooked, data);
    return true;
  },
};
