import { setupOf as plainSetup } from "../../../src/engine/record/setup.ts";
import { BOXES } from "../../../src/procedures/grit/record/types.ts";
import { DENIALS } from "../../../src/procedures/task/record/types.ts";
import { Game, ILSE, PELL, playerOf, TOCK } from "./game.ts";

export const STRIKE = {
  name: "Strike",
  features: [
    { name: "Harm", rank: 2 },
    { name: "Reach", rank: 1 },
  ],
  bonuses: ["Knock back"],
};

export function pc({ uuid, name }, rating = 3, more = {}) {
  return {
    actor: uuid,
    user: null,
    name,
    img: "",
    player: true,
    concealed: false,
    attribute: "Force",
    rating,
    ...more,
  };
}

export function npc(name, rating = 3, more = {}) {
  return pc({ uuid: `Actor.${name}`, name }, rating, { player: false, concealed: true, ...more });
}

const DETAILS = {
  pool: (seats) => ({ sides: 6, contest: false, hands: seats.map(() => ({ focus: 2, burden: 2, effects: [STRIKE] })) }),
  lots: () => ({ check: "other", d12: false }),
  task: () => ({ capped: false }),
  grit: () => ({ kind: "" }),
  trial: () => ({ kind: "", muster: { ticked: ["soul", "healthy", "rested", "fed"], lines: [] } }),
  assess: () => ({ commitment: "inspect", minutes: 60, living: false, qualities: "It hums.", gear: null }),
};

/** Ilse's own roll unless `given` says otherwise. */
export function setupOf(kind, { seats = [pc(ILSE, 3, { user: "ann" })], details, ...given } = {}) {
  return plainSetup({ kind, seats, details: { ...DETAILS[kind](seats), ...details }, ...given });
}

export function card(kind, given, visibility) {
  return new Game(setupOf(kind, given), visibility);
}

/** A spending, with nothing on any use that is left out. */
export function plan(profit, waste, uses) {
  const nothing = {
    features: [0, 0],
    bonuses: [],
    boons: [],
    complications: [],
    cancel: 0,
    give: { profit: 0, waste: 0 },
  };
  return { profit, waste, ...nothing, ...uses };
}

export function randomEffect(random) {
  return {
    name: random.pick(["Strike", "Ward", "<script>"]),
    features: random.list(0, 3, (index) => ({
      name: `Feature ${index}`,
      rank: random.whole(0, 5),
      stays: random.odds(0.8),
    })),
    self: random.odds(0.2),
    bonuses: random.list(0, 2, (index) => `Bonus ${index}`),
  };
}

export function randomHand(random) {
  const effects = random.list(0, 2, () => randomEffect(random));
  return { focus: random.whole(1, 6), burden: random.whole(1, 6), effects };
}

export function randomNumber(random, kind) {
  return kind === "pool" ? random.whole(0, 7) : random.whole(0, 9);
}

export function randomCircumstance(random) {
  return { name: random.pick(["", "Darkness", "Flanking"]), value: random.pick([-6, -2, -1, -1, 1, 1, 2, 4]) };
}

export function randomSituation(random, seats) {
  const whose = () => (random.odds(0.5) ? null : random.whole(0, seats.length - 1));
  return random.odds(0.5) ? random.list(1, 3, () => ({ ...randomCircumstance(random), seat: whose() })) : [];
}

export const DIZZY = { name: "Dizzy", value: -1, source: "condition" };

/** A choice of attributes repeats the seat's own rating. */
export function withRating(seat, rating) {
  const answers = seat.answers?.map((one) => (one.attribute === seat.attribute ? { ...one, rating } : one));
  return { ...seat, rating, ...(answers && { answers }) };
}

export const STAKES = { name: "Winded", features: [{ name: "Duration", rank: 2 }], modifier: -1 };

function randomSetup(random, kind, seats, given = {}) {
  const effect = given.opponent && random.odds(0.6) ? randomEffect(random) : null;
  const details = {
    pool: { sides: random.pick([4, 6, 12]), hands: seats.map(() => randomHand(random)), npcsSpend: random.odds(0.5) },
    lots: {
      check: random.pick(["other", "attack", "defence"]),
      d12: random.odds(0.2),
      opposing: given.opponent && random.odds(0.5) ? [DIZZY] : [],
      effect,
      harm: "Harm",
    },
    task: { capped: random.odds(0.3), denied: random.odds(0.2) ? [random.pick(DENIALS)] : [], effect },
    trial: { muster: { ticked: BOXES.filter(() => random.odds(0.7)), lines: [] } },
    assess: { commitment: random.pick(["observe", "prod"]), minutes: random.whole(0, 30), living: random.odds(0.5) },
  }[kind];
  const rated = seats.map((seat) => withRating(seat, randomNumber(random, kind)));
  const difficulty = random.odds(0.8) ? randomNumber(random, kind) : null;
  const circumstances = kind === "assess" ? [] : randomSituation(random, seats);
  const present = [...seats, ...(given.opponent ? [npc(given.opponent.name)] : [])];
  const wards = present.map(({ actor, concealed }) => ({ actor, concealed, name: "Shield", rank: random.whole(1, 2) }));
  return setupOf(kind, {
    difficulty,
    circumstances,
    stakes: (given.asked || kind === "trial") && random.odds(0.4) ? STAKES : null,
    wards: random.odds(0.5) ? wards : [],
    ...given,
    seats: rated,
    details: { ...details, ...given.details },
  });
}

