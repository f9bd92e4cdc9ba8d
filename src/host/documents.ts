/** A document that is stored, and so has an id. */
export interface Identified {
  id: string;
  uuid: string;
}

/**
 * What a UUID names, or null. Foundry throws for a path through a token's own actor once that token has been linked,
 * and a card may hold such a path for ever.
 */
export function documentAt(uuid: string | null | undefined): unknown {
  try {
    return uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : null;
  } catch {
    return null;
  }
}
