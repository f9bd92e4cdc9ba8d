/** Every roll of two dice of one size, all equally likely. */
export function pairs(sides: number): [number, number][] {
  return Array.from({ length: sides ** 2 }, (_, roll) => [Math.floor(roll / sides) + 1, (roll % sides) + 1]);
}

/** The share of equally likely cases in which something holds. */
export function chance<T>(cases: readonly T[], holds: (entry: T) => boolean): number {
  return cases.filter(holds).length / cases.length;
}
