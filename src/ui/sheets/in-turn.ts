import { createQueue } from "../../host/queue.ts";

/** Foundry replaces a list whole, so each edit must start from what the one before it left. */
export const inTurn = createQueue();
