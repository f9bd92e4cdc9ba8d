import { setTimeout as sleep } from "node:timers/promises";

export interface Relayed {
  /** The sender's name. */
  from: string;
  data: unknown;
}

/** Decides the fate of a message on the system's socket: call `deliver` now, later, twice or never. */
export type Interceptor = (message: Relayed, deliver: () => void) => void;

/** What lies between the server and the browsers. Tests make it slow or unreliable. */
export class Network {
  /** Milliseconds each way, by user name. */
  readonly delays = new Map<string, number>();
  interceptor: Interceptor | undefined;
  /** Counts writes and relayed messages, so that a test can tell when they have stopped. */
  traffic = 0;

  /** One direction of one connection. It keeps messages in order, as a WebSocket does. */
  lane(userName: string): (deliver: () => void) => void {
    let last = Promise.resolve();
    return (deliver) => {
      const delay = this.delays.get(userName);
      const due = delay ? sleep(delay) : undefined;
      last = last.then(() => due).then(deliver);
    };
  }
}
