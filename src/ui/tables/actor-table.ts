/** NPCs or characters as a table, one to a row. */
import { isSameName, type ListedAttribute } from "../../engine/text/attribute-list.ts";
import { t } from "../../host/text.ts";
import type { Range } from "../../rules/checks.ts";
import { type EffectRow, readEffects, writeEffects } from "./effects-cell.ts";
import { aliasesUnder, type Column, inGame, nameColumn, readNumberCell, type TableForm } from "./table.ts";

export interface ActorRow {
  /** Of its actor, if it has one yet. */
  id?: string;
  name: string;
  /** Of the attributes that it has, by `ratingKey`. */
  ratings: Record<string, number>;
  /** By game. */
  fallback: Record<string, number>;
  effects: EffectRow[];
  outAt: number | null;
  /** Plain text. */
  notes: string;
}

export interface TableGame {
  procedure: string;
  list: ListedAttribute[];
  range: Range;
}

export interface ActorsToPasteIn {
  type: "npc" | "character";
  /** Those in use that have attributes. */
  games: TableGame[];
  rows: ActorRow[];
  ranges: { feature: Range; outAt: Range };
}

type ActorColumn = Column<ActorRow>;

export function ratingKey(procedure: string, { id }: ListedAttribute): string {
  return `${procedure}.${id}`;
}

/** An attribute's heading names its game only if another column has the same name. */
function attributeColumns(games: TableGame[], others: ActorColumn[]): ActorColumn[] {
  const names = [...others.map(({ heading }) => heading), ...games.flatMap(({ list }) => list.map(({ name }) => name))];
  return games.flatMap(({ procedure, list, range }) =>
    list.map((listed): ActorColumn => {
      const { name, formerly } = listed;
      const heading = names.filter((other) => isSameName(other, name)).length > 1 ? inGame(name, procedure) : name;
      const key = ratingKey(procedure, listed);
      return {
        heading,
        aliases: [name, inGame(name, procedure), ...formerly],
        procedure,
        write: ({ ratings }) => ratings[key] ?? "",
        read: (text, { ratings }) => void (ratings[key] = readNumberCell(text, heading, range)),
      };
    }),
  );
}

/** One for each game, and a plain one for the games that the table has attributes of, unless they have their own. */
function fallbackColumns(games: TableGame[]): ActorColumn[] {
  const name = t("sheet.fallback");
  const each = games.map(({ procedure, range }): ActorColumn => {
    const heading = games.length > 1 ? inGame(name, procedure) : name;
    return {
      heading,
      aliases: [inGame(name, procedure), ...(games.length > 1 ? [] : aliasesUnder("fallback"))],
      procedure,
      write: ({ fallback }) => fallback[procedure] ?? "",
      read: (text, { fallback }) => void (fallback[procedure] = readNumberCell(text, heading, range)),
    };
  });
  if (games.length < 2) return each;
  const plain: ActorColumn = {
    heading: name,
    aliases: aliasesUnder("fallback"),
    isShorthand: true,
    write: (row) => each.flatMap((column) => String(column.write(row)) || []).join(" / "),
    read(text, row, table) {
      const open = each.filter((column) => !table.columns.includes(column));
      const rated = open.filter(({ procedure }) => table.columns.some((column) => column.procedure === procedure));
      for (const column of rated.length ? rated : open) column.read(text, row, table);
    },
  };
  return [...each, plain];
}

export function actorTable({ type, games, rows, ranges }: ActorsToPasteIn): TableForm<ActorRow> {
  const attributes = games.flatMap(({ list }) => list);
  const name = nameColumn<ActorRow>(aliasesUnder("actor"));
  const effects: ActorColumn = {
    heading: t("tables.effects"),
    aliases: aliasesUnder("effects"),
    write: (row) => writeEffects(row.effects),
    read: (text, row) => void (row.effects = readEffects(text, row.effects, ranges.feature, attributes)),
  };
  const outAt: ActorColumn = {
    heading: t("tables.outAt"),
    write: (row) => row.outAt ?? "",
    read: (text, row) => void (row.outAt = readNumberCell(text, t("tables.outAt"), ranges.outAt)),
  };
  const notes: ActorColumn = {
    heading: t("tables.notes"),
    aliases: aliasesUnder("notes"),
    write: (row) => row.notes,
    read: (text, row) => void (row.notes = text),
  };
  const last = type === "npc" ? [...fallbackColumns(games), effects, outAt, notes] : [effects, notes];
  return {
    columns: [name, ...attributeColumns(games, [name, ...last]), ...last],
    rows,
    blank: { name: "", ratings: {}, fallback: {}, effects: [], outAt: null, notes: "" },
  };
}
