import { keptFrom, landingsOf, mayKeep, mayTakeBack, offersBeforeWards, offersOf } from "../record/conditions.ts";
import type { ConditionOffer, KeptCondition } from "../record/consequence.ts";
import { predatesConsequences } from "../record/consequences.ts";
import { byGM } from "../record/move-parts.ts";
import type { Intent, RulingTypes, ViewerContext } from "../record/rules.ts";
import type { Character } from "../record/setup.ts";
import { unseenOn } from "../record/unseen.ts";
import type { Landing } from "../record/viewer.ts";
import { isWarded, wardAgainst } from "../record/wards.ts";
import { type Phrase, phrase, Problem, verbatim } from "../text/phrase.ts";
import { type Button, type FormSpec, wordsIn } from "./controls.ts";
import type { SeatBuilder } from "./seat-builder.ts";

/** One thing on a seat that is a condition, or can become one. */
export interface ConditionRow {
  name: Phrase;
  /** Whom it is on, or why it is not. */
  status: Phrase | null;
  /** A line above already gives its whole name, so the row can cut it short. */
  isQuoted?: boolean;
  buttons: Button[];
}

/** In the id of each button that names the tokens which its viewer has chosen. */
export const ON_TOKENS = ".token";

function keepButtons(
  builder: SeatBuilder,
  { index, viewer, seat }: ViewerContext,
  offer: ConditionOffer,
  id: string,
): Button[] {
  const verb = offer.landsIn === undefined ? "keep" : "apply";
  const buttons = (name: () => string, suffix = ""): Button[] => {
    const keepOn = (targets: Character[]): Intent<RulingTypes> => ({
      kind: "keep",
      data: { seat: index, offer: offer.key, targets, name: name() },
    });
    const present = offer.concerns.filter(({ uuid }) => viewer.presenceOf(uuid) !== "deleted");
    const named = present.map((target, place) =>
      builder.ruling(
        `${id}.on.${place}${suffix}`,
        phrase(`conditionOffers.${verb}${viewer.isPattern(target.uuid) ? "OnEvery" : "On"}`, { name: target.name }),
        () => keepOn([target]),
      ),
    );
    // Nobody means to hit themselves, and those whom it concerns have buttons of their own.
    const chosen = viewer.chosenTokens([offer.isHit ? seat.actor : null, ...present.map(({ uuid }) => uuid)]);
    const onTokens = (): Intent<RulingTypes> => {
      if (!chosen.length) throw new Problem("conditionOffers.noToken");
      return keepOn(chosen);
    };
    const label = chosen.length
      ? phrase(`conditionOffers.${verb}On`, { name: chosen.map(({ name }) => verbatim(name)) })
      : phrase(`conditionOffers.${verb}OnToken`);
    return [...named, builder.ruling(`${id}${ON_TOKENS}${suffix}`, label, onTokens, { icon: "crosshairs" })];
  };
  if (!offer.naming) return buttons(() => "");
  const form = (): FormSpec => {
    const name = builder.field(`${id}.name`, phrase("conditionOffers.name"), "");
    return { fields: [name], submit: buttons(() => wordsIn(name), ".submit") };
  };
  if (offer.naming === "needed")
    return [builder.form(id, phrase("conditionOffers.keepAs"), { icon: "thumbtack" }, form)];
  const nameIt = builder.form(id, phrase("conditionOffers.nameIt"), {}, form);
  // While the form is open, a button beside it would apply the condition without the name that has been typed.
  return nameIt.pressed ? [nameIt] : [...buttons(() => "").slice(0, 1), nameIt];
}

