import { awaitedAt, titleOf } from "./awaited.ts";
import type { Viewer } from "./concealment.ts";
import { addCardTools, addSeatTools, addUndo } from "./gm-tools.ts";
import { historyOf, type Line, lineOf } from "./history.ts";
import { figure, type Phrase, phrase } from "./phrase.ts";
import { glanceAt, outcomeSeen, overruling, placeOf, placesOf } from "./place.ts";
import { byGM, type Glance, type State } from "./procedure.ts";
import { RULINGS } from "./record.ts";
import { type Act, type Button, type Draft, type Form, Scene } from "./scene.ts";
import type { Kind } from "./terms.ts";

const GOOD = { tone: "success", icon: "circle-check" };
const BAD = { tone: "failure", icon: "circle-xmark" };
const MIXED = { tone: "mixed", icon: "scale-balanced" };
const LOOKS: Record<string, typeof GOOD> = {
  win: GOOD,
  success: GOOD,
  fail: BAD,
  failure: BAD,
  stalled: { ...MIXED, icon: "circle-pause" },
};

export interface SeatView {
  name: string;
  facts: Phrase[];
  /** What the kind's own template draws. */
  body: object | null;
  verdict: { tone: string; icon?: string; word: Phrase; beside: Phrase | null; tentative?: boolean } | null;
  remarks: Phrase[];
  waiting: Phrase | null;
  buttons: Button[];
  asides: Button[];
  tools: Button[];
  forms: Form[];
}

/** All that a template is given. Nothing in it depends on what the viewer may not know. */
export interface CardView {
  /** Null for a hidden card that does not even tell its procedure. */
  kind: Kind | null;
  title: Phrase;
  asked: boolean;
  note: string;
  /** Several seats, so each is named. */
  shared: boolean;
  seats: SeatView[];
  tally: Phrase[];
  ranking: { place: number; name: string; score: string }[];
  history: Line[];
  latest: Phrase | null;
  /** The GM's switch for their tools, and the tools for the card as a whole. */
  toolbox: Button | null;
  tools: Button[];
}

function verdictOf({ at, headline, preview }: Scene): SeatView["verdict"] {
  const outcome = preview ?? outcomeSeen(at);
  if (!outcome) return headline && { tone: "plain", word: headline, beside: null };
  const beside = overruling(at) && at.sight.reason ? phrase("card.overruled") : headline;
  return { ...(LOOKS[outcome] ?? MIXED), word: phrase(`outcomes.${outcome}`), beside, tentative: !!preview };
}

function waitingOf(at: Glance): Phrase | null {
  const last = at.state.seats[at.index]?.standing.at(-1);
  if (at.skipped && last && lineOf(at, last)) return phrase("card.skipped");
  const awaited = awaitedAt(at);
  if (!awaited) return null;
  const mine = awaited.actor === null ? at.viewer.gm : at.plays && !at.proxy;
  return mine ? null : phrase("card.waiting", { name: awaited.name, step: awaited.step });
}

function seatView(scene: Scene, toolsOpen: boolean): SeatView {
  const { at, facts, remarks, buttons, asides, tools, forms } = scene;
  const body = at.state.procedure.view(scene);
  addUndo(scene);
  if (toolsOpen) addSeatTools(scene);
  return {
    name: at.sight.name ? at.seat.name : "",
    facts,
    body,
    verdict: verdictOf(scene),
    remarks,
    waiting: waitingOf(at),
    buttons,
    asides,
    tools: toolsOpen ? tools : [],
    forms,
  };
}

function tallyOf(glances: Glance[]): Phrase[] {
  const outcomes = glances.map(outcomeSeen);
  return [...new Set(outcomes)]
    .filter((outcome) => outcome !== null)
    .sort()
    .reverse()
    .map((outcome) => {
      const count = outcomes.filter((other) => other === outcome).length;
      return phrase("card.tally", { count, of: glances.length, outcome: phrase(`outcomes.${outcome}`) });
    });
}

function rankingOf(glances: Glance[]): CardView["ranking"] {
  const scored = glances.flatMap((at) => {
    const score = at.sight.reason && at.difficulty === null ? at.state.procedure.score?.(at) : null;
    return typeof score === "number" ? [{ name: at.seat.name, score }] : [];
  });
  scored.sort((a, b) => b.score - a.score);
  return scored.map(({ name, score }) => ({
    place: scored.findIndex((other) => other.score === score) + 1,
    name,
    score: figure(score),
  }));
}

/** Whether a hidden card has something for those who cannot read it. */
export function showsOutsiders(state: State): boolean {
  if (state.rulings.now.revealed) return true;
  if (!state.procedure.stub || state.setup.traceless) return false;
  return [...state.steps.values()].some(({ move }) => "dice" in move.data);
}

/** Turns a record and a viewer into what they are shown, and what each of their buttons does. */
export function viewOf(
  state: State,
  viewer: Viewer,
  draft: Draft,
  whispered: boolean,
): { view: CardView; acts: Map<string, Act> } {
  const { setup, procedure } = state;
  const acts = new Map<string, Act>();
  const card = new Scene(glanceAt(placeOf(state, RULINGS), viewer), draft, acts);
  const gm = byGM(card.at);
  const toolsOpen = gm && card.drafted("tools") === "open";
  if (toolsOpen) {
    addCardTools(card, whispered);
    addUndo(card);
  }
  const known = card.at.sight.name || (!!procedure.stub && !setup.traceless);
  const glances = placesOf(state)
    .map((place) => glanceAt(place, viewer))
    .filter(
      (at) => at.sight.name || (known && state.seats[at.index]?.standing.some(({ move }) => "dice" in move.data)),
    );
  const group = setup.asked && glances.length > 1;
  const toggle = { tools: toolsOpen ? "" : "open" };
  const history = known ? historyOf(state, viewer) : [];
  const view = {
    kind: known ? setup.kind : null,
    title: known ? titleOf(state, viewer) : phrase("card.hidden"),
    asked: setup.asked && viewer.reader,
    note: gm ? setup.note : "",
    shared: card.at.sight.name && (setup.asked || setup.seats.length > 1 || !viewer.reader),
    seats: glances.map((at) => seatView(new Scene(at, draft, acts), toolsOpen)),
    tally: group ? tallyOf(glances) : [],
    ranking: group ? rankingOf(glances) : [],
    history,
    latest: history.at(-1)?.words ?? null,
    toolbox: gm ? card.choice("tools", phrase("gm.tools"), toggle, { icon: "sliders", pressed: toolsOpen }) : null,
    tools: card.tools,
  };
  return { view, acts };
}
