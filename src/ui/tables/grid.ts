/** Text from a spreadsheet or a CSV file as rows of cells, and back. */
import Papa from "papaparse";
import { Problem } from "../../engine/text/phrase.ts";

export const TABLE_LIMITS = { rows: 500, columns: 200, characters: 500_000 };

const DELIMITERS = ["\t", ";", ",", "|"];

/** An empty cell, or what Markdown draws round a table. */
const FILLER = /^(?:```\w*|[-:]*)$/;

/** The header is sought in this many rows that are not empty. */
const TITLE_ROWS = 20;

/** A spreadsheet takes such a cell for a formula, unless an apostrophe leads it. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export interface GridRow {
  /** As a spreadsheet counts it. */
  number: number;
  cells: string[];
}

export interface Grid {
  /** The rows above the header. */
  titles: GridRow[];
  header?: GridRow;
  rows: GridRow[];
}

/** CSV allows neither a space before a quoted cell nor `"Doc" Holliday`, but people type the one and spreadsheets copy the other. */
function withStrictQuotes(text: string, delimiter: string): string {
  const [end, other] = [`(?=[${delimiter}\\n]|$)`, `[^${delimiter}\\n]`];
  const cell = new RegExp(
    `(?<=^|[${delimiter}]) *(?:("[^"]*(?:""[^"]*)*") *${end}|("(?:(?!")${other})*"${other}*))`,
    "gm",
  );
  return text.replaceAll(
    cell,
    (_, quoted?: string, loose: string = "") => quoted ?? `"${loose.replaceAll('"', '""')}"`,
  );
}

function cleaned(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function split(text: string, delimiter: string): { rows: GridRow[]; unclosed?: number } {
  const { data, errors } = Papa.parse<string[]>(withStrictQuotes(text, delimiter), { delimiter, newline: "\n" });
  const rows = data.map((cells, index) => ({ number: index + 1, cells: cells.map(cleaned) }));
  return { rows: rows.filter(({ cells }) => cells.some((cell) => !FILLER.test(cell))), unclosed: errors[0]?.row };
}

/**
 * `scoreAsHeader` counts the headings in a row. The best row is the header, and decides the delimiter. Papa's own guess
 * counts delimiters, which a title or a column of Effects would mislead.
 */
export function readGrid(pasted: string, scoreAsHeader: (cells: string[]) => number): Grid {
  if (pasted.length > TABLE_LIMITS.characters) throw new Problem("tables.tooLarge", TABLE_LIMITS);
  const text = pasted.replaceAll(/\r\n?/g, "\n").replaceAll(/\uFEFF|(?![\t\n])\p{Cc}/gu, "");
  const readings = DELIMITERS.map((delimiter) => {
    const { rows, unclosed } = split(text, delimiter);
    const scores = rows.slice(0, TITLE_ROWS).map(({ cells }) => scoreAsHeader(cells.slice(0, TABLE_LIMITS.columns)));
    const score = Math.max(0, ...scores);
    const at = score ? scores.indexOf(score) : -1;
    const grid = { titles: rows.slice(0, Math.max(at, 0)), header: rows[at], rows: rows.slice(at + 1) };
    return { grid, score, unclosed, isSplit: (grid.header ?? rows[0])?.cells[1] !== undefined };
  });
  const { grid, unclosed } = readings.sort((a, b) => b.score - a.score || Number(b.isSplit) - Number(a.isSplit))[0]!;
  if (unclosed !== undefined) throw new Problem("tables.unclosed", { row: unclosed + 1 });
  const isTooWide = [grid.header, ...grid.rows].some((row) => row?.cells.slice(TABLE_LIMITS.columns).some(Boolean));
  if (isTooWide || grid.rows.length > TABLE_LIMITS.rows) throw new Problem("tables.tooLarge", TABLE_LIMITS);
  return grid;
}

/** With tabs, as a spreadsheet pastes it. Only text is escaped, so a negative number stays a number. */
export function writeGrid(rows: (string | number)[][]): string {
  const trimmed = rows.map((cells) => cells.map((cell) => (typeof cell === "string" ? cell.trim() : cell)));
  return Papa.unparse(trimmed, { delimiter: "\t", newline: "\n", escapeFormulae: FORMULA });
}