/** Names whom it was put on, but no token that the card does not name, which could be a hidden one. */
function statusOf({ viewer }: ViewerContext, offer: ConditionOffer, kept: KeptCondition[], landing: Landing): Phrase {
  // The card may have stopped naming someone since the condition was put on them.
  const names = kept.flatMap(({ target, by }) => {
    const onCard = offer.concerns.find(({ uuid }) => uuid === target.uuid);
    return (onCard ?? (viewer.gm || by === viewer.id ? target : null))?.name ?? [];
  });
  if (names.length < kept.length)
    return phrase(landing === "landed" ? "conditionOffers.kept" : "conditionOffers.notKept");
  return phrase(`conditionOffers.${landing}`, { names: names.map(verbatim) });
}

/** A hit on someone who has a ward says so, to those who may know of the ward. */
function wardRow(builder: SeatBuilder, context: ViewerContext, offer: ConditionOffer): ConditionRow | null {
  const { record, index } = context;
  const ward = wardAgainst(context, offer);
  if (!ward) return null;
  const isSecret = ward.concealed || unseenOn(record.setup).has(ward.actor);
  if (isSecret && !byGM(context) && record.rulings.state.revealed !== "all") return null;
  const on = isWarded(context, offer);
  const words = { rank: ward.rank, name: offer.concerns[0]!.name };
  const label = phrase(on ? "effects.ward.putBack" : "effects.ward.takeOff", words);
  const data = { seat: index, offer: offer.key, on: !on };
  return {
    name: verbatim(ward.name),
    status: phrase(on ? "effects.ward.tookOff" : "effects.ward.wards", words),
    buttons: byGM(context) ? [builder.ruling(`ward.${offer.id}`, label, { kind: "ward", data })] : [],
  };
}

/** A `folded` seat leaves out the minor offers, and the conditions that its sentence already tells. */
export function conditionRows(
  builder: SeatBuilder,
  context: ViewerContext,
  toolsOpen: boolean,
  folded: boolean,
): ConditionRow[] {
  const { record, index, viewer, knows } = context;
  const offerRow = (offer: ConditionOffer): ConditionRow | null => {
    const isQuoted = folded && offer.isQuoted;
    const id = `condition.${offer.id}`;
    const landings = landingsOf(context, offer);
    const landing = landings.find((one) => one !== "landed") ?? landings[0];
    const kept = keptFrom(context, offer);
    if (kept[0]) {
      const intent: Intent<RulingTypes> = { kind: "takeBack", data: { seat: index, offer: offer.key } };
      const label = phrase("conditionOffers.takeBack");
      return {
        name: kept[0].name ? verbatim(kept[0].name) : offer.name,
        status: statusOf(context, offer, kept, landing ?? "landed"),
        isQuoted,
        buttons: mayTakeBack(context, offer)
          ? [builder.ruling(`${id}.back`, label, intent, { icon: "rotate-left" })]
          : [],
      };
    }
    if (!landing) {
      if (!mayKeep(context, offer) || (offer.rare && !toolsOpen) || (folded && offer.minor)) return null;
      return { name: offer.name, status: null, isQuoted, buttons: keepButtons(builder, context, offer, id) };
    }
    if ((folded && (landing === "landed" || landing === "coming")) || predatesConsequences(record)) return null;
    // Saying why it cannot land would tell what has become of a hidden token.
    const isUnseen = offer.concerns.some(({ uuid }) => unseenOn(record.setup).has(uuid));
    if (isUnseen && (landing === "gone" || landing === "pattern") && !viewer.gm) return null;
    return {
      name: offer.name,
      status: phrase(`conditionOffers.${landing}`, { names: offer.concerns[0]?.name ?? "" }),
      buttons: mayKeep(context, offer) ? keepButtons(builder, context, offer, id) : [],
    };
  };
  const isKnown = (offer: ConditionOffer): boolean => offer.isKnown(knows);
  const hits = record.setup.wards.length ? offersBeforeWards(context).filter(isKnown) : [];
  return [
    ...offersOf(context).filter(isKnown).map(offerRow),
    ...hits.map((offer) => wardRow(builder, context, offer)),
  ].filter((row) => !!row);
}
