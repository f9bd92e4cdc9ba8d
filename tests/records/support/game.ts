import { chainOf } from "../../../src/engine/record/context.ts";
import { inThisFormat } from "../../../src/engine/record/format.ts";
import { refusalOf, storedMoveOf } from "../../../src/engine/record/judge.ts";
import { advance, begin } from "../../../src/engine/record/replay.ts";
import { STRANGER } from "../../../src/engine/record/viewer.ts";
import { viewOf } from "../../../src/engine/view/card-view.ts";
import { applyToDraft } from "../../../src/engine/view/controls.ts";
import { t } from "../../../src/host/text.ts";
import { buttonsIn, htmlOf, textOf } from "./html.ts";
import "./kinds.ts";

export const ILSE = { uuid: "Actor.ilse", name: "Ilse" };
export const PELL = { uuid: "Actor.pell", name: "Pell" };
export const TOCK = { uuid: "Actor.tock", name: "Tock" };

export const RAT = { uuid: "Actor.rat", name: "Rat" };

/** Two GMs, and players with one character, two and none. */
export const CHARACTERS = { gm: [], aide: [], ann: [ILSE], bob: [PELL, TOCK], guest: [] };
export const USERS = Object.keys(CHARACTERS);

export const isGM = (user) => user === "gm" || user === "aide";
export const owns = (user, actor) => CHARACTERS[user].some(({ uuid }) => uuid === actor);
export const playerOf = ({ actor, user }) => USERS.find((one) => owns(one, actor)) ?? user ?? "gm";

/** One card at a table with no Foundry and no delay. `visibility` "asked" is a request kept to those asked. */
export class Game {
  drafts = Object.fromEntries(USERS.map((user) => [user, {}]));

  /** The modifiers of each actor's conditions. */
  conditions = {};

  constructor(setup, visibility = "public") {
    this.record = { setup: inThisFormat(setup), moves: {} };
    this.state = begin(setup);
    this.visibility = visibility;
  }

  reads(user) {
    const { seats } = this.record.setup;
    const author = user === (seats[0].user ?? "gm");
    const asked = seats.some(({ actor }) => owns(user, actor));
    const readers = {
      public: true,
      gm: isGM(user) || author,
      blind: isGM(user),
      self: author,
      asked: isGM(user) || asked,
    };
    return readers[this.visibility];
  }

  viewer(user) {
    return {
      ...STRANGER,
      id: user,
      hidden: this.visibility !== "public",
      gm: isGM(user),
      reader: this.reads(user),
      blind: this.visibility === "blind",
      noGmReads: !this.reads("gm"),
      characters: CHARACTERS[user],
      conditionsOn: (actor) => this.conditions[actor] ?? [],
      chosenTokens: () => [RAT],
      portentsOf: () => 9,
      owns: (actor) => isGM(user) || owns(user, actor),
      hasPlayer: (actor) => USERS.some((one) => owns(one, actor) && this.reads(one)),
      outcomeOfRecord: (trial) => (trial.startsWith(PELL.uuid) ? "success" : null),
    };
  }

  look(user, draft = this.drafts[user]) {
    return viewOf(this.state, this.viewer(user), draft);
  }

  html(user, draft) {
    return htmlOf(this.look(user, draft).view);
  }

  text(user) {
    return textOf(this.html(user));
  }

  /** But for the one that opens the working, which every finished card has. */
  buttons(user) {
    return buttonsIn(this.html(user)).filter((id) => !id.endsWith(":working"));
  }

  move(kind, data = {}, seat = 0) {
    return { seat, parent: chainOf(this.state, seat)?.head ?? "", kind, data };
  }

  refusal(user, kind, data, seat) {
    return refusalOf(this.state, this.move(kind, data, seat), this.viewer(user));
  }

  /** Does as the keeper does, but throws in place of a refusal. */
  make(user, kind, data, seat) {
    const refusal = this.refusal(user, kind, data, seat);
    if (refusal) throw new Error(`${user}'s ${kind} ${JSON.stringify(data)} was refused: ${refusal}`);
    const key = `${user}-${this.state.stored.size}`;
    const stored = JSON.parse(
      JSON.stringify(storedMoveOf(this.state, this.move(kind, data, seat), { id: user, name: user })),
    );
    this.record.moves[key] = stored;
    advance(this.state, key, stored);
    if (kind === "reveal" && data.what === "all") this.visibility = "public";
    return this;
  }

  type(user, field, value) {
    this.drafts[user][field] = value;
    return this;
  }

  /** `dice` are the faces for a button that rolls, or a function from the counts to the faces. */
  press(user, id, dice) {
    const act = this.look(user).actions.get(id);
    if (!act) throw new Error(`${user} has no button ${id}`);
    return this.act(user, act, dice);
  }

  act(user, act, dice) {
    const draft = this.drafts[user];
    if (act.type === "set" || act.type === "fill") applyToDraft(draft, act, t);
    if (!act.make) return this;
    const { kind, data, diceCounts } = act.make();
    const rolled = diceCounts && { dice: typeof dice === "function" ? dice(diceCounts) : dice };
    this.make(user, kind, { ...data, ...rolled }, act.seat);
    for (const name of act.uses.flatMap((names) => [...names])) delete draft[name];
    return this;
  }
}
