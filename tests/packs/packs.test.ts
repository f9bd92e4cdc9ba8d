import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { parse as parseCommand } from "../records/support/commands.ts";
import { documents, htmlOf, manifest, packs } from "./built-packs.ts";

const COUNTS = {
  rules: 1,
  adventure: 1,
  attributes: 14,
  advantages: 22,
  effects: 12,
  conditions: 8,
  gear: 10,
  characters: 4,
  npcs: 6,
  macros: 4,
};

const everything = JSON.stringify(packs);
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const attributesOf = (items) =>
  items
    .filter(({ type }) => type === "attribute")
    .map(({ name, system }) => `${system.procedure} ${name}`)
    .toSorted();

describe("the built packs", () => {
  test.each(Object.entries(COUNTS))("%s holds %i", (name, count) => {
    expect(packs[name]).toHaveLength(count);
  });

  test("every source folder is declared and filed in the sidebar", async () => {
    const names = Object.keys(packs).toSorted();
    expect((await readdir("packs")).toSorted()).toEqual(names);
    expect(manifest.packFolders.flatMap((folder) => folder.packs).toSorted()).toEqual(names);
  });

  test("players cannot browse the NPCs or the adventure", () => {
    const access = Object.fromEntries(manifest.packs.map(({ name, ownership }) => [name, ownership?.PLAYER]));
    expect(access).toMatchObject({ npcs: "NONE", adventure: "NONE", rules: "OBSERVER", characters: "OBSERVER" });
  });

  test("every document is stored under a valid id, in generation 13's shape", () => {
    for (const [uuid, { _id, _key, _stats }] of documents) {
      expect(_id, uuid).toMatch(/^[a-z\d]{16}$/i);
      expect(_key.slice(-16), uuid).toBe(_id);
      expect(_stats.coreVersion, uuid).toMatch(/^13\./);
    }
  });

  test("every UUID leads to a document", () => {
    const uuids = [...found(everything, /@UUID\[(.*?)]/g), ...found(everything, /"compendiumSource":"(.*?)"/g)];
    expect(uuids).not.toEqual([]);
    expect(uuids.filter((uuid) => !documents.has(uuid))).toEqual([]);
  });

  test("every image is in the build, with the size that a token's texture needs", async () => {
    const images = new Set(found(everything, /"(?:img|src)":"(.*?)"/g));
    expect(images.size).toBeGreaterThan(0);
    for (const image of images) {
      const file = image.replace(/^systems\/fourfold\//, "dist/");
      expect(existsSync(file), image).toBe(true);
      expect(await readFile(file, "utf8"), image).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
    }
  });

  test("no two items or macros share a picture, but for attributes", () => {
    const images = ["advantages", "effects", "conditions", "gear", "macros"].flatMap((name) =>
      packs[name].map(({ img }) => img),
    );
    expect(images.filter((image, index) => images.indexOf(image) !== index)).toEqual([]);
  });
});

describe("the actors", () => {
  test.each(packs.characters)("$name is ready to play", ({ items, prototypeToken }) => {
    expect(attributesOf(items)).toEqual(attributesOf(packs.attributes));
    expect(new Set(items.map(({ type }) => type))).toEqual(new Set(["attribute", "advantage", "effect", "gear"]));
    expect(prototypeToken.actorLink).toBe(true);
  });

  test("an actor's copy of an item changes only what the actor states", () => {
    const force = packs.characters[0].items.find(({ name }) => name === "Force");
    const original = documents.get(force._stats.compendiumSource);
    expect(original.system).toMatchObject({ rating: 0, focus: 0 });
    expect(force.system).toEqual({ ...original.system, rating: 2, focus: 2 });
  });

  test("every character has its three words for Grit", () => {
    for (const { name, system } of packs.characters)
      expect(Object.values(system.words).filter(Boolean), name).toHaveLength(3);
  });

  test("NPC tokens are unlinked, and one is disguised", () => {
    expect(packs.npcs.filter(({ prototypeToken }) => prototypeToken.actorLink)).toEqual([]);
    const disguised = packs.npcs.filter(({ name, prototypeToken }) => prototypeToken.name !== name);
    expect(disguised.map(({ name }) => name)).toEqual(["Odo Vetch"]);
  });

  test("each has a portrait of its own, and the attribute that each of its Effects is rolled with", () => {
    const actors = [...packs.characters, ...packs.npcs];
    expect(new Set(actors.map(({ img }) => img)).size).toBe(actors.length);
    for (const { name, items } of actors) {
      for (const { system } of items.filter(({ type }) => type === "effect")) {
        expect(
          items.map((item) => item.name),
          name,
        ).toContain(system.attribute);
      }
    }
  });
});

describe("the adventure", () => {
  const html = htmlOf(packs.adventure[0]);
  const isAttribute = (name) => packs.attributes.some((attribute) => attribute.name === name);
  const links = found(html, /\[\[(.*?)]]/g).map((link) => parseCommand(link, [], isAttribute));

  test("uses every procedure, a casting with no reason and a secret one", () => {
    expect(new Set(links.map(({ procedure }) => procedure))).toEqual(
      new Set(["pool", "lots", "assess", "task", "grit"]),
    );
    expect(links).toContainEqual(parseCommand("/lots"));
    expect(links).toContainEqual(expect.objectContaining({ procedure: "lots", secret: true }));
  });

  test("asks, without a mistake, only for attributes that the party has", () => {
    expect(links.filter(({ mistake }) => mistake)).toEqual([]);
    for (const { procedure, name } of links.filter((link) => link.name && link.procedure !== "grit")) {
      expect(attributesOf(packs.attributes)).toContain(`${procedure === "assess" ? "lots" : procedure} ${name}`);
    }
  });

  test.each(packs.npcs)("links to $name", ({ _id }) => {
    expect(html).toContain(`@UUID[Compendium.fourfold.npcs.Actor.${_id}]`);
  });
});
