/** The number that Foundry gives each token of a kind, as in "Ghoul (2)". */
const NUMBER = / \(\d+\)$/;

/** A token that goes by its actor's name, or by some words of it, follows a rename. Any other name is a disguise. */
export function goesBy(tokenName: string, actorName: string): boolean {
  return ` ${actorName} `.includes(` ${tokenName.replace(NUMBER, "")} `);
}

/** Tokens of a kind keep their numbers. One that is renamed on its own sheet needs none. */
export async function renameTokens(actor: Actor.Implementation, formerName: string): Promise<void> {
  const following = actor
    .getDependentTokens()
    .filter((token) => token.id && token.actor?.name === actor.name && goesBy(token.name, formerName));
  for (const [scene, tokens] of Map.groupBy(following, ({ parent }) => parent)) {
    const updates = tokens.map(({ id, name }) => {
      const number = actor.isToken ? "" : (NUMBER.exec(name)?.[0] ?? "");
      return { _id: id, name: actor.name + number };
    });
    await scene?.updateEmbeddedDocuments("Token", updates);
  }
}
