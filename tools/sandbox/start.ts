import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { ROOT } from "./server/bundle.ts";
import { newWorld } from "./server/new-world.ts";
import { startServer } from "./server/server.ts";
import { loadSystem } from "./server/system.ts";

const USAGE = "Usage: npm start -- [--port N] [--generation 13|14] [--world DIR] [--no-open]";

async function start(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      generation: { type: "string", default: "14" },
      world: { type: "string", default: join(ROOT, ".sandbox/world") },
      "no-open": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(USAGE);
  const [port, generation] = [Number(values.port), Number(values.generation)];
  if (!/^\d+$/.test(values.port) || port > 65535) throw new Error(`--port must be 0 to 65535, not "${values.port}".`);
  if (generation !== 13 && generation !== 14) {
    throw new Error(`--generation must be 13 or 14, not "${values.generation}".`);
  }

  const system = await loadSystem(join(ROOT, "dist"));
  const worldFolder = resolve(values.world);
  const sandbox = await startServer({ system, generation, port, worldFolder, newWorld: newWorld(system.packs) });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void sandbox.close());

  const url = `http://127.0.0.1:${sandbox.port}/`;
  console.log(`${system.manifest.title} in the sandbox, as generation ${generation}: ${url}`);
  console.log(`The world is kept in ${worldFolder}. Ctrl+C stops the server.`);
  if (!values["no-open"]) await open(url);
}

try {
  await start();
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  console.error(code === "EADDRINUSE" ? "That port is in use. Choose another with --port." : message);
  console.error(USAGE);
  process.exitCode = 1;
}
