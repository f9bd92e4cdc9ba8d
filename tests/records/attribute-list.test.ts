import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { comparisonWith, tokenShare, withoutTwins } from "../../src/engine/text/attribute-changes.ts";
import { listAfter, listedAs, readListed, readListEdit, unedited } from "../../src/engine/text/attribute-list.ts";
import { nameKey } from "../../src/engine/text/typed.ts";
import { TIER } from "../../src/rules/checks.ts";

const listed = (name, more = {}) => readListed([{ name, opposedBy: "", ...more }])[0];
const held = (name, more = {}) => ({ id: name, name, listed: "", description: "", attacks: false, ...more });
const row = (name, was?, more = {}) => ({
  name,
  description: "",
  rating: "0",
  attacks: false,
  opposedBy: "",
  was,
  ...more,
});
const editOf = (list, rows) => readListEdit({ list, removed: [] }, rows, TIER);
const changesToHeld = (edit, attributes, effects = []) => comparisonWith(edit)({ attributes, effects });
const savedAgain = (edit) => unedited(listAfter(edit));
const listOf = (edit) => edit.entries.map(({ now }) => now);
const brief = (changes) => changes.map((one) => [one.kind, one.held?.name, one.listed?.name].filter(Boolean).join(" "));

const [FORCE, LORE] = [listed("Force"), listed("Lore")];
const edit = (...rows) => editOf([FORCE, LORE], rows);

function faultOf(...rows) {
  try {
    return edit(...rows);
  } catch (error) {
    return (error as { phrase }).phrase;
  }
}

describe("an edit of the world's attributes", () => {
  test("reads what people type, and names what it cannot read", () => {
    expect(listOf(edit(row("  Hacking ", undefined, { rating: " −2" })))).toEqual([listed("Hacking", { rating: -2 })]);
    expect(faultOf(row("Force", FORCE), row(" ", LORE))).toEqual({ key: "attributes.nameless", data: { number: 2 } });
    expect(faultOf(row("Force", FORCE), row("FORCE"))).toEqual({ key: "attributes.twice", data: { name: "FORCE" } });
    expect(faultOf(row("Force", FORCE, { rating: "21" })).data.field.data).toEqual({ name: "Force" });
  });

  test("remembers every earlier name, until another attribute takes it", () => {
    const [might] = listOf(edit(row("Might", FORCE)));
    const twice = listOf(editOf([might], [row("Brawn", might)]));
    expect(listedAs(twice, "FORCE")?.name).toBe("Brawn");
    expect(twice[0].formerly).toEqual(["Might", "Force"]);
    const reused = listOf(editOf(twice, [row("Brawn", twice[0]), row("force")]));
    expect(listedAs(reused, "Force")?.name).toBe("force");
  });

  test("loses only the stored entry that has no name", () => {
    const stored = [{ name: "Grit" }, { name: " " }, null, { name: "Nerve", rating: "x" }, { name: "GRIT" }];
    expect(readListed(stored).map(({ name, rating }) => [name, rating])).toEqual([
      ["Grit", 0],
      ["Nerve", 0],
    ]);
  });

  test("takes one that was removed and typed in again for the same", () => {
    const again = edit(row("Force", FORCE), row("lore"));
    expect(again.removed).toEqual([]);
    expect(brief(changesToHeld(again, [held("Force"), held("Lore")]))).toEqual(["rename Lore lore"]);
  });
});

