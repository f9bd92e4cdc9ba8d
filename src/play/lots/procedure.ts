import { phrase } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import { SCALES } from "../scales.ts";
import { fields, flag, oneOf } from "../shape.ts";
import { CHECKS } from "../terms.ts";
import { type LotsSeat, resolutionOf } from "./casting.ts";
import { LOTS_MOVES } from "./moves.ts";
import { lotsView } from "./view.ts";

export const LOTS: Procedure<"lots", LotsSeat> = {
  terms: fields({ check: oneOf(CHECKS), d12: flag }),
  moves: LOTS_MOVES,
  outcomes: ["success", "failure", "stalled"],
  scales: SCALES.lots,
  correction: {
    label: phrase("lots.check"),
    options: () => CHECKS.map((value) => ({ value, label: phrase(`lots.checks.${value}`) })),
  },
  stub: true,
  start: () => ({
    telling: null,
    replaced: null,
    blotted: false,
    written: [],
    writings: 0,
    offered: false,
    assessment: null,
  }),
  opening: () => ({ kind: "roll", throws: [1, 1] }),
  // A Blot-out leaves no dice to overrule.
  thrown: ({ now }) => (now.blotted ? "" : (now.telling?.key ?? "")),
  outcome: (place) => resolutionOf(place)?.outcome ?? null,
  awaiting({ now }) {
    if (!now.telling) return { step: phrase("steps.cast") };
    return now.written.some(({ verdict }) => !verdict) ? { step: phrase("steps.judge"), gm: true } : null;
  },
  view: lotsView,
};
