import type { AttributeProcedure, Choices } from "../../play/terms.ts";
import type { Form } from "./form.ts";
import type { Chance } from "./odds.ts";
import type { Opposition } from "./opposition.ts";

export interface Roller {
  actor: Actor.Implementation;
  attribute: string | null;
  rating: number;
  effect?: Item.Implementation;
  /** The roll answers a card, which has its own copies of the world's settings. */
  seated?: boolean;
  contest?: boolean;
  sides?: number;
  capped?: boolean;
}

/** What one procedure adds to the roll dialog. */
export type Part<P extends AttributeProcedure> = (
  form: Form,
  roller: Roller,
  opposition: Opposition,
) => {
  view: object;
  /** Left out when there is no number that this user may know. */
  odds?: Chance[];
  /** The card is for someone else to act on too, so it ignores the chat bar. */
  shared?: boolean;
  /** The dialog's buttons by language key, each with what it chooses. */
  ways: Record<string, Choices[P]>;
  /** Called once the roll is made. */
  remember?(): void;
};
