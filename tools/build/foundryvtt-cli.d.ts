declare module "@foundryvtt/foundryvtt-cli" {
  interface CompileOptions<Entry> {
    yaml?: boolean;
    /** Changes the entry in place before it is stored. */
    transformEntry?: (entry: Entry) => Promise<void>;
  }

  export function compilePack<Entry>(source: string, database: string, options?: CompileOptions<Entry>): Promise<void>;
}
