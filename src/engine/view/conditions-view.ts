import { keptFrom, landingsOf, mayKeep, mayTakeBack, offersOf } from "../record/conditions.ts";
import type { ConditionOffer, KeptCondition } from "../record/consequence.ts";
import { predatesConsequences } from "../record/consequences.ts";
import { knownFeatures } from "../record/landings.ts";
import type { Intent, RulingTypes, ViewerContext } from "../record/rules.ts";
import type { Character } from "../record/setup.ts";
import { unseenOn } from "../record/unseen.ts";
import type { Landing } from "../record/viewer.ts";
import type { Feature } from "../text/features.ts";
import { type Phrase, phrase, Problem, verbatim } from "../text/phrase.ts";
import { type Button, type FormSpec, wordsIn } from "./controls.ts";
import { SeatBuilder } from "./seat-builder.ts";
import { wardRows } from "./ward-rows.ts";

/** One thing on a seat that is a condition, or can become one. */
export interface ConditionRow {
  name: Phrase;
  /** Whom it is on, or why it is not. */
  status: Phrase | null;
  hasLanded?: boolean;
  /** A line above has its name whole. */
  isQuoted?: boolean;
  /** Those that landed with it. */
  features?: Feature[];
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
        {
          primary: !!suffix && place === 0,
        },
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
  // Beside an open form, it would drop the name that has been typed.
  return nameIt.pressed ? [nameIt] : [...buttons(() => "").slice(0, 1), nameIt];
}

/** A token that the card does not name could be a hidden one. */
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

/** Under a sentence there is no room for what it tells itself, or for offers that are seldom taken. */
export function conditionRows(
  builder: SeatBuilder,
  context: ViewerContext,
  toolsOpen: boolean,
  folded: boolean,
): ConditionRow[] {
  const known = offersOf(context).filter((offer) => offer.isKnown(context.knows));
  const rows = known.flatMap((offer): ConditionRow[] => {
    const features = knownFeatures(context, offer);
    const isQuoted = folded && offer.isQuoted;
    const id = `condition.${offer.id}`;
    const landings = landingsOf(context, offer);
    const landing = landings.find((one) => one !== "landed") ?? landings[0];
    const hasLanded = landing === "landed";
    const kept = keptFrom(context, offer);
    if (landing && !kept.length) {
      const isTold = (hasLanded || landing === "coming") && folded;
      // Why it cannot land would tell what has become of a hidden token.
      const isUnseen = offer.concerns.some(({ uuid }) => unseenOn(context.record.setup).has(uuid));
      if (isUnseen && (landing === "gone" || landing === "pattern") && !context.viewer.gm) return [];
      if (isTold || predatesConsequences(context.record)) return [];
      const status = phrase(`conditionOffers.${landing}`, { names: offer.concerns[0]?.name ?? "" });
      const buttons = mayKeep(context, offer) ? keepButtons(builder, context, offer, id) : [];
      return [{ name: offer.name, status, hasLanded, features, buttons }];
    }
    if (kept[0]) {
      const intent: Intent<RulingTypes> = { kind: "takeBack", data: { seat: context.index, offer: offer.key } };
      const takeBack = (): Button =>
        builder.ruling(`${id}.back`, phrase("conditionOffers.takeBack"), intent, { icon: "rotate-left" });
      const name = kept[0].name ? verbatim(kept[0].name) : offer.name;
      return [
        {
          name,
          status: statusOf(context, offer, kept, landing ?? "landed"),
          hasLanded,
          isQuoted,
          features,
          buttons: mayTakeBack(context, offer) ? [takeBack()] : [],
        },
      ];
    }
    if (!mayKeep(context, offer) || (offer.rare && !toolsOpen) || (folded && offer.minor)) return [];
    return [{ name: offer.name, status: null, isQuoted, buttons: keepButtons(builder, context, offer, id) }];
  });
  return [...rows, ...wardRows(builder, context)];
}
