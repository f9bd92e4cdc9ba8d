/** One game's list of attributes as a table. */
import { type AttributeRow, BLANK_ROW, isSameName } from "../../engine/text/attribute-list.ts";
import { figure, Problem } from "../../engine/text/phrase.ts";
import { readText, wholeNumber } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import type { Range } from "../../rules/checks.ts";
import { aliasesUnder, type Column, nameColumn, readNumberCell, type TableForm } from "./table.ts";

interface ListToPasteIn {
  rows: AttributeRow[];
  /** Its rows stay beside those that are pasted. */
  isKept: boolean;
  /** Rank, Tier or Level. */
  scale: string;
  range: Range;
  canAttack: boolean;
}

function readYesOrNo(text: string): boolean {
  const means = (answer: string): boolean => aliasesUnder(answer).some((word) => isSameName(word, text));
  if (!means("yes") && !means("no")) throw new Problem("tables.yesOrNo");
  return means("yes");
}

export function attributeTable({ rows, isKept, scale, range, canAttack }: ListToPasteIn): TableForm<AttributeRow> {
  const starting = t("attributes.start", { scale });
  const attacks: Column<AttributeRow> = {
    heading: t("attributes.attacks"),
    aliases: aliasesUnder("attacks"),
    write: (row) => t(row.attacks ? "sheet.yes" : "sheet.no"),
    read: (text, row) => void (row.attacks = readYesOrNo(text)),
  };
  const columns: Column<AttributeRow>[] = [
    nameColumn(aliasesUnder("attribute")),
    {
      heading: t("sheet.description"),
      aliases: aliasesUnder("notes"),
      write: ({ description }) => description,
      read: (text, row) => void (row.description = readText(text)),
    },
    {
      heading: starting,
      aliases: [scale, ...aliasesUnder("rating")],
      write: ({ rating }) => wholeNumber(rating) ?? rating,
      read: (text, row) => void (row.rating = figure(readNumberCell(text, starting, range))),
    },
    ...(canAttack ? [attacks] : []),
    {
      heading: t("attributes.opposedBy"),
      aliases: aliasesUnder("opposedBy"),
      write: ({ opposedBy }) => opposedBy || t("attributes.itself"),
      read(text, row, { names }) {
        const known = [...names, ...(isKept ? rows.map(({ name }) => name) : [])];
        const opposer = known.find((name) => isSameName(name, text));
        if (!opposer && !isSameName(text, t("attributes.itself")))
          throw new Problem("tables.noAttribute", { name: text });
        row.opposedBy = opposer ?? "";
      },
    },
  ];
  return { columns, headerIsOptional: true, rows, blank: BLANK_ROW };
}
