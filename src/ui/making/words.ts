import { phrase } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { WORDS } from "../../models/actor-models.ts";
import { edit } from "../sheets/edits.ts";
import { shuffled, type Step } from "./step.ts";

type Character = Actor.OfType<"character">;

const EXAMPLES = [1, 2, 3, 4];
const ICONS = { background: "route", motivated: "compass", loveOrSpite: "heart-crack" };

/** For the template "words". */
export function wordsOf({ system }: Character): object[] {
  return WORDS.map((id) => ({
    id,
    icon: ICONS[id],
    value: system.words[id],
    label: t(`making.words.${id}.label`),
    question: t(`making.words.${id}.question`),
  }));
}

export function wordsStep(actor: Character, procedure: string): Step {
  const blank = WORDS.filter((id) => !actor.system.words[id]);
  const fill = ({ system }: { system: Record<string, unknown> }): void => {
    const words = system.words as Record<string, string>;
    for (const id of WORDS) words[id] ||= t(`making.words.${id}.examples.${shuffled(EXAMPLES)[0]}`);
  };
  return {
    id: procedure,
    procedure,
    title: t(`sheet.procedures.${procedure}`),
    lead: [phrase("making.wordsLead")],
    status: blank.length ? t("making.left.words", { count: blank.length }) : t("making.done"),
    done: !blank.length,
    view: () => ({ words: wordsOf(actor) }),
    suggest: blank.length ? () => edit(actor, "system.words", fill) : null,
  };
}
