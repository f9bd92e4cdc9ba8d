import { phrase } from "../phrase.ts";
import { byGM, type Procedure, ruleMaker } from "../procedure.ts";
import { addFacts } from "../facts.ts";
import { fields, flag, oneOf, orNull, text, whole } from "../shape.ts";
import { COMMITMENTS } from "../terms.ts";
import { type Assessment, assessmentForm, assessmentLines, isAssessment } from "./assessment.ts";

interface AssessSeat {
  assessment: Assessment | null;
}

export const ASSESS_MINUTES = { min: 0, max: 100_000 };

export const ASSESS: Procedure<"assess", AssessSeat> = {
  terms: fields({
    commitment: oneOf(COMMITMENTS),
    minutes: whole(ASSESS_MINUTES),
    living: flag,
    qualities: text,
    gear: orNull(text),
  }),
  moves: {
    assess: ruleMaker<"assess", AssessSeat>()(isAssessment, {
      open: ({ now }) => !now.assessment,
      may: byGM,
      apply: (_, assessment) => ({ assessment }),
      line: ({ viewer }, _, { move }) => (viewer.reader ? phrase("assess.history", { who: move.who }) : null),
    }),
  },
  outcomes: [],
  start: () => ({ assessment: null }),
  thrown: () => "",
  outcome: () => null,
  awaiting: ({ now }) => (now.assessment ? null : { step: phrase("steps.answer"), gm: true }),
  view(scene) {
    const { at } = scene;
    const { commitment, minutes } = at.terms;
    addFacts(scene, at.rating, null);
    if (at.sight.reason)
      scene.facts.push(phrase(`assess.commitments.${commitment}`), phrase("assess.offered", { minutes }));
    if (scene.can("assess")) scene.pin(phrase("procedures.assess"), () => assessmentForm(scene, at.rating, at.terms));
    if (at.now.assessment && at.sight.outcome) {
      const [headline = null, ...rest] = assessmentLines(at.now.assessment);
      scene.headline = headline;
      scene.remarks.push(...rest);
    }
    return null;
  },
};
