import type { ProcedureUi } from "../ui/procedures.ts";

/** A call of the API. Macros can pass anything. */
export type ApiCall = (...given: unknown[]) => Promise<unknown>;

/** What a procedure adds to `game.system.api`. */
export interface ProcedureApi<Choices extends object = object> extends ProcedureUi<Choices> {
  api: {
    /** `api.roll.<id>`. */
    roll?: ApiCall;
    /** Calls at the top level, by name. */
    calls?: Record<string, ApiCall>;
    /** The arguments of `api.request` that only it reads, and how. */
    request?: { names: string[]; read(given: Record<string, unknown>): Partial<Choices> };
  };
}
