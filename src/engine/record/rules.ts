/** What the engine asks of each kind of record, and what it gives its rules to read. */
import type { Range } from "../../rules/checks.ts";
import { Registry } from "../registry.ts";
import type { Concealment } from "../situation-types.ts";
import type { Phrase } from "../text/phrase.ts";
import type { ChronicleLine } from "./chronicle-line.ts";
import type { ConditionOffer, Consequence, KeptCondition } from "./consequence.ts";
import type { Amounts } from "./ledger.ts";
import type { Modifier } from "./modifier.ts";
import type { StoredMove } from "./move.ts";
import type { Dice, NoData, Schema } from "./schemas.ts";
import type { Character, Opposer, Seat, Setup } from "./setup.ts";
import type { KnownMove, Sight } from "./sight.ts";
import type { Knowledge, Viewer } from "./viewer.ts";

/** The types of one kind of record. */
export interface RecordTypes {
  /** What its setup holds beyond what every setup does. */
  details: object;
  /** One seat, as its moves have left it. */
  state: unknown;
  /** The data of each move, by kind. */
  moves: Record<string, object>;
  /** What a roller decides before the dice. Whatever is left out takes its default. */
  choices: object;
  /** What its wording can be given, beyond what every seat has. */
  facts: object;
}

/** A move that counted, with its seat's state before it. */
export interface Step<State = unknown> {
  key: string;
  move: StoredMove;
  before: State;
  /** Its place among all the record's steps. */
  order: number;
  /** The dice that it rolled. */
  dice: Dice | null;
  undone: boolean;
  /** For an undo, the step that it took back. */
  undoes?: Step;
}

/** One seat's moves, each the child of the one before. */
export interface Chain<State = unknown> {
  head: string;
  length: number;
  state: State;
  /** The steps that have not been undone. */
  standing: Step<State>[];
}

/** A modifier that the GM has added or removed. */
export interface Amendment {
  /** Null for every seat. */
  seat: number | null;
  modifier: Modifier;
  added: boolean;
}

/** What the GM has corrected, overruled or revealed, and what has been kept as a condition. */
export interface Rulings {
  conceal: Concealment;
  revealed: "outcome" | "all" | null;
  difficulty: number | null;
  /** By seat. A `difficulty` here is that seat's alone. */
  corrected: Record<number, Pick<Correction, "rating" | "attribute" | "option"> & { difficulty?: number | null }>;
  /** Oldest first. */
  amendments: Amendment[];
  /** For the GM alone, whatever is revealed. */
  note: string;
  /** By seat. An overruling holds only for the roll that it was made on. */
  overruled: Record<number, { rollKey: string; outcome: string }>;
  /** Oldest first. One that is taken back keeps its place, from which its condition's id is made. */
  kept: KeptCondition[];
  /** The hits that the GM has taken a ward's Rank off. */
  warded: OfferReference[];
}

export interface OfferReference {
  seat: number;
  /** The key of one of the seat's offers. */
  offer: string;
}

/** The GM's change to one seat's numbers. The dice stay. */
export interface Correction {
  seat: number;
  rating: number;
  /** The rating holds while the seat rolls this attribute. Null for whichever it rolls. */
  attribute: string | null;
  difficulty: number | null;
  option: string;
  amendments: Amendment[];
  /** The number to beat is every seat's, and not this one's alone. */
  everySeat: boolean;
  /** Conceals or shows the number in the same move. Null leaves that as it is. */
  conceal: boolean | null;
}

/** The moves on a card as a whole. */
export interface RulingTypes extends RecordTypes {
  state: Rulings;
  moves: {
    correct: Correction;
    /** `rollKey` is the roll that the GM was looking at; blank for whichever stands. */
    overrule: { seat: number; outcome: string; rollKey: string };
    annotate: { words: string };
    conceal: { on: boolean };
    reveal: { what: "outcome" | "all" };
    keep: OfferReference & { targets: Character[]; name: string };
    takeBack: OfferReference;
    ward: OfferReference & { on: boolean };
  };
}

