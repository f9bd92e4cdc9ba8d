/** This system's flags on a document. Any of them may be missing. */
export function flagsOf<Flags>({ flags }: { flags: object }): Partial<Flags> {
  return (flags as { fourfold?: Flags }).fourfold ?? {};
}
