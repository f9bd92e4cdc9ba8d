import { z } from "zod";

const text = z.string().trim().min(1);
const id = z.string().regex(/^[a-z]+(-[a-z]+)*$/);
const path = z.string().regex(/^[\w-]+([./][\w-]+)*$/);
const generation = z.string().regex(/^\d+(\.\d+)?$/);

const subType = z.strictObject({ htmlFields: z.array(text), gmOnlyFields: z.array(text) }).partial();

const pack = z.strictObject({
  name: id,
  label: text,
  type: z.enum(["Actor", "Adventure", "Cards", "Item", "JournalEntry", "Macro", "Playlist", "RollTable", "Scene"]),
  path,
  system: id,
  banner: text.optional(),
  flags: z.object({}).optional(),
  // Left out, it lets players browse the pack.
  ownership: z.partialRecord(
    z.enum(["PLAYER", "TRUSTED", "ASSISTANT", "GAMEMASTER"]),
    z.enum(["NONE", "LIMITED", "OBSERVER", "OWNER"]),
  ),
});

const packFolder = z.strictObject({
  name: text,
  sorting: z.enum(["a", "m"]),
  color: text.optional(),
  packs: z.array(id),
  folders: z.lazy(() => z.array(packFolder)).optional(),
});

/** What generations 13 and 14 both accept. Strict, since Foundry passes over a misspelt key. */
export const manifestSchema = z.strictObject({
  id,
  title: text,
  description: text,
  version: z.string().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/),
  license: path,
  background: path,
  media: z.array(z.strictObject({ type: z.literal("setup"), url: path, thumbnail: path })),
  compatibility: z.strictObject({ minimum: generation, verified: generation, maximum: generation }).partial(),
  esmodules: z.array(path).min(1),
  styles: z.array(z.strictObject({ src: path, layer: text.nullish() })),
  languages: z.array(z.strictObject({ lang: text, name: text, path })),
  documentTypes: z.partialRecord(z.enum(["Actor", "Item", "ActiveEffect", "ChatMessage"]), z.record(id, subType)),
  packs: z.array(pack),
  packFolders: z.array(packFolder),
  // Without it, messages between clients are dropped in silence.
  socket: z.literal(true),
  initiative: text,
  grid: z.strictObject({ distance: z.number().positive(), units: z.string() }),
});
