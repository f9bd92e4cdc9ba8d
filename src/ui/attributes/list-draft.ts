import { dequal } from "dequal";
import {
  type AttributeList,
  type AttributeRow,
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

export interface DraftRow extends Omit<AttributeRow, "opposedBy"> {
  /** Of the row, for as long as the editor is open. */
  id: string;
  /** The id of the row that opposes it, so that it follows a rename. */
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
    const row = { id: foundry.utils.randomID(), name: "", description: "", rating: "0", attacks: false, opposer: "" };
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
    const left = new Set(list.filter((listed) => ![...pairs.values()].includes(listed)));
    const rows = held.map((one): AttributeRow => {
      // One that was renamed on the sheet still knows what it was.
      const was = pairs.get(one) ?? [...left].find(({ id }) => id === listedIdOf(one));
      if (was) left.delete(was);
      const description = plainLines(one.system.description, { secrets: false }) || (was?.description ?? "");
      return {
        name: one.name,
        description,
        attacks: one.system.attacks,
        rating: figure(was?.rating ?? 0),
        opposedBy: "",
        was,
      };
    });
    for (const row of rows) {
      const opposer = listedAs(list, row.was?.opposedBy ?? "");
      row.opposedBy = (opposer && rows.find(({ was }) => was === opposer)?.name) ?? "";
    }
    this.#replace(rows);
  }

  /** Each stands for the row of its name, if there is one. The other rows go, unless they are kept. */
  paste(pasted: AttributeRow[], { keep }: { keep: boolean }): void {
    const { typed } = this;
    const namesake = (row: AttributeRow, among: AttributeRow[]): AttributeRow | undefined =>
      among.find(({ name }) => isSameName(name, row.name));
    const updated = (row: AttributeRow, next: AttributeRow): AttributeRow => ({ ...next, was: row.was });
    const kept = keep ? typed.map((row) => updated(row, namesake(row, pasted) ?? row)) : [];
    const rest = pasted.filter((row) => !namesake(row, kept)).map((row) => updated(namesake(row, typed) ?? row, row));
    this.#replace([...kept, ...rest]);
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
    this.rows = rows.map(({ opposedBy, ...row }, index) => {
      const opposer = rows.findIndex(({ name }) => opposedBy && isSameName(name, opposedBy));
      return { ...row, id: ids[index]!, opposer: opposer === index ? "" : (ids[opposer] ?? "") };
    });
  }

  /** What a save would keep of the rows. */
  #contents(): unknown {
    return this.typed.map(({ imported: _imported, was, ...row }) => ({ ...row, was: was?.id }));
  }
}
