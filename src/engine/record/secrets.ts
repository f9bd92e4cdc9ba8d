/** The one place where what a viewer may not know is taken away. */
import { eitherOf, phrase, type Phrase } from "../text/phrase.ts";
import {
  contestOf,
  knowsNamesOn,
  outcomeSeen,
  overruling,
  pairAt,
  rivalIndexOf,
  seatContext,
  viewerContext,
} from "./context.ts";
import { knownLandings } from "./landings.ts";
import { conditionNames, type Modifier, modifierName } from "./modifier.ts";
import { byGM } from "./move-parts.ts";
import type { Fact, KnownWith, MoveRule, RecordTypes, Step, ViewerContext } from "./rules.ts";
import type { KnownMove, Sight } from "./sight.ts";
import { expectedModifiers, isConcealedModifier, modifiersOf, rollersModifiers } from "./situation.ts";

export function fact<Types extends RecordTypes, Value>(
  knownWith: NoInfer<KnownWith<Types>>,
  read: (context: ViewerContext<Types>) => Value,
): Fact<Types, Value> {
  return { knownWith, read };
}

/** With no `knownWith`, it is known only to a viewer who may know everything about the seat. */
export function isKnown(context: ViewerContext, knownWith?: KnownWith, before = context.state): boolean {
  const { knows } = context;
  if (typeof knownWith === "function") return knownWith(context, before);
  return knownWith ? [knownWith].flat().every((secret) => knows[secret]) : Object.values(knows).every(Boolean);
}

/** Each is worked out only when it is read, since most wordings need few. */
function factsOf(context: ViewerContext): object {
  const facts = {};
  for (const [name, { knownWith, read }] of Object.entries<Fact>(context.record.rules.facts as Record<string, Fact>)) {
    const get = (): unknown => (isKnown(context, knownWith) ? read(context) : undefined);
    Object.defineProperty(facts, name, { get, enumerable: true });
  }
  return facts;
}

/** The modifiers whose numbers this viewer may know. Any of them could give away a concealed reason. */
export function knownModifiers(context: ViewerContext): Modifier[] {
  if (!context.knows.reason) return [];
  const all = context.knows.rating ? expectedModifiers(context) : modifiersOf(context, []);
  return all.filter((modifier) => !isConcealedModifier(context, modifier));
}

/** Someone with a choice of attribute rolls their best, so their choice is concealed whenever their rating is. */
function hidesChoice({ record, index, knows }: ViewerContext): boolean {
  const defends = !!contestOf(record) && index === pairAt(index)[1];
  return (defends || record.setup.offered.length > 0) && !knows.rating;
}

function reasonOf(context: ViewerContext): Sight["reason"] {
  const { record, seat, knows, against, opponent } = context;
  const { title, offered, stakes } = record.setup;
  const { conceal } = record.rulings.state;
  const conditions = knows.rating ? [] : rollersModifiers(context).filter(({ source }) => source === "condition");
  const own = knows.rating || !knowsNamesOn(context) ? [] : conditionNames(modifiersOf(context, conditions));
  const targets = modifiersOf(context, []).filter((modifier) => isConcealedModifier(context, modifier));
  const attribute = hidesChoice(context) ? "" : seat.attribute;
  return {
    attribute,
    title,
    hasOtherTitle: !!title || offered.length > 0 || attribute !== seatContext(record, 0).seat.attribute,
    against,
    opponent: opponent?.name ?? "",
    offered: offered.length > 0 ? (seat.answers ?? []).map(({ attribute }) => attribute) : [],
    stakes: conceal === "nothing" || byGM(context) ? stakes : null,
    conceal,
    isOverruled: !!overruling(context),
    modifiers: knownModifiers(context),
    unnumbered: [...own, ...targets.map(modifierName)],
  };
}

/** `choice` stands for the attribute where a request offers several. */
function titleOf({ record, knows }: ViewerContext, choice: string[]): Phrase {
  const { kind, title, offered } = record.setup;
  if (!knows.name) return phrase(record.rules.stub ? `stubs.${kind}` : "card.hidden");
  const attributes = offered.length > 0 ? choice : [seatContext(record, 0).seat.attribute];
  const names = title ? [title] : attributes;
  return knows.reason && names[0] ? eitherOf(names) : phrase(`procedures.${kind}`);
}

const NOBODY = { name: "", actor: null, player: false, asked: false, hasRolled: false, names: [] };

export function sightOf<Types extends RecordTypes>(context: ViewerContext<Types>): Sight<Types> {
  const { record, index, seat, viewer, knows, plays, standsIn, difficulty } = context;
  const { setup, rules } = record;
  const who = {
    name: seat.name,
    actor: seat.actor,
    player: seat.player,
    asked: setup.asked,
    hasRolled: rules.rollKey(context) !== "",
    names: setup.seats.map(({ name }) => name),
  };
  const hasRival = knows.reason && contestOf(record);
  return {
    kind: setup.kind,
    index,
    gm: byGM(context),
    plays,
    standsIn: standsIn && knows.name,
    title: titleOf(context, hidesChoice(context) ? setup.offered : [seat.attribute]),
    cardTitle: titleOf(context, setup.offered),
    ...(knows.name ? who : NOBODY),
    reason: knows.reason ? reasonOf(context) : null,
    rating: knows.rating ? context.rating : null,
    difficulty: knows.difficulty ? difficulty : knows.reason ? "concealed" : null,
    outcome: outcomeSeen(context),
    get landings() {
      return knownLandings(context);
    },
    facts: factsOf(context),
    rival: () => (hasRival ? sightOf(viewerContext(seatContext<Types>(record, rivalIndexOf(index)), viewer)) : null),
  };
}

/** Null if the viewer may not know of it. */
export function knownMove(context: ViewerContext, rule: MoveRule, { move, before, dice }: Step): KnownMove | null {
  if (!isKnown(context, rule.knownWith, before)) return null;
  const { knows, seat } = context;
  const earlier = { ...context, state: before };
  const { dice: _, ...data } = move.data as { dice?: unknown; answer?: string };
  const { answer: __, ...unanswered } = data;
  return {
    who: move.who,
    name: knows.name ? seat.name : "",
    data: knows.rating ? data : unanswered,
    dice: knows.dice ? dice : null,
    amounts: rule.points?.(earlier, move.data, move.by)?.amounts ?? {},
    before: knows.dice ? factsOf(earlier) : {},
  };
}
