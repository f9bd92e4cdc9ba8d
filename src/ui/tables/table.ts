/** Reads a pasted table by its columns, and says what it would change and which cells are wrong. */
import { isSameName } from "../../engine/text/attribute-list.ts";
import { Problem, verbatim } from "../../engine/text/phrase.ts";
import { nameKey, readNumber, readText } from "../../engine/text/typed.ts";
import { explain, t } from "../../host/text.ts";
import type { Range } from "../../rules/checks.ts";
import { type GridRow, readGrid, writeGrid } from "./grid.ts";

export interface Named {
  name: string;
}

export interface Column<Row> {
  heading: string;
  /** Other headings that mean it. */
  aliases?: string[];
  /** The game that it belongs to. */
  procedure?: string;
  /** It is understood, but Copy as table leaves it out. */
  isShorthand?: boolean;
  write(row: Row): string | number;
  /** Puts a cell that is not blank into its row, or throws a Problem. */
  read(text: string, row: Row, table: { columns: Column<Row>[]; names: string[] }): void;
}

export interface TableForm<Row extends Named> {
  /** The first holds the name. */
  columns: Column<Row>[];
  /** Rows with no header are read in the order of the columns. */
  headerIsOptional?: boolean;
  /** What is there now. A pasted row starts as a copy of the one with its name, so a blank cell changes nothing. */
  rows: Row[];
  /** What a row with a new name starts as. */
  blank: Row;
}

interface PreviewCell {
  text: string;
  isChanged?: boolean;
  /** What it replaces. */
  was?: string;
  fault?: string;
}

export interface TableRow<Row> {
  number: number;
  status: "new" | "changed" | "same";
  cells: PreviewCell[];
  row: Row;
}

interface Table<Row> {
  headings: PreviewCell[];
  rows: TableRow<Row>[];
  /** The headings that no column has, whether or not the GM has said what they mean. */
  unknown: string[];
  faults: string[];
  /** Says which rows were not read, and why. */
  notes: string[];
}

/** What the GM has said of each unknown heading: a column's heading, or null to leave it out. */
export type Meanings = Map<string, string | null>;

/** A column of the pasted text. */
interface Placed<Row> {
  index: number;
  heading: PreviewCell;
  column?: Column<Row>;
  /** Its heading, if no column has that. */
  unknown?: string;
}

function headingKey(heading: string): string {
  return nameKey(heading).replaceAll(/[\s_:?*-]/g, "");
}

export function aliasesUnder(column: string): string[] {
  return t(`tables.aliases.${column}`).split(",");
}

export function inGame(name: string, procedure: string): string {
  return t("tables.inGame", { name, game: t(`sheet.procedures.${procedure}`) });
}

export function nameColumn<Row extends Named>(aliases: string[]): Column<Row> {
  return {
    heading: t("sheet.name"),
    aliases,
    write: ({ name }) => name,
    read: (text, row) => void (row.name = readText(text.replaceAll(/\s+/g, " "))),
  };
}

/** A spreadsheet may show 2 as "2.00". */
export function readNumberCell(text: string, heading: string, range: Range): number {
  return readNumber(text.replace(/(?<=\d)[.,]00?$/, ""), verbatim(heading), range);
}

/** Finds the columns that a heading may mean. A column's own heading comes before another's alias. */
function columnFinder<Row>(columns: Column<Row>[]): (heading: string) => Column<Row>[] {
  const keyed = columns.map((column) => ({
    column,
    own: headingKey(column.heading),
    others: column.aliases?.map(headingKey),
  }));
  return (heading) => {
    const key = headingKey(heading);
    if (!key) return [];
    const exact = keyed.find(({ own }) => own === key);
    return (exact ? [exact] : keyed.filter(({ others }) => others?.includes(key))).map(({ column }) => column);
  };
}

function placeColumns<Row>(
  all: Column<Row>[],
  header: string[] | undefined,
  rows: GridRow[],
  meanings: Meanings,
): Placed<Row>[] {
  const find = columnFinder(all);
  const headings = header ?? all.map(({ heading }) => heading);
  const width = Math.max(header?.length ?? 0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
  const used = Array.from({ length: width }, (_, index) => ({ index, text: headings[index] ?? "" })).filter(
    ({ index, text }) => text || rows.some(({ cells }) => cells[index]),
  );
  const hasNames = used.some(({ text }) => find(text)[0] === all[0]);
  const taken = new Set<Column<Row>>();
  const place = (text: string, [column, rival]: Column<Row>[]): Omit<Placed<Row>, "index"> => {
    if (!column) return { heading: { text, fault: t("tables.unknown") } };
    if (rival)
      return { heading: { text, fault: t("tables.ambiguous", { one: column.heading, other: rival.heading }) } };
    if (taken.has(column)) return { heading: { text, fault: t("tables.columnTwice") } };
    taken.add(column);
    return { column, heading: { text: column.heading } };
  };
  return used.map(({ index, text }, order): Placed<Row> => {
    const meant = find(text);
    if (meant.length) return { index, ...place(text, meant) };
    // The corner above the names is often blank, or says what they name.
    if (!hasNames && order === 0) return { index, ...place(text, all.slice(0, 1)) };
    const unknown = text || t("tables.unheaded", { number: index + 1 });
    return { index, unknown, ...place(unknown, find(meanings.get(unknown) ?? "")) };
  });
}

function faultIn(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return explain(error);
  }
}

