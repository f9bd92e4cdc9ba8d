import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { Server } from "socket.io";
import type { Generation, WorldData } from "../shared/protocol.ts";
import { bundleClient } from "./bundle.ts";
import { Session } from "./session.ts";
import type { System } from "./system.ts";
import { World } from "./world.ts";

/** Chromium treats 127.0.0.1 as secure. Under this name it does not, like a table on plain HTTP. */
export const PLAIN_HOST = "table.test";
const SAVE_EVERY_MS = 500;

export interface ServerOptions {
  system: System;
  generation: Generation;
  port: number;
  worldFolder: string;
  /** The world to start with when the folder holds none. */
  newWorld: WorldData;
}

export interface Sandbox {
  port: number;
  session: Session;
  close: () => Promise<void>;
}

/** There are no passwords, so pages from other sites must not reach the world. */
function isOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const known = ["127.0.0.1", "localhost", PLAIN_HOST].includes(host.replace(/:\d+$/, ""));
  return known && (origin === undefined || origin === `http://${host}`);
}

/** The bundler puts a hash in each asset's name. */
function setHeaders(response: ServerResponse, path: string): void {
  response.setHeader("Cache-Control", path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache");
}

function serveFiles(client: string, { folder, manifest }: System): RequestListener {
  const prefix = `/systems/${manifest.id}/`;
  const serveClient = sirv(client, { setHeaders });
  const serveSystem = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (!request.url?.startsWith(prefix)) return serveClient(request, response);
    request.url = request.url.slice(prefix.length - 1);
    serveSystem(request, response);
  };
}

function readWorld(file: string): WorldData {
  try {
    return JSON.parse(readFileSync(file, "utf8")) as WorldData;
  } catch (cause) {
    throw new Error(`${file} cannot be read as a world: ${(cause as Error).message}`, { cause });
  }
}

export async function startServer({
  system,
  generation,
  port,
  worldFolder,
  newWorld,
}: ServerOptions): Promise<Sandbox> {
  const file = join(worldFolder, "world.json");
  const world = new World(system.manifest, existsSync(file) ? readWorld(file) : newWorld);
  let saving: NodeJS.Timeout | undefined;
  const save = (): void => {
    clearTimeout(saving);
    saving = undefined;
    mkdirSync(worldFolder, { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(world));
    renameSync(`${file}.new`, file);
  };
  const session = new Session(system, generation, world, () => (saving ??= setTimeout(save, SAVE_EVERY_MS)));

  const http = createServer(serveFiles(await bundleClient(), system));
  const io = new Server(http, {
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: 1e8,
    allowRequest: (request, decide) => decide(null, isOwnPage(request)),
  });
  io.on("connection", (socket) => {
    try {
      session.connect(socket);
    } catch (error) {
      socket.emit("refused", (error as Error).message);
    }
  });
  await once(http.listen(port, "127.0.0.1"), "listening");

  const close = async (): Promise<void> => {
    const closed = io.close();
    http.closeAllConnections();
    await closed;
    save();
  };
  return { port: (http.address() as AddressInfo).port, session, close };
}
