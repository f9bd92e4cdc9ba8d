import { dequal } from "dequal";
import {
  type AttributeList,
  type AttributeRow,
  BLANK_ROW,
  isSameName,
  listedAs,
  type ListedAttribute,
  type ListEdit,
  readListEdit,
  unedited,
} from "../../engine/text/attribute-list.ts";
import { claimsOn, listedIdOf, pairUp } from "../../engine/text/attribute-pairs.ts";
import { figure } from "../../engine/text/phrase.ts";
import { plainLines } from "../../host/plain-text.ts";
import { worldList } from "../../models/attribute-lists.ts";
import { attributesOf } from "../../models/items.ts";
import { scalesOf } from "../../models/procedures.ts";

interface DraftRow extends Omit<AttributeRow, "opposedBy"> {
  /** Of the row, for as long as the editor is open. */
  id: string;
  /** The id of the row that opposes it. Unlike a name, it follows a rename. */
  opposer: string;
}

function rowOf(listed: ListedAttribute, list: ListedAttribute[]): AttributeRow {
  const { name, description, attacks, rating, opposedBy = "" } = listed;
  return { name, description, attacks, rating: figure(rating), opposedBy: listedAs(list, opposedBy)?.name ?? "" };
}

/** One game's list while a GM edits it. Nothing here is stored. */
export class ListDraft {
  rows: DraftRow[] = [];
  readonly #before: AttributeList;
  readonly #untouched: unknown;
  #lastSeen: AttributeList;

  constructor(readonly procedure: string) {
    this.#before = worldList(procedure);
    const { list } = this.#before;
    this.#replace(list.map((was) => ({ ...rowOf(was, list), was })));
    this.#untouched = this.#contents();
    this.#lastSeen = this.#before;
  }

  get isEdited(): boolean {
    return !dequal(this.#contents(), this.#untouched);
  }

  /** The entries that no row stands for. Any row may be one of them under a new name. */
  get dropped(): ListedAttribute[] {
    return this.#before.list.filter((listed) => !this.rows.some(({ was }) => was === listed));
  }

  /** A row that was added and left empty is passed over. */
  get typed(): AttributeRow[] {
    return this.rows
      .filter(({ name, description, was }) => was ?? (name + description).trim())
      .map(({ id: _id, opposer, ...row }) => ({
        ...row,
        opposedBy: this.rows.find(({ id }) => id === opposer)?.name ?? "",
      }));
  }

  /** Whether someone else has saved this list since this was last asked. */
  wasOvertaken(): boolean {
    const before = this.#lastSeen;
    this.#lastSeen = worldList(this.procedure);
    return !dequal(before, this.#lastSeen);
  }

  add(): DraftRow {
    const row = { ...BLANK_ROW, id: foundry.utils.randomID(), opposer: "" };
    this.rows.push(row);
    return row;
  }

  change(id: string, field: string, value: string | boolean): void {
    const row = this.rows.find((one) => one.id === id);
    if (!row) return;
    if (field === "was") row.was = this.#before.list.find((listed) => listed.id === value);
    else Object.assign(row, { [field]: value });
  }

  move(id: string, step: number): void {
    const from = this.rows.findIndex((row) => row.id === id);
    if (from >= 0 && this.rows[from + step]) this.rows.splice(from + step, 0, ...this.rows.splice(from, 1));
  }

  remove(id: string): void {
    this.rows = this.rows.filter((row) => row.id !== id);
  }

  /** A character's names and order. Their ratings are their own, so the starting ones stay. */
  takeFrom(actor: Actor.Implementation): void {
    const { list } = this.#before;
    const held = attributesOf(actor, this.procedure).map(({ name, system }) => ({
      name,
      listed: system.listed,
      system,
    }));
    const pairs = pairUp(claimsOn(unedited({ list, removed: [] })), held);
    for (const one of held) {
      // One that was renamed on the sheet still has its entry's id.
      const was = list.find((listed) => listed.id === listedIdOf(one) && ![...pairs.values()].includes(listed));
      if (was && !pairs.has(one)) pairs.set(one, was);
    }
    const rows = held.map((one): AttributeRow => {
      const was = pairs.get(one);
      const opposer = listedAs(list, was?.opposedBy ?? "");
      return {
        name: one.name,
        description: plainLines(one.system.description, { secrets: false }) || (was?.description ?? ""),
        attacks: one.system.attacks,
        rating: figure(was?.rating ?? 0),
        opposedBy: (opposer && held.find((other) => pairs.get(other) === opposer)?.name) ?? "",
        was,
      };
    });
    this.#replace(rows);
  }

  /** A pasted row replaces the row of its name. The other rows go, unless they are kept. */
  paste(pasted: AttributeRow[], { keep }: { keep: boolean }): void {
    const namesake = (row: AttributeRow, among: AttributeRow[]): AttributeRow | undefined =>
      among.find(({ name }) => isSameName(name, row.name));
    const { typed } = this;
    const rows = pasted.map((row) => ({ ...row, was: namesake(row, typed)?.was }));
    const kept = keep ? typed.map((row) => namesake(row, rows) ?? row) : [];
    this.#replace([...kept, ...rows.filter((row) => !kept.includes(row))]);
  }

  /** Another world's list. An entry is known by its name, or else by its id if it was renamed there. */
  import(entries: ListedAttribute[]): void {
    const { list } = this.#before;
    const named = entries.map(({ name }) => list.find((listed) => isSameName(listed.name, name)));
    const renamed = (entry: ListedAttribute): ListedAttribute | undefined =>
      list.find((listed) => listed.id === entry.id && !named.includes(listed));
    this.#replace(
      entries.map((imported, index) => ({
        ...rowOf(imported, entries),
        imported,
        was: named[index] ?? renamed(imported),
      })),
    );
  }

  read(): ListEdit {
    if (!this.isEdited) return unedited(this.#before);
    return readListEdit(this.#before, this.typed, scalesOf(this.procedure).rating);
  }

  #replace(rows: AttributeRow[]): void {
    const ids = rows.map(() => foundry.utils.randomID());
    this.rows = rows.map((row, index) => {
      const opposer = rows.findIndex(({ name }) => row.opposedBy && isSameName(name, row.opposedBy));
      return { ...row, id: ids[index]!, opposer: opposer === index ? "" : (ids[opposer] ?? "") };
    });
  }

  /** What a save would keep of the rows. */
  #contents(): unknown {
    return this.typed.map(({ imported: _imported, was, ...row }) => ({ ...row, was: was?.id }));
  }
}
