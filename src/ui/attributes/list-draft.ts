import {
  type AttributeRow,
  isSameName,
  listedAs,
  type ListedAttribute,
  type ListEdit,
  readListEdit,
} from "../../engine/text/attribute-list.ts";
import { figure } from "../../engine/text/phrase.ts";
import { plainLines } from "../../host/plain-text.ts";
import { startingList, worldAttributes } from "../../models/attribute-lists.ts";
import { attributesOf } from "../../models/items.ts";
import { scalesOf } from "../../models/procedures.ts";

type Row = AttributeRow & { id: string };

function newRow(fields: Partial<AttributeRow>): Row {
  return { name: "", description: "", rating: "0", attacks: false, ...fields, id: foundry.utils.randomID() };
}

function typedIn(rows: Row[]): string {
  return JSON.stringify(rows.map(({ name, description, rating, attacks }) => [name, description, rating, attacks]));
}

/** One game's list while a GM edits it. Nothing here is stored. */
export class ListDraft {
  rows: Row[];
  readonly #before: ListedAttribute[];
  readonly #untouched: string;
  #lastSeen: string;

  constructor(readonly procedure: string) {
    this.#before = worldAttributes(procedure);
    this.rows = this.#before.map((was) => newRow({ ...was, rating: figure(was.rating), was }));
    this.#untouched = typedIn(this.rows);
    this.#lastSeen = JSON.stringify(this.#before);
  }

  get isEdited(): boolean {
    return typedIn(this.rows) !== this.#untouched;
  }

  /** Whether someone else has saved this list since this was last asked. */
  wasOvertaken(): boolean {
    const before = this.#lastSeen;
    this.#lastSeen = JSON.stringify(worldAttributes(this.procedure));
    return before !== this.#lastSeen;
  }

  add(): Row {
    const row = newRow({});
    this.rows.push(row);
    return row;
  }

  /** One of our own descriptions goes with its name, since it would not fit another. */
  rename(row: Row, name: string): void {
    const ours = (called: string): string =>
      startingList(this.procedure).find((listed) => isSameName(listed.name, called))?.description ?? "";
    if (row.description === ours(row.name)) row.description = ours(name);
    row.name = name;
  }

  move(id: string, step: number): void {
    const from = this.rows.findIndex((row) => row.id === id);
    if (from >= 0 && this.rows[from + step]) this.rows.splice(from + step, 0, ...this.rows.splice(from, 1));
  }

  remove(id: string): void {
    this.rows = this.rows.filter((row) => row.id !== id);
  }

  takeFrom(actor: Actor.Implementation): void {
    const left = new Set(this.#before);
    this.rows = attributesOf(actor, this.procedure).map(({ name, system }) => {
      const description = plainLines(system.description, { secrets: false });
      const was = listedAs([...left], name);
      if (was) left.delete(was);
      return newRow({
        name,
        description: description || (was?.description ?? ""),
        attacks: system.attacks,
        rating: figure(system.rating),
        was,
      });
    });
  }

  /** A row that was added and left empty is passed over. */
  read(): ListEdit {
    const filled = this.rows.filter(({ name, description, was }) => was ?? (name + description).trim());
    return readListEdit(this.#before, filled, scalesOf(this.procedure).rating);
  }
}
