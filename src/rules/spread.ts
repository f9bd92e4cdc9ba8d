/** Counts the ways in which a pool reaches each Result, without visiting its up to 12^12 rolls. */

/** `ways[i]` rolls give the Result `lowest + i`. */
export interface Spread {
  lowest: number;
  ways: number[];
}

type Pool = Record<"rank" | "focus" | "burden", number>;

/** Entry `i` is how many rolls of `count` dice have `i + 1` as their highest face. */
function highest(count: number, sides: number): number[] {
  return Array.from({ length: sides }, (_, below) => (below + 1) ** count - below ** count);
}

function difference(rank: number, focus: number[], burden: number[]): Spread {
  const top = burden.length - 1;
  const ways = Array<number>(focus.length + top).fill(0);
  focus.forEach((whites, white) => burden.forEach((blacks, black) => (ways[top + white - black]! += whites * blacks)));
  return { lowest: rank - top, ways };
}

/** The highest FOCUS die less the lowest BURDEN die. */
export function bestSpread({ rank, focus, burden }: Pool, sides: number): Spread {
  return difference(rank, highest(focus, sides), highest(burden, sides).reverse());
}

/** The highest FOCUS die less the highest BURDEN die, the only one that brings no Waste. */
export function cleanSpread({ rank, focus, burden }: Pool, sides: number): Spread {
  return difference(rank, highest(focus, sides), highest(burden, sides));
}

export function contest(own: Spread, theirs: Spread): Record<"win" | "match" | "fail", number> {
  let [win, match, fail] = [0, 0, 0];
  own.ways.forEach((ownWays, i) =>
    theirs.ways.forEach((theirWays, j) => {
      const margin = own.lowest + i - (theirs.lowest + j);
      const ways = ownWays * theirWays;
      if (margin > 0) win += ways;
      else if (margin < 0) fail += ways;
      else match += ways;
    }),
  );
  // Two full pools pass 2^53 ways. Dividing by the rounded sum keeps a certainty at exactly 1.
  const all = win + match + fail;
  return { win: win / all, match: match / all, fail: fail / all };
}
