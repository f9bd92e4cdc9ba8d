/** A seeded source of chance, so that a failure names a game that can be played again. */
export function seeded(seed) {
  let word = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    word = (word + 0x6d2b79f5) | 0;
    let mixed = Math.imul(word ^ (word >>> 15), 1 | word);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const whole = (min, max) => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    whole,
    odds: (chance) => next() < chance,
    pick: (list) => list[whole(0, list.length - 1)],
    list: (min, max, make) => Array.from({ length: whole(min, max) }, (_, index) => make(index)),
    dice: (counts, sides) => counts.map((length) => Array.from({ length }, () => whole(1, sides))),
  };
}

/** `THOROUGH=20 npx vitest run tests/records` plays twenty times as many random games. */
export const THOROUGH = Number(process.env.THOROUGH ?? 1);

/** Runs `play` on each of so many seeds. */
export function forSeeds(count, play) {
  for (let seed = 0; seed < count * THOROUGH; seed++) {
    try {
      play(seeded(seed), seed);
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

/** Counts the cases that a property met, to show that it had something to hold of. */
export function counter() {
  const counts = {};
  return { counts, add: (name) => (counts[name] = (counts[name] ?? 0) + 1) };
}
