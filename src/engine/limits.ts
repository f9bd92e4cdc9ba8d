export const LIMITS = {
  seats: 50,
  /** On one seat. */
  moves: 500,
  /** Characters in a text that goes on a card. */
  text: 2000,
  /** Bytes in a socket message. */
  message: 64_000,
  /** Features or bonus Effects of one Effect. */
  features: 12,
  /** Modifiers on one Task, or situational lines in one muster. */
  lines: 40,
  /** Attributes that one request offers. */
  choices: 6,
  /** Points in one ledger entry. */
  points: 9999,
  /** The most Portents that a move costs. */
  price: 3,
} as const;
