import { seatContext, seatContexts, viewerContext } from "../record/context.ts";
import { byGM } from "../record/move-parts.ts";
import { RULINGS } from "../record/move.ts";
import type { RecordState, ViewerContext } from "../record/rules.ts";
import { sightOf } from "../record/secrets.ts";
import type { Sight } from "../record/sight.ts";
import type { Viewer } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { stakesWords } from "../text/stakes.ts";
import type { Button, ButtonAction, Draft } from "./controls.ts";
import { addCardTools, addUndo } from "./gm-tools.ts";
import { type RankedSeat, rankingOf, tallyOf } from "./group.ts";
import { type HistoryLine, historyOf } from "./history.ts";
import { recordKinds } from "./record-kind.ts";
import { SeatBuilder } from "./seat-builder.ts";
import { type SeatView, seatView } from "./seat-view.ts";
import { unseenWords } from "./subtitle.ts";

/** All that a template is given. Nothing in it depends on what the viewer may not know. */
export interface CardView {
  /** Null for a hidden card that does not even tell its procedure. */
  procedure: string | null;
  title: Phrase;
  asked: boolean;
  /** What failing costs, until every seat has told its own. */
  stakes: Phrase | null;
  note: string;
  /** For a GM: who the unseen are. */
  unseen: Phrase | null;
  /** Several seats, so each is named. */
  shared: boolean;
  /** Several seats that do not oppose each other, so each has a short line. */
  group: boolean;
  /** One sentence tells it all, so its heading is out of sight. */
  toldWhole: boolean;
  /** Every seat's working is out of sight, and so the history is too. */
  folded: boolean;
  seats: SeatView[];
  tally: Phrase[];
  ranking: RankedSeat[];
  history: HistoryLine[];
  latest: Phrase | null;
  /** The GM's switch for their tools, and the tools for the card as a whole. */
  toolbox: Button | null;
  tools: Button[];
}

function stakesView({ reason }: Sight): Phrase | null {
  if (!reason?.stakes) return null;
  return phrase(reason.conceal === "nothing" ? "stakes.told" : "stakes.concealed", {
    stakes: stakesWords(reason.stakes),
  });
}

function hasStub({ rules, setup }: RecordState): boolean {
  return !!rules.stub && !setup.traceless;
}

/** Whether a hidden card has something for those who cannot read it. */
export function showsOutsiders(record: RecordState): boolean {
  return !!record.rulings.state.revealed || (hasStub(record) && [...record.steps.values()].some(({ dice }) => dice));
}

/** Someone who cannot read the card is shown only a seat with dice to act on, or with an outcome that was revealed. */
function shownSeats(record: RecordState, viewer: Viewer): ViewerContext[] {
  const isShown = ({ knows, index }: ViewerContext): boolean => {
    const { standing = [] } = record.seats[index] ?? {};
    return (
      knows.name || (knows.outcome && standing.length > 0) || (hasStub(record) && standing.some(({ dice }) => dice))
    );
  };
  return seatContexts(record)
    .map((context) => viewerContext(context, viewer))
    .filter(isShown);
}

/** Turns a record and a viewer into what they are shown, and what each of their buttons does. */
export function viewOf(
  record: RecordState,
  viewer: Viewer,
  draft: Draft,
): { view: CardView; actions: Map<string, ButtonAction> } {
  const { setup, rules } = record;
  const actions = new Map<string, ButtonAction>();
  const rulings = viewerContext(seatContext(record, RULINGS), viewer);
  const card = new SeatBuilder(rulings, draft, actions);
  const gm = byGM(rulings);
  const toolsOpen = gm && card.drafted("tools") === "open";
  if (toolsOpen) {
    addCardTools(card, rulings);
    addUndo(card, rulings);
  }
  const named = rulings.knows.name;
  const known = named || hasStub(record);
  const contexts = shownSeats(record, viewer);
  const group = setup.asked && contexts.length > 1;
  const toggle = { tools: toolsOpen ? "" : "open" };
  const history = known || record.rulings.state.revealed ? historyOf(record, viewer) : [];
  const seats = contexts.map((context) => seatView(new SeatBuilder(context, draft, actions), context, toolsOpen));
  const folded = seats.length > 0 && seats.every((seat) => seat.folded);
  const first = sightOf(viewerContext(seatContext(record, 0), viewer));
  const ownTitle = recordKinds.get(setup.kind).title?.(first);
  const view = {
    procedure: known ? rules.procedure : null,
    title: known ? (ownTitle ?? first.cardTitle) : phrase("card.hidden"),
    asked: setup.asked && viewer.reader && !ownTitle,
    stakes: folded ? null : stakesView(first),
    note: gm ? record.rulings.state.note : "",
    unseen: gm ? unseenWords(setup) : null,
    shared: named && (setup.asked || setup.seats.length > 1),
    group,
    toldWhole: folded && !group,
    folded,
    seats,
    tally: group ? tallyOf(contexts) : [],
    ranking: group ? rankingOf(contexts) : [],
    history,
    latest: history.at(-1)?.words ?? null,
    toolbox: gm ? card.choice("tools", phrase("gm.tools"), toggle, { icon: "sliders", pressed: toolsOpen }) : null,
    tools: card.tools,
  };
  return { view, actions };
}
