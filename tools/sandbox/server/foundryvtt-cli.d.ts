declare module "@foundryvtt/foundryvtt-cli" {
  interface ExtractOptions {
    /** Returning false writes no file for the entry. */
    transformEntry: (entry: object) => false;
  }

  export function extractPack(database: string, folder: string, options: ExtractOptions): Promise<void>;
}
