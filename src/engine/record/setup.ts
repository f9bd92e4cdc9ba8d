import * as v from "valibot";
import { RESULT, TIER } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { type Concealment, CONDITION_RANGES, type Stakes } from "../situation-types.ts";
import { circumstanceEntries, type Modifier, modifiersSchema, type SeatCircumstance } from "./modifier.ts";
import { listSchema, plainObjectSchema, type Schema, textSchema, wholeSchema } from "./schemas.ts";

const CONCEALMENTS = ["nothing", "difficulty", "reason", "everything"] as const satisfies Concealment[];

export type { Concealment };

/** An actor, under the name that the table knows it by. */
export interface Character {
  uuid: string;
  name: string;
}

export const characterSchema: Schema<Character> = v.object({ uuid: textSchema, name: textSchema });

/** Whom a roll is against. */
export interface Opposer extends Character {
  /** As for a seat, with what `against` would have said. */
  unseen?: { name: string; against: string } | null;
}

/** A seat's own `difficulty`, `against` and `opponent`, on a card that has a seat for each target. */
export interface SeatOpposition {
  difficulty: number;
  against: string;
  opponent: Opposer;
  /** The opponent's own, in a game whose number to beat includes them. */
  modifiers: Modifier[];
}

/** The strongest ward that someone on a card had when it was posted. */
export interface Ward {
  /** A UUID. */
  actor: string;
  name: string;
  rank: number;
  /** Players may not read its bearer's sheet, so they are not shown it. */
  concealed: boolean;
}

/** One character's place on a card. */
export interface Seat {
  /** A UUID; null for a casting made for nobody. */
  actor: string | null;
  /** The user who rolled, if they were not asked to. */
  user: string | null;
  name: string;
  /** The picture of its token, which keeps a disguise; blank for none. */
  img: string;
  /** The true name and picture of an NPC that the players cannot see. `name` is then a stand-in. */
  unseen?: { name: string; img: string };
  /** A player's character, as against the GM's side of the table. */
  player: boolean;
  /** Players may not read its sheet, so they are not shown its rating. */
  concealed: boolean;
  attribute: string;
  rating: number;
  /** For a defender, or a request that offers a choice: the attributes that they may answer with instead. */
  answers?: { attribute: string; rating: number }[];
  opposition?: SeatOpposition;
}

/** Everything a record needs from the world, copied when it is made. */
export interface Setup<Details extends object = object> {
  /** The id of its kind of record. */
  kind: string;
  title: string;
  /** The GM asked for it. */
  asked: boolean;
  conceal: Concealment;
  /** For the GM alone, whatever is revealed. */
  note: string;
  /** The number to beat: a Difficulty, a Task Level or an opposing Result. */
  difficulty: number | null;
  /** The name of whoever or whatever the number comes from. */
  against: string;
  /** The actor that the number comes from, if it is one. */
  opponent: Opposer | null;
  traceless: boolean;
  /** A request that went only to those asked, whoever has been shown it since. */
  whispered: boolean;
  /** The id of the scene that its poster was viewing; blank for none. */
  scene: string;
  /** The situation, as the GM, a link or a macro has stated it. */
  circumstances: SeatCircumstance[];
  wards: Ward[];
  /** The attributes that a request offers a choice of; none if it offers no choice. */
  offered: string[];
  stakes: Stakes | null;
  seats: Seat[];
  /** What only this kind of record needs. */
  details: Details;
}

const opposerSchema = v.object({
  uuid: textSchema,
  name: textSchema,
  unseen: v.nullish(v.object({ name: textSchema, against: textSchema })),
});

const oppositionSchema = v.object({
  difficulty: wholeSchema(RESULT),
  against: textSchema,
  opponent: opposerSchema,
  modifiers: modifiersSchema,
});

const wardSchema = v.object({
  actor: textSchema,
  name: textSchema,
  rank: wholeSchema({ min: 1, max: 99 }),
  concealed: v.boolean(),
});

// A field that is added here needs a default, which is what every older record then has.
const seatSchema: Schema<Seat> = v.object({
  actor: v.optional(v.nullable(textSchema), null),
  user: v.optional(v.nullable(textSchema), null),
  name: textSchema,
  img: v.optional(textSchema, ""),
  unseen: v.optional(v.object({ name: textSchema, img: textSchema })),
  player: v.boolean(),
  concealed: v.boolean(),
  attribute: v.optional(textSchema, ""),
  rating: wholeSchema(TIER),
  answers: v.optional(listSchema(v.object({ attribute: textSchema, rating: wholeSchema(TIER) }), LIMITS.lines)),
  opposition: v.optional(oppositionSchema),
});

export const seatNumberSchema = wholeSchema({ min: 0, max: LIMITS.seats - 1 });

const circumstanceSchema = v.object({ ...circumstanceEntries, seat: v.optional(v.nullable(seatNumberSchema), null) });

const stakesSchema = v.object({
  name: textSchema,
  features: listSchema(v.object({ name: textSchema, rank: wholeSchema(CONDITION_RANGES.rank) }), LIMITS.features),
  modifier: wholeSchema(CONDITION_RANGES.modifier),
});

const DEFAULTS = {
  title: "",
  asked: false,
  conceal: "nothing",
  note: "",
  difficulty: null,
  against: "",
  opponent: null,
  traceless: false,
  whispered: false,
  scene: "",
  circumstances: [],
  offered: [],
  stakes: null,
  wards: [],
} satisfies Partial<Setup>;

export const setupSchema: Schema<Setup> = v.object({
  kind: textSchema,
  title: v.optional(textSchema, DEFAULTS.title),
  asked: v.optional(v.boolean(), DEFAULTS.asked),
  conceal: v.optional(v.picklist(CONCEALMENTS), DEFAULTS.conceal),
  note: v.optional(textSchema, DEFAULTS.note),
  difficulty: v.optional(v.nullable(wholeSchema(RESULT)), DEFAULTS.difficulty),
  against: v.optional(textSchema, DEFAULTS.against),
  opponent: v.optional(v.nullable(opposerSchema), DEFAULTS.opponent),
  traceless: v.optional(v.boolean(), DEFAULTS.traceless),
  whispered: v.optional(v.boolean(), DEFAULTS.whispered),
  scene: v.optional(textSchema, DEFAULTS.scene),
  // Each target can add its best modifier and its worst.
  circumstances: v.optional(listSchema(circumstanceSchema, LIMITS.lines + 2 * LIMITS.seats), () => []),
  wards: v.optional(listSchema(wardSchema, LIMITS.seats + 1), () => []),
  offered: v.optional(listSchema(textSchema, LIMITS.choices), () => []),
  stakes: v.optional(v.nullable(stakesSchema), DEFAULTS.stakes),
  seats: listSchema(seatSchema, LIMITS.seats, 1),
  // Nothing promises that Foundry keeps an empty object.
  details: v.optional(plainObjectSchema, () => ({})),
});

export function setupOf<Details extends object>(
  given: Pick<Setup<Details>, "kind" | "seats" | "details"> & Partial<Setup<Details>>,
): Setup<Details> {
  return { ...DEFAULTS, ...given };
}