describe("carrying an edit to an actor", () => {
  const sheet = [held("Force"), held("Lore"), held("Juggling")];

  test("renames, adds and offers to remove, and leaves the actor's own attributes alone", () => {
    const changes = changesToHeld(edit(row("Might", FORCE), row("Piloting")), sheet);
    expect(brief(changes)).toEqual(["rename Force Might", "add Piloting", "remove Lore Lore"]);
  });

  test("lets two attributes trade names, but only both at once", () => {
    const changes = changesToHeld(edit(row("Lore", FORCE), row("Force", LORE)), sheet);
    expect(brief(withoutTwins(sheet, changes))).toEqual(["rename Force Lore", "rename Lore Force"]);
    expect(withoutTwins(sheet, changes.slice(1))).toEqual([]);
  });

  test("catches up an actor who missed an earlier rename", () => {
    const [might] = listOf(edit(row("Might", FORCE)));
    expect(brief(changesToHeld(editOf([might], [row("Might", might)]), sheet))).toEqual(["rename Force Might"]);
  });

  test("offers the same changes again after a save that did not reach the actor", () => {
    const [force, counter] = [listed("Force", { description: "Old" }), listed("Counter")];
    const first = editOf([force, counter, LORE], [row("Might", force, { description: "New" }), row("Force", counter)]);
    const on = [held("Force", { description: "Old" }), held("Counter"), held("Lore")];
    const due = ["rename Force Might", "describe Force Might", "rename Counter Force", "remove Lore Lore"];
    expect(brief(changesToHeld(first, on))).toEqual(due);
    expect(brief(changesToHeld(savedAgain(first), on))).toEqual(due);
  });

  test("names the Effects of an attribute that leaves the list, held or not", () => {
    const effects = [{ id: "1", name: "Riddle", attribute: "lore" }];
    for (const on of [sheet, []])
      expect(changesToHeld(edit(row("Force", FORCE)), on, effects).at(-1)).toMatchObject({ kind: "repoint", effects });
  });

  test("gives a token all of a swap, but only its own part of other renames", () => {
    const share = (change) => brief(tokenShare(changesToHeld(change, sheet), ["Force"], listOf(change)));
    expect(share(edit(row("Lore", FORCE), row("Force", LORE)))).toEqual(["rename Force Lore", "rename Lore Force"]);
    expect(share(edit(row("Might", FORCE), row("Wit", LORE)))).toEqual(["rename Force Might"]);
  });

  test("ends with each attribute and Effect under its last name, whichever saves were missed", () => {
    const renaming = fc.shuffledSubarray(["a", "b", "c", "d", "e"], { minLength: 3, maxLength: 3 });
    const property = fc.property(fc.array(fc.tuple(renaming, fc.boolean()), { maxLength: 5 }), (saves) => {
      let list = ["a", "b", "c"].map((name) => listed(name));
      const on = list.map(({ name }) => held(name));
      const effects = list.map(({ name }) => ({ id: name, name, attribute: name }));
      const carry = (change) => {
        for (const one of withoutTwins(on, changesToHeld(change, on, effects))) {
          Object.assign(one.held, { name: one.listed.name, listed: one.listed.id });
          for (const effect of one.effects) effect.attribute = one.listed.name;
        }
      };
      for (const [names, reaches] of saves) {
        const change = editOf(
          list,
          names.map((name, index) => row(name, list[index])),
        );
        if (reaches) carry(change);
        list = listOf(change);
      }
      carry(unedited({ list, removed: [] }));
      expect(on.map(({ name }) => name)).toEqual(list.map(({ name }) => name));
      expect(effects.map(({ attribute }) => attribute)).toEqual(list.map(({ name }) => name));
    });
    fc.assert(property, { seed: 25, numRuns: 300 });
  });

  test("keeps a player's own description, and their own choice of what attacks", () => {
    const described = edit(
      row("Force", FORCE, { description: "New" }),
      row("Lore", LORE, { description: "New", attacks: true }),
    );
    const changes = changesToHeld(described, [held("Force", { description: "Mine", attacks: true }), held("Lore")]);
    expect(brief(changes.filter(({ isNew }) => isNew))).toEqual(["describe Lore Lore", "attacks Lore Lore"]);
  });

  test("sorts a sheet only when the list's order has changed", () => {
    const kinds = (rows, on) =>
      new Set(
        changesToHeld(edit(...rows), on)
          .filter(({ isNew }) => isNew)
          .map(({ kind }) => kind),
      );
    expect(kinds([row("Force", FORCE), row("Lore", LORE), row("New")], sheet.toReversed())).toEqual(new Set(["add"]));
    expect(kinds([row("Lore", LORE), row("Force", FORCE)], sheet)).toEqual(new Set(["order"]));
    expect(kinds([row("New"), row("Force", FORCE), row("Lore", LORE)], sheet)).toEqual(new Set(["add", "order"]));
  });

  test("never leaves two attributes with one name, whichever changes are ticked", () => {
    const names = fc.shuffledSubarray(["a", "b", "c", "d", "e"]);
    const ticks = fc.infiniteStream(fc.boolean());
    const property = fc.property(names, names, names, ticks, (before, after, owned, tick) => {
      const list = before.map((name) => listed(name));
      const rows = after.map((name, index) => row(name.toUpperCase(), tick.next().value ? list[index] : undefined));
      const on = owned.map((name) => held(name));
      const chosen = changesToHeld(editOf(list, rows), on).filter(() => tick.next().value);
      const result = new Map(on.map(({ id, name }) => [id, name]));
      for (const change of withoutTwins(on, chosen)) {
        if (change.kind === "remove") result.delete(change.held.id);
        if (change.kind === "rename") result.set(change.held.id, change.listed.name);
        if (change.kind === "add") result.set(`new ${change.listed.name}`, change.listed.name);
      }
      expect(new Set([...result.values()].map(nameKey)).size).toBe(result.size);
    });
    fc.assert(property, { seed: 16, numRuns: 1000 });
  });
});
