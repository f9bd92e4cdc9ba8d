import { namesOfListed } from "../../engine/text/attribute-list.ts";
import type { Vocabulary } from "../../engine/text/command.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { allTokens } from "../../host/scenes.ts";
import { t } from "../../host/text.ts";
import { worldAttributes } from "../../models/attribute-lists.ts";
import { gameOf } from "../../models/procedures.ts";

interface StoredItem {
  name?: string;
  type?: string;
  system?: { procedure?: string };
}

/** As stored, because asking an unlinked token for its actor makes Foundry build one. */
function storedItems(): StoredItem[] {
  const holders: unknown[] = [
    ...game.actors.map(({ _source }) => _source),
    ...allTokens().map(({ _source }) => _source.delta),
  ];
  return holders.flatMap((holder) => (holder as { items?: StoredItem[] } | null)?.items ?? []);
}

/** Those of the world's actors and tokens, and those in its list, by any name that they have had. */
function attributeKeys(procedure: string): Set<string> {
  const starting = worldAttributes(procedure).flatMap(namesOfListed);
  const held = storedItems().filter(({ type, system }) => type === "attribute" && system?.procedure === procedure);
  const names = new Set([...starting, ...held.flatMap(({ name }) => name ?? [])]);
  return new Set([...names].map(nameKey));
}

export function vocabularyOf(procedure: string): Vocabulary {
  let keys: Set<string> | undefined;
  const isAttribute = (name: string): boolean => {
    keys ??= attributeKeys(gameOf(procedure));
    return keys.has(nameKey(name));
  };
  return { procedure, isAttribute, translate: t };
}
