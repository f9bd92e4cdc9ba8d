import { request } from "./connection.ts";

let offset = 0;

/** The server's clock, which counts from the world's launch. `sync` is answered after everything that the server has already sent. */
export const time = {
  get serverTime(): number {
    return Date.now() + offset;
  },
  async sync(): Promise<unknown> {
    const sent = Date.now();
    const serverTime = await request("time", null, (answer: number) => answer);
    offset = serverTime - (sent + Date.now()) / 2;
    return time;
  },
};
