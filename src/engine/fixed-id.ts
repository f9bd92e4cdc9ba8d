/** A document id that every client works out alike from the same parts: their 64-bit FNV-1a hash. */
export function fixedId(...parts: string[]): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of JSON.stringify(parts))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}
