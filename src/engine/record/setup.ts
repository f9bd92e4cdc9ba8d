/** What a record copies from the world when it is made. A new field needs a default, which older records then have. */
import * as v from "valibot";
import { RESULT, TIER } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { type Concealment, CONDITION_RANGES } from "../situation-types.ts";
import { circumstanceEntries, modifiersSchema } from "./modifier.ts";
import { listSchema, plainObjectSchema, textSchema, wholeSchema } from "./schemas.ts";

const CONCEALMENTS = ["nothing", "difficulty", "reason", "everything"] as const satisfies Concealment[];

export type { Concealment };

const blankText = v.optional(textSchema, "");
const offByDefault = v.optional(v.boolean(), false);

/** An actor, under the name that the table knows it by. */
export type Character = v.InferOutput<typeof characterSchema>;
export const characterSchema = v.object({ uuid: textSchema, name: textSchema });

/** Whom a roll is against. */
export type Opposer = v.InferOutput<typeof opposerSchema>;
const opposerSchema = v.object({
  ...characterSchema.entries,
  /** For an NPC that the players cannot see: its true name, and the true `against`. */
  unseen: v.nullish(v.object({ name: textSchema, against: textSchema })),
});

/** A seat's own `difficulty`, `against` and `opponent`, on a card that has a seat for each target. */
export type SeatOpposition = v.InferOutput<typeof oppositionSchema>;
const oppositionSchema = v.object({
  difficulty: wholeSchema(RESULT),
  against: textSchema,
  opponent: opposerSchema,
  /** The opponent's own, in a game whose number to beat includes them. */
  modifiers: modifiersSchema,
});

/** The strongest ward that someone on a card had when it was posted. */
export type Ward = v.InferOutput<typeof wardSchema>;
const wardSchema = v.object({
  /** A UUID. */
  actor: textSchema,
  name: textSchema,
  rank: wholeSchema({ min: 1, max: 99 }),
  /** Players may not read its bearer's sheet, so they are not shown it. */
  concealed: v.boolean(),
});

/** One character's place on a card. */
export type Seat = v.InferOutput<typeof seatSchema>;
const seatSchema = v.object({
  /** A UUID; null for a casting made for nobody. */
  actor: v.nullish(textSchema, null),
  /** The user who rolled, if they were not asked to. */
  user: v.nullish(textSchema, null),
  name: textSchema,
  /** The picture of its token, which keeps a disguise; blank for none. */
  img: blankText,
  /** The true name and picture of an NPC that the players cannot see. `name` is then a stand-in. */
  unseen: v.optional(v.object({ name: textSchema, img: textSchema })),
  /** A player's character, as against the GM's side of the table. */
  player: v.boolean(),
  /** Players may not read its sheet, so they are not shown its rating. */
  concealed: v.boolean(),
  attribute: blankText,
  rating: wholeSchema(TIER),
  /** For a defender, or a request that offers a choice: the attributes that they may answer with instead. */
  answers: v.optional(listSchema(v.object({ attribute: textSchema, rating: wholeSchema(TIER) }), LIMITS.lines)),
  opposition: v.optional(oppositionSchema),
});

export const seatNumberSchema = wholeSchema({ min: 0, max: LIMITS.seats - 1 });

const circumstanceSchema = v.object({
  ...circumstanceEntries,
  seat: v.nullish(seatNumberSchema, null),
  concealed: v.optional(v.boolean()),
});

const stakesSchema = v.object({
  name: textSchema,
  features: listSchema(v.object({ name: textSchema, rank: wholeSchema(CONDITION_RANGES.rank) }), LIMITS.features),
  modifier: wholeSchema(CONDITION_RANGES.modifier),
});

export const setupSchema = v.object({
  /** The id of its kind of record. */
  kind: textSchema,
  title: blankText,
  /** The GM asked for it. */
  asked: offByDefault,
  conceal: v.optional(v.picklist(CONCEALMENTS), "nothing"),
  /** For the GM alone, whatever is revealed. */
  note: blankText,
  /** The number to beat: a Difficulty, a Task Level or an opposing Result. */
  difficulty: v.nullish(wholeSchema(RESULT), null),
  /** The name of whoever or whatever the number comes from. */
  against: blankText,
  /** The actor that the number comes from, if it is one. */
  opponent: v.nullish(opposerSchema, null),
  traceless: offByDefault,
  /** A request that went only to those asked, whoever has been shown it since. */
  whispered: offByDefault,
  /** The id of the scene that its poster was viewing; blank for none. */
  scene: blankText,
  /** The situation, as the GM, a link or a macro has stated it. Each target can add its best modifier and its worst. */
  circumstances: v.optional(listSchema(circumstanceSchema, LIMITS.lines + 2 * LIMITS.seats), () => []),
  wards: v.optional(listSchema(wardSchema, LIMITS.seats + 1), () => []),
  /** The attributes that a request offers a choice of; none if it offers no choice. */
  offered: v.optional(listSchema(textSchema, LIMITS.choices), () => []),
  stakes: v.nullish(stakesSchema, null),
  seats: listSchema(seatSchema, LIMITS.seats, 1),
  /** What only this kind of record needs. It has a default because Foundry may drop an empty object. */
  details: v.optional(plainObjectSchema, () => ({})),
});

export interface Setup<Details extends object = object> extends v.InferOutput<typeof setupSchema> {
  details: Details;
}

export function setupOf<Details extends object>(
  given: Pick<Setup<Details>, "kind" | "seats" | "details"> & Partial<Setup<Details>>,
): Setup<Details> {
  return { ...v.getDefaults(setupSchema), ...given };
}