/** A record with its moves played out. */
export interface RecordState {
  setup: Setup;
  rules: RecordRules;
  rulings: Chain<Rulings>;
  seats: Chain[];
  steps: Map<string, Step>;
  /** Every stored move, whether it counted or not. */
  stored: Map<string, StoredMove>;
}

/** A seat as it stands, with the GM's corrections applied. */
export interface SeatContext<Types extends RecordTypes = RecordTypes> {
  record: RecordState;
  index: number;
  seat: Seat;
  details: Types["details"];
  state: Types["state"];
  rating: number;
  difficulty: number | null;
  /** The name of whoever or whatever the number comes from, and the actor if it is one. */
  against: string;
  opponent: Opposer | null;
  /** The GM's choice among the rules' `correction.options`; blank for none. */
  option: string;
  skipped: boolean;
}

/** A seat, and who is looking at it. */
export interface ViewerContext<Types extends RecordTypes = RecordTypes> extends SeatContext<Types> {
  viewer: Viewer;
  knows: Knowledge;
  /** The viewer can read the card and plays this seat, or is a GM. */
  plays: boolean;
  /** The viewer is a GM at a player's seat, so their buttons there are less prominent. */
  standsIn: boolean;
}

/** What a viewer must know of a seat before they are told something. For a move, `before` is the state that it found. */
export type KnownWith<Types extends RecordTypes = RecordTypes> =
  keyof Knowledge | (keyof Knowledge)[] | ((context: ViewerContext<Types>, before: Types["state"]) => boolean);

export interface Fact<Types extends RecordTypes = RecordTypes, Value = unknown> {
  knownWith: KnownWith<Types>;
  read(context: ViewerContext<Types>): Value;
}

export type Facts<Types extends RecordTypes> = { [Name in keyof Types["facts"]]: Fact<Types, Types["facts"][Name]> };

/** Points that change hands with a move, and change back if it loses or is undone. */
export interface PointChange {
  actor: string;
  reason: string;
  amounts: Amounts;
  /** The slot of the chronicle line that they are for. */
  slot?: number;
}

export type MoveKind<Types extends RecordTypes> = keyof Types["moves"] & string;

type WithData<Data> = NoData extends Data ? { data?: Data } : { data: Data };

/** A move that a button would make. `diceCounts` says how many dice of each kind to roll into `data.dice` first. */
export type Intent<Types extends RecordTypes = RecordTypes> = {
  [Kind in MoveKind<Types>]: { kind: Kind; diceCounts?: number[] } & WithData<Omit<Types["moves"][Kind], "dice">>;
}[MoveKind<Types>];

/**
 * One kind of move. The keeper judges it once, by `open`, `may` and `allows`, so a later release can change those.
 * Every client replays it by `schema` and `apply`, which must always give a stored move the meaning that it had.
 */
export interface JudgedMove<Types extends RecordTypes = RecordTypes, Data extends object = object> {
  schema: Schema<Data>;
  /** Whether the seat is at the stage for it. */
  open(context: SeatContext<Types>): boolean;
  /** Whether this viewer has the right. It decides both the button and the keeper's answer. */
  may(context: ViewerContext<Types>, data?: Data): boolean;
  /** Whether the rules allow these particulars. */
  allows?(context: SeatContext<Types>, data: Data): boolean;
  /** The seat's next state. */
  apply(context: SeatContext<Types>, data: Data, key: string): Types["state"];
  /** The dice that it rolls, if it does. */
  dice?(data: Data): Dice | null;
  /** True if making it showed the mover nothing new. */
  playerCanUndo?(context: ViewerContext<Types>): boolean;
  points?(context: SeatContext<Types>, data: Data, by: string): PointChange | null;
}

/** A move on a seat. */
export interface MoveRule<Types extends RecordTypes = RecordTypes, Data extends object = object> extends JudgedMove<
  Types,
  Data
> {
  /** Who may know of it, and so make it. Left out, only those from whom nothing on the seat is kept. */
  knownWith?: KnownWith<Types>;
  /** Its line in the history. One that needs only `who` and `name` is a language key. */
  line: string | ((move: KnownMove<Types, Data>) => Phrase);
  /** The language key of a plainer line, for readers who lack `knownWith`. With one, they can make the move too. */
  bareLine?: string;
  /** What to tell the GM at once, wherever the card has scrolled to. */
  alert?(move: KnownMove<Types, Data>): Phrase;
}

