import type { Range } from "../rules/checks.ts";

/**
 * Shares `total` among `count` numbers, highest first, in even steps that are as wide as the range allows. A total that
 * the range cannot reach is met as nearly as it can be.
 */
export function evenSpread(count: number, total: number, { min, max }: Range): number[] {
  const mean = Math.min(Math.max(total / count, min), max);
  const reach = Math.min(max - mean, mean - min);
  // Rounding the running sum, and not each number, keeps the total. The 1e-9 rounds halves alike, and `+ 0` mends a -0.
  const sumOfFirst = (first: number): number =>
    Math.round(first * mean + (count > 1 ? (reach * first * (count - first)) / (count - 1) : 0) + 1e-9);
  return Array.from({ length: count }, (_, index) => sumOfFirst(index + 1) - sumOfFirst(index) + 0).sort(
    (a, b) => b - a,
  );
}
