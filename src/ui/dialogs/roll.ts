import { t } from "../../host/text.ts";
import { figure } from "../../play/phrase.ts";
import type { AttributeProcedure, Choices } from "../../play/terms.ts";
import type { Drawing } from "./dialog.ts";
import type { Form } from "./form.ts";
import { lotsPart } from "./lots.ts";
import type { Opposition } from "./opposition.ts";
import type { Part, Roller } from "./part.ts";
import { poolPart } from "./pool.ts";
import { taskPart } from "./task.ts";

const PARTS: { [P in AttributeProcedure]: Part<P> } = { pool: poolPart, lots: lotsPart, task: taskPart };

/** The dialog for rolling an attribute, around its procedure's part. `finish` is what its buttons do. */
export function drawRoll<P extends AttributeProcedure, Result>(
  form: Form,
  procedure: P,
  roller: Roller,
  opposition: Opposition,
  finish: (choices: Choices[P]) => Result | Promise<Result>,
): Drawing<Result> & { shared?: boolean } {
  const { actor, attribute, rating } = roller;
  const { difficulty } = opposition;
  const { view, odds, shared, ways, remember } = PARTS[procedure](form, roller, opposition);
  const scale = t(`ratings.${procedure}`);
  const heading = {
    badge: figure(rating),
    name: attribute ?? t("dialogs.fallback", { scale }),
    detail: t(`dialogs.${procedure}.detail`, {
      actor: actor.name,
      scale,
      rating: figure(rating),
      level: { key: `task.levels.${rating}` },
    }),
  };
  return {
    view: {
      ...view,
      heading,
      procedure,
      shared,
      difficulty: typeof difficulty === "number" && figure(difficulty),
      odds: form.valid && odds,
      noOdds: !form.valid
        ? "dialogs.odds.unfinished"
        : difficulty === "concealed"
          ? "dialogs.odds.concealed"
          : `dialogs.${procedure}.unopposed`,
    },
    shared,
    buttons: Object.entries(ways).map(([label, choices]) => ({
      label,
      async run(): Promise<Result> {
        const result = await finish(choices);
        remember?.();
        return result;
      },
    })),
  };
}
