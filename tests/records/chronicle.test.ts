import { expect, test } from "vitest";
import { readLine, textFor } from "../../src/engine/record/chronicle-line.ts";
import { linesSeen } from "../../src/engine/record/chronicle.ts";
import { seatContexts, viewerContext } from "../../src/engine/record/context.ts";
import { balances, refund, standingKeys } from "../../src/engine/record/ledger.ts";
import { t } from "../../src/host/text.ts";
import { chronicleSeen } from "./support/chronicle.ts";
import { play } from "./support/driver.ts";
import { PELL, USERS } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS } from "./support/setups.ts";

const accept = (game, number = 0) => game.make("gm", "judge", { number, accepted: true, award: 1 });
const fumble = (given, visibility) =>
  card("lots", { title: "Climb", difficulty: 3, ...given }, visibility)
    .make("ann", "roll", { dice: [[1], [1]] })
    .make("ann", "write", { words: "The rope parts" });
const answer = (given) => ({ answer: "exact", tier: 5, minutes: 0, time: "", words: "", ...given });
const onCard = (game, user) =>
  seatContexts(game.state).flatMap((context) => linesSeen(viewerContext(context, game.viewer(user))));

test("after every move, each user reads on the sheets exactly the lines that the card gives them", () => {
  const met = counter();
  const cards = Object.keys(CARDS).filter((name) => /lots|task|assess/.test(name));
  forSeeds(150, (random) => {
    const game = CARDS[random.pick(cards)](random);
    const moved = () => {
      for (const user of USERS) {
        const lines = onCard(game, user).filter(({ actor }) => actor);
        // An NPC, whose seat may be concealed, has no chronicle.
        const isCharacters = (line) => !line.startsWith("Actor.Ghoul");
        const told = lines.map(({ actor, heading, about, words }) =>
          [actor, t(heading), about, ...words.map((one) => t(one))].join(" | "),
        );
        expect(chronicleSeen(game, user).filter(isCharacters)).toEqual(told.filter(isCharacters));
        for (const { kind } of lines) met.add(kind);
        if (lines.length < onCard(game, "gm").length) met.add("kept back");
      }
    };
    play(game, random, 20, { moved });
  });
  for (const name of ["result", "extraordinary", "assessment", "kept back"])
    expect(met.counts[name], name).toBeGreaterThan(10);
});

test("a result and a shared mishap enter once accepted, each for its own character, and a Re-tell takes both back", () => {
  const game = fumble().make("bob", "share", { sharer: PELL, words: "I was holding it" });
  expect(chronicleSeen(game, "guest")).toEqual([]);
  expect(chronicleSeen(accept(accept(game), 1), "guest")).toEqual([
    "Actor.ilse | FUMBLE | Climb | The rope parts",
    "Actor.pell | Pell shared in Ilse's FUMBLE | Climb | I was holding it",
  ]);
  expect(chronicleSeen(game.press("ann", "0:retell", [[2], [3]]), "gm")).toEqual([]);
});

test("a line tells a player no more than its card does, until the card is revealed", () => {
  const game = accept(fumble({ asked: true, conceal: "reason" }, "asked"));
  expect(["gm", "ann", "bob"].map((user) => chronicleSeen(game, user))).toEqual([
    ["Actor.ilse | FUMBLE | Climb | The rope parts"],
    ["Actor.ilse | FUMBLE |  | The rope parts"],
    [],
  ]);
  game.make("gm", "reveal", { what: "all" }, -1);
  expect(chronicleSeen(game, "bob")).toEqual(["Actor.ilse | FUMBLE | Climb | The rope parts"]);
});

test("an Extraordinary Result against a concealed Task Level is the GM's alone until it is announced", () => {
  const game = card("task", { title: "Vault", difficulty: 2, conceal: "difficulty" });
  game.make("ann", "roll", { dice: [[10, 10]], modifiers: [] });
  const [line] = chronicleSeen(game, "gm");
  expect(line).toMatch(/^Actor.ilse \| Extraordinary, by .*: Success \| Vault$/);
  expect(chronicleSeen(game, "ann")).toEqual([]);
  game.make("gm", "offer").make("gm", "describe", { words: "It swings wide" });
  expect(chronicleSeen(game, "ann")).toEqual([`${line} | It swings wide`]);
});

test("a vague Assessment keeps its Tier back, and one made by a Check outlasts Try again", () => {
  const vague = card("assess", { title: "Assess the idol" }).make("gm", "assess", answer({ answer: "near" }));
  expect(chronicleSeen(vague, "ann")).toEqual([
    "Actor.ilse | Assessment | Assess the idol | Just beyond you, yet possible",
  ]);
  const game = card("lots", { difficulty: 2 }).make("ann", "roll", { dice: [[2], [1]] });
  game.make("gm", "assess", answer()).make("ann", "again", { modifier: 0, dice: [[2], [3]] });
  expect(chronicleSeen(game, "ann")).toEqual(["Actor.ilse | Assessment | Force | Assessed as Tier 5"]);
});

test("a Test of Grit has a line once it is over, with its notes, and no copy of it is written", () => {
  const game = card("trial", { title: "Swim" }).press("ann", "0:face", [[1]]);
  game.make("ann", "note", { challenge: 0, words: "Cold water" });
  expect(onCard(game, "bob")).toEqual([]);
  const [{ heading, words }] = onCard(game.press("ann", "0:face", [[6]]), "bob");
  expect([heading, words[0]].map((one) => t(one))).toEqual(["Test of Grit: Failed at Abiding", "Starting: Cold water"]);
  expect(chronicleSeen(game, "gm")).toEqual([]);
});

test("in a world with none of a private line's readers, it passes to those in their places", () => {
  const [text] = onCard(accept(fumble()), "gm");
  const readers = (gm, player) =>
    Object.entries({ gm: { gm: true, owner: true }, owner: { owner: true }, observer: {} })
      .filter(([id, role]) =>
        textFor({ text, audience: { users: ["x"], gm, player } }, { id, ...role, isUser: () => false }),
      )
      .map(([id]) => id);
  expect([readers(true, true), readers(true, false), readers(false, true)]).toEqual([
    ["gm", "owner"],
    ["gm"],
    ["owner"],
  ]);
});

test.each([null, 7, "{", "{}", '{"kind":"note","at":1,"text":{"heading":4}}'])("%j is no line", (stored) => {
  expect(readLine(stored)).toBeNull();
});

test("the changes of points that are listed add up to the balances, and leave out what was refunded", () => {
  forSeeds(50, (random) => {
    const entries = random.list(0, 12, (index) => [`key${index}`, { amounts: { portents: random.whole(-3, 3) } }]);
    const refunded = entries.filter(() => random.odds(0.3));
    const ledger = Object.assign(Object.fromEntries(entries), ...refunded.map((entry) => refund(...entry)));
    const listed = standingKeys(ledger).map((key) => [key, ledger[key]]);
    expect(listed).toEqual(entries.filter((entry) => !refunded.includes(entry)));
    expect(balances(Object.fromEntries(listed))).toEqual(balances(ledger));
  });
});