function readRows<Row extends Named>(form: TableForm<Row>, placed: Placed<Row>[], rows: GridRow[]): TableRow<Row>[] {
  const naming = placed.find(({ column }) => column === form.columns[0]);
  if (!naming) throw new Problem("tables.noHeader");
  const names = rows.map(({ cells }) => cells[naming.index] ?? "");
  const keys = names.map(nameKey);
  const table = { columns: placed.flatMap(({ column }) => column ?? []), names };
  const existingKeys = form.rows.map(({ name }) => nameKey(name));
  return rows.map(({ number, cells: typed }, place) => {
    const key = keys[place]!;
    const first = rows[keys.indexOf(key)]!.number;
    const [before, namesake] = form.rows.filter((_, index) => existingKeys[index] === key);
    const nameFault =
      (!key && t("tables.nameless")) ||
      (first !== number && t("tables.rowTwice", { row: first })) ||
      (namesake && t("tables.namesakes"));
    const row = structuredClone(before ?? form.blank);
    const cells = placed.map(({ index, column }): PreviewCell => {
      const text = typed[index] ?? "";
      if (!column) return { text };
      const was = String(column.write(row));
      const isName = index === naming.index;
      // A dash is how many people leave a cell blank. A name in other capitals finds its row, and does not rename it.
      const isLeft = isName ? !!before : /^[\p{Pd}−]?$/u.test(text) || text === was.trim();
      const fault = (isName && nameFault) || (isLeft ? undefined : faultIn(() => column.read(text, row, table)));
      const now = String(column.write(row));
      return fault ? { text, fault } : { text: now, ...(before && now !== was && { was, isChanged: true }) };
    });
    const status = before ? (cells.some(({ isChanged }) => isChanged) ? "changed" : "same") : "new";
    return { number, status, cells, row };
  });
}

function firstCellOf({ cells }: GridRow): string {
  return cells.find(Boolean)!;
}

/** The rows that hold data. A title and a total are told from those by a guess, so each that is left out gets a note. */
function readBody<Row extends Named>(
  text: string,
  form: TableForm<Row>,
): { header?: string[]; body: GridRow[]; notes: string[] } {
  const { columns, headerIsOptional } = form;
  const find = columnFinder(columns);
  const { titles, header, rows } = readGrid(text, (cells) => {
    const found = cells.flatMap((cell) => find(cell).slice(0, 1));
    // Where there may be no header, one word is too little to go by: an attribute can be called Attacks.
    return headerIsOptional && found.length < 2 && found[0] !== columns[0] ? 0 : found.length;
  });
  if (!header && !headerIsOptional) throw new Problem("tables.noHeader");
  const headings = header?.cells.map(headingKey);
  // A long sheet may repeat its header.
  const body = rows.filter(({ cells }) => !headings?.every((key, index) => key === headingKey(cells[index] ?? "")));
  const last = body.at(-1);
  if (!last) throw new Problem("tables.noRows");

  const notes: string[] = [];
  // "Skill" may head a list of attributes, or be one of them.
  const mayBeData = headerIsOptional && !headings?.includes(headingKey(columns[0]!.heading));
  const top = titles[0] ?? (mayBeData && header);
  if (top) notes.push(t("tables.titleLeftOut", { text: firstCellOf(top), row: body[0]!.number }));
  const nameAt = header?.cells.findIndex((cell) => find(cell)[0] === columns[0]) ?? 0;
  const label = last.cells[nameAt] || firstCellOf(last);
  const isTotal = aliasesUnder("total").some((word) => headingKey(word) === headingKey(label));
  if (isTotal && body.length > 1 && !form.rows.some(({ name }) => isSameName(name, label))) {
    body.pop();
    notes.push(t("tables.totalLeftOut", { text: label, row: last.number }));
  }
  return { header: header?.cells, body, notes };
}

/** Throws a Problem if the text is no such table at all. */
export function readTable<Row extends Named>(
  text: string,
  form: TableForm<Row>,
  meanings: Meanings = new Map(),
): Table<Row> {
  const { header, body, notes } = readBody(text, form);
  const all = placeColumns(form.columns, header, body, meanings);
  const placed = all.filter(({ unknown }) => !unknown || meanings.get(unknown) !== null);
  const headings = placed.map(({ heading }) => heading);
  const rows = readRows(form, placed, body);
  const faults = [
    ...headings.flatMap(({ text: column, fault }) => (fault ? t("tables.inHeader", { column, fault }) : [])),
    ...rows.flatMap(({ number: row, cells }) =>
      cells.flatMap(({ fault }, place) =>
        fault ? t("tables.inCell", { row, column: headings[place]!.text, fault }) : [],
      ),
    ),
  ];
  return { headings, rows, faults, notes, unknown: [...new Set(all.flatMap(({ unknown }) => unknown ?? []))] };
}

export function writeTable<Row extends Named>({ columns, rows }: TableForm<Row>): string {
  const shown = columns.filter(({ isShorthand }) => !isShorthand);
  return writeGrid([shown.map(({ heading }) => heading), ...rows.map((row) => shown.map((one) => one.write(row)))]);
}
