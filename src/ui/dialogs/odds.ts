import { percent } from "../../play/phrase.ts";

type Tone = "success" | "mixed" | "failure";

export interface Chance {
  /** A language key. */
  label: string;
  figure: string;
  /** Outcomes with a tone sum to 1 and make up the bar; the others are parts of those. */
  tone?: Tone;
  share: number;
}

export function chance(outcome: string, share: number, tone?: Tone): Chance {
  return {
    label: `${tone ? "outcomes" : "dialogs.odds"}.${outcome}`,
    figure: percent(share),
    tone,
    share: share * 100,
  };
}
