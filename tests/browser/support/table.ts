import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { ROOT } from "../../../tools/sandbox/server/bundle.ts";
import type { Interceptor } from "../../../tools/sandbox/server/network.ts";
import { GAMEMASTER_ID, newWorld, tokenFor } from "../../../tools/sandbox/server/new-world.ts";
import { PLAIN_HOST, type Sandbox, type ServerOptions, startServer } from "../../../tools/sandbox/server/server.ts";
import { loadSystem, type System } from "../../../tools/sandbox/server/system.ts";
import { type Data, randomID } from "../../../tools/sandbox/shared/objects.ts";
import {
  type DocumentName,
  type Generation,
  OWNERSHIP,
  SCENE_ID,
  USER_ROLES,
} from "../../../tools/sandbox/shared/protocol.ts";
import { installDiceSoNice } from "./dice-so-nice.ts";

export interface TableOptions {
  generation?: Generation;
  /** Starts with the sample characters, NPCs and their tokens. */
  party?: boolean;
  /** Leaves the world as the system first meets it, so the welcome window opens. Without `party`, it has no scene. */
  firstStart?: boolean;
  /** A folder to load the world from and keep it in. */
  worldFolder?: string;
  /** The built system to load, in place of `dist`. */
  systemFolder?: string;
  /** World settings of the system, by key. */
  settings?: Data;
  diceSoNice?: boolean;
}

interface ActorData extends Data {
  name: string;
  /** User names. The first owner with no character is assigned this one. */
  owners?: string[];
  observers?: string[];
}

let built: Promise<System> | undefined;

/** Chromium draws a tab behind another once a second, and each click there waits for two frames. */
async function newWindow(context: BrowserContext): Promise<Page> {
  const [first] = context.pages();
  if (!first) return context.newPage();
  const session = await context.newCDPSession(first);
  const { browserContextId } = (await session.send("Target.getTargetInfo")).targetInfo;
  const browser = await context.browser()!.newBrowserCDPSession();
  const url = `about:blank#${randomID()}`;
  const [page] = await Promise.all([
    context.waitForEvent("page", (opened) => opened.url() === url),
    browser.send("Target.createTarget", { url, newWindow: true, browserContextId }),
  ]);
  await Promise.all([session.detach(), browser.detach()]);
  return page;
}

/** One world, its server, and the tabs that have joined it. */
export class Table {
  /** Uncaught errors, console errors and our own warnings, from every tab. */
  readonly errors: string[] = [];
  readonly #tabs = new Set<Page>();
  readonly #context: BrowserContext;
  readonly #server: ServerOptions;
  readonly #scratch: string;
  #sandbox: Sandbox;

  private constructor(context: BrowserContext, server: ServerOptions, sandbox: Sandbox, scratch: string) {
    this.#context = context;
    this.#server = server;
    this.#sandbox = sandbox;
    this.#scratch = scratch;
    context.on("weberror", (event) => this.errors.push(event.error().stack ?? event.error().message));
    context.on("console", (message) => {
      const isOurs = message.type() === "warning" && message.text().startsWith("Fourfold |");
      if (message.type() === "error" || isOurs) this.errors.push(`${message.text()} (${message.location().url})`);
    });
  }

  static async open(context: BrowserContext, options: TableOptions = {}): Promise<Table> {
    const { generation = 14, systemFolder } = options;
    const system = await (systemFolder ? loadSystem(systemFolder) : (built ??= loadSystem(join(ROOT, "dist"))));
    const settings = Object.entries({ ...(!options.firstStart && { welcomed: true }), ...options.settings });
    const Setting = settings.map(([key, value]) => ({
      _id: randomID(),
      key: `${system.manifest.id}.${key}`,
      value: JSON.stringify(value),
    }));
    const scratch = await mkdtemp(join(tmpdir(), "sandbox-world-"));
    const world = { ...newWorld(options.party ? system.packs : {}), Setting };
    if (options.firstStart && !options.party) world.Scene = [];
    const server = { system, generation, port: 0, worldFolder: options.worldFolder ?? scratch, newWorld: world };
    if (options.diceSoNice) await context.addInitScript(installDiceSoNice);
    return new Table(context, server, await startServer(server), scratch);
  }

