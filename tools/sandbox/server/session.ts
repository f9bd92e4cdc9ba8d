import type { Socket } from "socket.io";
import { type Data, duplicate, mapValues } from "../shared/objects.ts";
import type { Generation, Reply, Snapshot, Source, Write, Written } from "../shared/protocol.ts";
import { Network } from "./network.ts";
import type { System } from "./system.ts";
import { readTemplate } from "./templates.ts";
import type { World } from "./world.ts";

interface Tab {
  socket: Socket;
  user: Source;
  send: (event: string, ...data: unknown[]) => void;
}

function indexOf(pack: Source[]): Source[] {
  return pack.map(({ _id, name, img, type, sort }) => ({ _id, name, img, type, sort }));
}

/** The connected browsers. Every one is sent every document, whoever it belongs to. */
export class Session {
  readonly network = new Network();
  /** Every write that a browser has had stored. */
  readonly writes: Written[] = [];
  /** To the second, as a world's `lastPlayed` is. */
  readonly #launched = new Date().toString();
  readonly #tabs = new Set<Tab>();

  constructor(
    readonly system: System,
    readonly generation: Generation,
    readonly world: World,
    private readonly onWrite: () => void,
  ) {}

  write(userId: string, write: Write, from?: Tab): Written {
    const written = this.world.write(userId, duplicate(write));
    this.network.traffic++;
    if (from) this.writes.push(written);
    for (const tab of this.#tabs) if (tab !== from) tab.send("written", written);
    this.onWrite();
    return written;
  }

  /** Drops one connection, or all of them. */
  drop(socketId?: string): void {
    for (const { socket } of this.#tabs) if ((socketId ?? socket.id) === socket.id) socket.disconnect(true);
  }

  connect(socket: Socket): void {
    const user = this.world.user(socket.handshake.auth.user);
    const from = String(user.name);
    const [inward, outward] = [this.network.lane(from), this.network.lane(from)];
    const tab: Tab = { socket, user, send: (event, ...data) => outward(() => socket.emit(event, ...data)) };
    const answer = <Request>(event: string, handle: (request: Request) => unknown): void => {
      socket.on(event, (request: Request, acknowledge: (reply: Reply<unknown>) => void) =>
        inward(() => {
          if (!socket.connected) return;
          try {
            const result = handle(request);
            outward(() => acknowledge({ result }));
          } catch (error) {
            outward(() => acknowledge({ error: (error as Error).message }));
          }
        }),
      );
    };
    answer("write", (write: Write) => this.write(user._id, write, tab));
    answer("pack", (name: string) => this.system.packs[name]);
    answer("template", (path: string) => readTemplate(this.system, path));
    answer("ping", () => null);
    answer("time", () => Date.now() - Date.parse(this.#launched));

    const { id, socket: relays } = this.system.manifest;
    socket.on(`system.${id}`, (data: unknown, options?: Data) =>
      inward(() => {
        if (!relays || !socket.connected) return;
        const deliver = (): void => this.#relay(tab, data, options?.recipients as string[] | undefined);
        if (this.network.interceptor) this.network.interceptor({ from, data }, deliver);
        else deliver();
      }),
    );

    socket.on("disconnect", () => {
      this.#tabs.delete(tab);
      this.#announce(user, false);
    });
    this.#announce(user, true);
    this.#tabs.add(tab);
    socket.emit("snapshot", this.#snapshot(user));
  }

  #relay(sender: Tab, data: unknown, recipients?: string[]): void {
    this.network.traffic++;
    for (const tab of this.#tabs) {
      if (tab === sender || recipients?.includes(tab.user._id) === false) continue;
      tab.send(`system.${this.system.manifest.id}`, data, sender.user._id);
    }
  }

  #activeUsers(): string[] {
    return [...this.#tabs].map((tab) => tab.user._id);
  }

  #announce(user: Source, active: boolean): void {
    if (this.#activeUsers().includes(user._id)) return;
    this.network.traffic++;
    for (const tab of this.#tabs) tab.send("presence", user._id, active);
  }

  #snapshot(user: Source): Snapshot {
    return {
      generation: this.generation,
      manifest: this.system.manifest,
      userId: user._id,
      activeUsers: this.#activeUsers(),
      lastPlayed: this.#launched,
      world: this.world.toJSON(),
      packIndexes: mapValues(this.system.packs, indexOf),
    };
  }
}