const rolled = (seat) => ({ ...seat, user: playerOf(seat) });
const foe = (random, name) => npc(name, 0, { concealed: random.odds(0.8) });

function alone(kind) {
  return (random) => {
    const visibility = random.pick(["public", "public", "gm", "blind", "self"]);
    const seat = rolled(random.odds(0.7) ? pc(random.pick([ILSE, PELL])) : foe(random, "Ghoul"));
    const traceless = kind === "lots" && !seat.player && visibility === "gm" && random.odds(0.5);
    const opposed = random.odds(0.5)
      ? { conceal: "difficulty", against: "Reeve", opponent: { uuid: "Actor.Reeve", name: "Reeve" } }
      : {};
    const game = new Game(randomSetup(random, kind, [seat], { traceless, ...opposed }), visibility);
    game.asksFirst = kind === "task" && visibility !== "blind" && random.odds(0.5);
    return game;
  };
}

function asked(kind, most) {
  const concealments = { lots: ["nothing", "difficulty", "reason", "everything"], grit: ["nothing", "difficulty"] };
  return (random) => {
    const seats = [pc(ILSE), pc(PELL), random.pick([pc(TOCK), foe(random, "Ghoul")])];
    const conceal = random.pick(concealments[kind] ?? ["nothing", "difficulty", "everything"]);
    const given = { asked: true, conceal, note: "An ambush", title: random.pick(["", "Listen"]) };
    if (kind !== "grit" && random.odds(0.25)) {
      given.offered = ["Force", "Counter"];
      for (const seat of seats) seat.answers = [{ attribute: "Force", rating: 0 }, ...ANSWERS];
    }
    const setup = randomSetup(
      random,
      kind,
      seats.slice(0, most),
      kind === "grit" ? { ...given, difficulty: null } : given,
    );
    return new Game(setup, random.pick(["public", "asked"]));
  };
}

export const ANSWERS = [{ attribute: "Counter", rating: 4 }];

function contest(sides) {
  return (random) => {
    const [first, second] = sides(random);
    return new Game(
      randomSetup(random, "pool", [rolled(first), second.player ? { ...second, answers: ANSWERS } : second], {
        difficulty: null,
        details: { contest: true },
      }),
    );
  };
}

const POSTINGS = {
  "pool alone": alone("pool"),
  "pool request": asked("pool", 1),
  "pool group": asked("pool", 3),
  "pool against an NPC": contest((random) => {
    const sides = [pc(ILSE), foe(random, "Ghoul")];
    return random.odds(0.5) ? sides : sides.toReversed();
  }),
  "pool NPC against two": (random) => {
    const ghoul = rolled(foe(random, "Ghoul"));
    const seats = [ILSE, PELL].flatMap((defender) => [ghoul, pc(defender, 3, { answers: ANSWERS })]);
    return new Game(randomSetup(random, "pool", seats, { difficulty: null, details: { contest: true } }));
  },
  "pool duel": contest(() => [pc(ILSE), pc(PELL)]),
  "pool between NPCs": contest((random) => [foe(random, "Ghoul"), foe(random, "Reeve")]),
  "lots alone": alone("lots"),
  "lots request": asked("lots", 1),
  "lots group": asked("lots", 3),
  "task alone": alone("task"),
  "task request": asked("task", 1),
  "task group": asked("task", 3),
  "grit request": asked("grit", 3),
  trial(random) {
    const seat = pc(ILSE, 3, { user: random.pick(["ann", "gm"]) });
    return new Game(randomSetup(random, "trial", [seat], { title: "Swim", difficulty: null }));
  },
  "assess request": (random) =>
    new Game(
      randomSetup(random, "assess", [pc(ILSE), pc(PELL)], { asked: true, title: "Assess it", conceal: "difficulty" }),
    ),
  assess: (random) =>
    new Game(
      randomSetup(random, "assess", [rolled(pc(ILSE))], { title: "Assess the bell", conceal: "difficulty" }),
      random.pick(["public", "gm"]),
    ),
};

const withConditions = (post) => (random) =>
  Object.assign(post(random), { conditions: { [PELL.uuid]: [{ ...DIZZY, value: -2 }], "Actor.Ghoul": [DIZZY] } });

/** Each sort of card that the table can post, before its first move. */
export const CARDS = Object.fromEntries(Object.entries(POSTINGS).map(([name, post]) => [name, withConditions(post)]));
