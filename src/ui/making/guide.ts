import { isCharacter } from "../../models/items.ts";
import { attributeGamesInUse } from "../../models/procedures.ts";
import { isPresent } from "../../session/actors/actors.ts";
import { uisInUse } from "../procedures.ts";
import { inTurn } from "../sheets/in-turn.ts";
import { listsInUse } from "../sheets/listings.ts";
import { templatePath } from "../templates.ts";
import type { App } from "../windows.ts";
import { offeredItems, pickStep, togglePick } from "./picks.ts";
import { ratingSteps } from "./ratings.ts";
import type { Step } from "./step.ts";
import { wordsStep } from "./words.ts";

export const GUIDE_TEMPLATES = ["steps", "step", "ratings", "picks", "words"].map((name) =>
  templatePath(`making/${name}`),
);

/** Leads the player of a blank sheet through making a character. Every choice is stored at once, as any edit is. */
export class Guide {
  readonly #app: App;
  readonly #actor: Actor.Implementation;
  readonly #offer = offeredItems();
  #step: string | undefined;
  /** This user has worked in it, and has not merely looked. */
  #used = false;

  constructor(app: App, actor: Actor.Implementation) {
    this.#app = app;
    this.#actor = actor;
  }

  get isNeeded(): boolean {
    return isCharacter(this.#actor) && this.#actor.system.making;
  }

  async context(): Promise<object | undefined> {
    const steps = this.#steps();
    const step = this.#current(steps);
    const done = steps.every((one) => one.done);
    if (!step) return { done };
    return {
      done,
      open: steps.some(({ suggest }) => suggest),
      steps: steps.map((one, index) => ({ ...one, number: index + 1, current: one === step })),
      step: {
        ...step,
        ...(await step.view()),
        again: !step.suggest && !!step.suggestAgain,
        suggests: !!(step.suggest ?? step.suggestAgain),
        next: steps[steps.indexOf(step) + 1],
      },
    };
  }

  /** What a button with `data-action="guide"` does. */
  async act(button: HTMLElement): Promise<unknown> {
    const { does, step = "" } = button.dataset;
    if (does === "show") return this.#show(step);
    this.#used = does !== "resume";
    if (does === "finish" || does === "resume") return this.#actor.update({ system: { making: does === "resume" } });
    if (does === "pick") return togglePick(this.#actor, listsInUse(), button);
    // Waits for edits that are still being stored, so that no suggestion overwrites one.
    await inTurn(async () => {});
    const current = this.#current(this.#steps());
    if (does === "suggest") return (current?.suggest ?? current?.suggestAgain)?.();
    // One at a time, since the Effects follow the ratings.
    for (const one of this.#steps()) await one.suggest?.();
    return undefined;
  }

  /** Closing the sheet with every step done ends the guide, as Start playing does. */
  async close(): Promise<void> {
    const isDone = this.#used && this.isNeeded && this.#steps().every(({ done }) => done);
    this.#used = false;
    if (isDone && this.#actor.isOwner && isPresent(this.#actor))
      await this.#actor.update({ system: { making: false } });
  }

  markUsed(): void {
    this.#used = true;
  }

  #current(steps: Step[]): Step | undefined {
    const step = steps.find(({ id }) => id === this.#step) ?? steps.find(({ done }) => !done) ?? steps[0];
    this.#step = step?.id;
    return step;
  }

  #steps(): Step[] {
    const actor = this.#actor;
    if (!isCharacter(actor)) return [];
    return [
      ...attributeGamesInUse().flatMap((procedure) => ratingSteps(actor, procedure)),
      ...listsInUse().flatMap((list) => (list.picks ?? []).map((pick) => pickStep(actor, list, pick, this.#offer))),
      ...uisInUse()
        .filter(({ usesWords }) => usesWords)
        .map(({ id }) => wordsStep(actor, id)),
    ];
  }

  async #show(step: string): Promise<void> {
    this.#step = step;
    await this.#app.render();
    this.#app.element.querySelector<HTMLElement>(".ff-step-title")?.focus();
  }
}
