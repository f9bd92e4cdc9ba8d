import { percent } from "../../engine/text/phrase.ts";

type Tone = "success" | "mixed" | "failure";

export interface ChanceView {
  /** A language key. */
  label: string;
  figure: string;
  /** Outcomes with a tone sum to 1 and make up the bar; the others are parts of those. */
  tone?: Tone;
  share: number;
}

export function chanceOf(outcome: string, share: number, tone?: Tone): ChanceView {
  return {
    label: `${tone ? "outcomes" : "dialogs.odds"}.${outcome}`,
    figure: percent(share),
    tone,
    share: share * 100,
  };
}
