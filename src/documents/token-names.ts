import { goesBy, placedTokens, TOKEN_NUMBER } from "../session/actors/names.ts";

/** Renames the tokens that had the actor's name. "Wolf (2)" keeps its number, unless that token's own actor was renamed. */
export async function renameTokens(actor: Actor.Implementation, formerName: string): Promise<void> {
  const following = placedTokens(actor).filter(
    (token) => token.actor?.name === actor.name && goesBy(token.name, formerName),
  );
  for (const [scene, tokens] of Map.groupBy(following, ({ parent }) => parent)) {
    const updates = tokens.map(({ id, name }) => {
      const number = actor.isToken ? "" : (TOKEN_NUMBER.exec(name)?.[0] ?? "");
      return { _id: id, name: actor.name + number };
    });
    await scene?.updateEmbeddedDocuments("Token", updates);
  }
}