/** A move on the card as a whole. Its line can hold several secrets, so it gets the whole context and checks each. */
export interface RulingRule<Data extends object = object> extends JudgedMove<RulingTypes, Data> {
  /** Null if this viewer may know nothing of it. */
  line(context: ViewerContext<RulingTypes>, data: Data, step: Step<Rulings>): Phrase | null;
}

export type RulingRules = { [Kind in keyof RulingTypes["moves"]]: RulingRule<RulingTypes["moves"][Kind]> };

export type MoveRules<Types extends RecordTypes> = {
  [Kind in keyof Types["moves"]]: MoveRule<Types, Types["moves"][Kind]>;
};

export interface NextStep {
  step: Phrase;
  /** It is the GM's to do, whoever plays the seat. */
  gm?: boolean;
}

export interface Option {
  value: string;
  label: Phrase;
}

/** The range of a seat's rating, and of the number that it has to beat. */
export interface Scales {
  rating: Range;
  difficulty: Range;
}

/** For a kind of record whose seats can oppose each other in pairs, with no number to beat. */
export interface ContestRules<Types extends RecordTypes = RecordTypes> {
  /** Whether a record with these details is one. */
  isIn(details: Types["details"]): boolean;
  /** What one seat's outcome makes the other's. */
  oppositeOf(outcome: string): string;
  /** Whether this seat has built on its rival's moves since the step at `order`, so that the step must stand. */
  builtOnSince(context: SeatContext<Types>, order: number): boolean;
}

export interface RecordRules<Types extends RecordTypes = RecordTypes> {
  id: string;
  /** The id of the procedure that it belongs to. */
  procedure: string;
  details: Schema<Types["details"]>;
  moves: MoveRules<Types>;
  /** All of its own that a view, a sentence or a line can tell. */
  facts: Facts<Types>;
  /** What the GM can overrule an outcome to. */
  outcomes: readonly string[];
  /** Given if the GM can correct those numbers. */
  scales?: Scales;
  /** One more thing that the GM can correct. */
  correction?: { label: Phrase; options(context: SeatContext<Types>): Option[] };
  /** A hidden one shows outsiders a stub that they can act on. */
  stub?: boolean;
  /** A concealed seat's dice would give its rating away. */
  concealsDice?: boolean;
  contest?: ContestRules<Types>;
  start(details: Types["details"]): Types["state"];
  /** The first move on a seat, from what its roller chose. */
  opening?(context: SeatContext<Types>, choices: Partial<Types["choices"]>): Intent<Types> | null;
  /** Given if it takes modifiers: those that the roller has put on record, or null while they have yet to. */
  ownModifiers?(context: SeatContext<Types>): Modifier[] | null;
  /** Which of the seat's `answers` its roller has chosen; blank for none. */
  answerIn?(state: Types["state"]): string;
  /** A move that the seat needs because of a ruling. Whoever made the ruling makes it too. */
  followUp?(context: SeatContext<Types>): Intent<Types> | null;
  /** The key of the move whose dice now count; blank before any. */
  rollKey(context: SeatContext<Types>): string;
  outcome(context: SeatContext<Types>, viewer: Viewer): string | null;
  /** Given if a seat can try again: the seat as it stood at the end of each attempt, this one last. */
  attempts?(context: SeatContext<Types>): SeatContext<Types>[];
  /** For ranking a group that has no number to beat. */
  score?(context: SeatContext<Types>): number | null;
  nextStep(context: SeatContext<Types>): NextStep | null;
  /** What on this seat becomes a condition, or can be kept as one. */
  conditionOffers?(context: SeatContext<Types>): ConditionOffer[];
  /** What on this seat is worth remembering, as far as this reader may know it. */
  chronicleLines?(sight: Sight<Types>): ChronicleLine[];
  /** The seat's consequences other than conditions and chronicle lines. */
  consequences?(context: SeatContext<Types>): Consequence[];
}

export const recordRules = new Registry<RecordRules>();
