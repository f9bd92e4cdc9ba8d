import { t } from "../../host/text.ts";
import type { AttributeProcedure, Choices } from "../../play/terms.ts";
import { prompt } from "./dialog.ts";
import type { Difficulty } from "./opposition.ts";
import type { Roller } from "./part.ts";
import { drawRoll } from "./roll.ts";

/** The roll dialog for a seat on a card, which has already fixed the opposition and the visibility. */
export function promptChoices<P extends AttributeProcedure>(
  procedure: P,
  { difficulty, ...roller }: Roller & { difficulty: Difficulty },
  from: Element,
): Promise<Choices[P] | null> {
  return prompt<Choices[P]>(
    {
      key: ["answer", roller.actor.uuid, roller.attribute, difficulty],
      title: t(`procedures.${procedure}`),
      template: procedure,
      draw: (form) =>
        drawRoll(
          form,
          procedure,
          { ...roller, seated: true },
          { difficulty: difficulty ?? (roller.contest ? "concealed" : null) },
          (choices) => choices,
        ),
    },
    from,
  );
}