  get generation() {
    return this.#server.generation;
  }

  get url() {
    return `http://${PLAIN_HOST}:${this.#sandbox.port}`;
  }

  /** Every write that a tab has had stored. Set its length to 0 to start counting. */
  get writes() {
    return this.#sandbox.session.writes;
  }

  /** Opens a new tab as this user and waits until the game is ready. */
  async join(user: string): Promise<Page> {
    const page = await newWindow(this.#context);
    this.#tabs.add(page);
    page.on("close", () => this.#tabs.delete(page));
    await page.goto(`${this.url}/game?user=${encodeURIComponent(user)}`);
    await this.#ready(page);
    return page;
  }

  async reload(page: Page): Promise<void> {
    await page.reload();
    await this.#ready(page);
  }

  /** Cuts the tab off and leaves it open. What it was waiting for never comes. `reload` brings it back. */
  async disconnect(page: Page): Promise<void> {
    const id = await page.evaluate(() => game.socket.id);
    if (id) this.#sandbox.session.drop(id);
    await page.waitForFunction(() => !game.socket.connected);
  }

  /** Stops a tab's scripts with its socket open, as a sleeping laptop does. The function returned wakes it. */
  async freeze(page: Page): Promise<() => Promise<void>> {
    const session = await this.#context.newCDPSession(page);
    await session.send("Debugger.enable");
    const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
    const resumed = session.send("Runtime.evaluate", { expression: "debugger" });
    await paused;
    this.#tabs.delete(page);
    return async () => {
      await session.send("Debugger.resume");
      await resumed;
      await session.detach();
      this.#tabs.add(page);
    };
  }

  /** Makes a tab's timers of 1 to 3 seconds ten times as long, so that a move which a test holds is not given up on. */
  async waitForKeepers(page: Page): Promise<void> {
    await page.evaluate(() => {
      const setTimer = setTimeout.bind(window);
      window.setTimeout = (job, delay) => setTimer(job, delay > 1000 && delay < 3000 ? delay * 10 : delay);
    });
  }

  async leave(page: Page): Promise<void> {
    await this.disconnect(page);
    await page.close();
    await this.settle();
  }

  /** Stops the server, starts another from what is on disk, and reloads every tab. */
  async restart(): Promise<void> {
    this.#sandbox.session.drop();
    await this.#sandbox.close();
    this.#sandbox = await startServer({ ...this.#server, port: this.#sandbox.port });
    for (const page of this.#tabs) await this.reload(page);
  }

  /** Waits until nothing is on the wire and no tab is writing or drawing. It does not wait for the system's timers. */
  async settle(): Promise<void> {
    const { network } = this.#sandbox.session;
    const flush = async () => {
      if (!globalThis.game?.ready) return;
      await sandbox.idle();
      if (game.socket.connected) await game.socket.emitWithAck("ping", null).catch(() => undefined);
      await sandbox.idle();
    };
    for (let quiet = 0; quiet < 2;) {
      const before = network.traffic;
      await Promise.all([...this.#tabs].map((page) => page.evaluate(flush)));
      quiet = network.traffic === before ? quiet + 1 : 0;
    }
  }

  /** Delays everything to and from a user, by this many milliseconds each way. */
  delay(user: string, milliseconds: number): void {
    this.#sandbox.session.network.delays.set(user, milliseconds);
  }

  /** Takes over delivery on the system's socket. With no argument, gives it back. */
  intercept(interceptor?: Interceptor): void {
    this.#sandbox.session.network.interceptor = interceptor;
  }

  /** Holds every socket message from now on. `release` delivers them and stops holding. */
  hold() {
    const held: { from: string; data: unknown; deliver: () => void }[] = [];
    this.intercept((message, deliver) => held.push({ ...message, deliver }));
    const release = () => {
      this.intercept();
      for (const { deliver } of held.splice(0)) deliver();
    };
    return { held, release };
  }

  userId(name: string): string {
    return this.#sandbox.session.world.user(name)._id;
  }

  /** The documents as the server has them. */
  stored(documentName: DocumentName) {
    return structuredClone(this.#sandbox.session.world.all(documentName));
  }

  /** Stores documents as given, without `_preCreate`, and tells every tab. Returns their ids. */
  async seed(documentName: DocumentName, data: Data[], parentUuid: string | null = null): Promise<string[]> {
    const write = { action: "create" as const, documentName, parentUuid, data, options: { keepId: true } };
    const written = this.#sandbox.session.write(GAMEMASTER_ID, write);
    await this.settle();
    return written.data.map(({ _id }) => _id);
  }

  async createUser(name: string, role: keyof typeof USER_ROLES = "PLAYER"): Promise<string> {
    return (await this.seed("User", [{ name, role: USER_ROLES[role] }]))[0]!;
  }

  /** Seeds an actor with exactly the items given. Returns its UUID. */
  async createActor({ owners = [], observers = [], type = "character", ...data }: ActorData): Promise<string> {
    const ownership = Object.fromEntries([
      ...observers.map((name) => [this.userId(name), OWNERSHIP.OBSERVER]),
      ...owners.map((name) => [this.userId(name), OWNERSHIP.OWNER]),
    ]);
    const prototypeToken = { name: data.name, actorLink: type === "character" };
    const [id] = await this.seed("Actor", [{ type, ownership, prototypeToken, ...data }]);
    const { session } = this.#sandbox;
    const player = owners.map((name) => session.world.user(name)).find((user) => !user.character);
    if (player) {
      const update = { action: "update", documentName: "User", parentUuid: null, options: {} } as const;
      session.write(GAMEMASTER_ID, { ...update, data: [{ _id: player._id, character: id }] });
      await this.settle();
    }
    return `Actor.${id}`;
  }

  /** Places a token from the actor's prototype. `actorUuid` is that of the token's own actor if it is unlinked. */
  async createToken(actorUuid: string, changes: Data = {}) {
    const actor = this.stored("Actor").find(({ _id }) => `Actor.${_id}` === actorUuid)!;
    const token = tokenFor(actor, changes);
    if (!this.stored("Scene").length) await this.seed("Scene", newWorld().Scene!);
    await this.seed("Token", [token], `Scene.${SCENE_ID}`);
    const uuid = `Scene.${SCENE_ID}.Token.${token._id}`;
    return { id: token._id, uuid, actorUuid: token.actorLink ? actorUuid : `${uuid}.${actorUuid}` };
  }

  /** Seeds messages: plain ones, or copies of the one given. Quickest before anyone joins. */
  async seedMessages(count: number, message: Data = { content: "Hello." }): Promise<void> {
    const first = Date.now() - count;
    const copy = (_: unknown, index: number) => ({
      author: GAMEMASTER_ID,
      ...message,
      _id: null,
      timestamp: first + index,
    });
    await this.seed("ChatMessage", Array.from({ length: count }, copy));
  }

  /** Removes the errors that a test means to cause, and returns them. */
  takeErrors(pattern: RegExp): string[] {
    const all = this.errors.splice(0);
    this.errors.push(...all.filter((error) => !pattern.test(error)));
    return all.filter((error) => pattern.test(error));
  }

  async close(): Promise<void> {
    await Promise.all(this.#context.pages().map((page) => page.close()));
    await this.#sandbox.close();
    await rm(this.#scratch, { recursive: true });
  }

  async #ready(page: Page): Promise<void> {
    try {
      await page.waitForFunction(() => globalThis.game?.ready, null, { polling: 20, timeout: 30_000 });
    } catch (cause) {
      throw new Error(`The game did not start.\n${this.errors.join("\n")}`, { cause });
    }
    await this.settle();
  }
}
