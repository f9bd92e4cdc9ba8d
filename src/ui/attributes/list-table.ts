import type { AttributeRow } from "../../engine/text/attribute-list.ts";
import { t } from "../../host/text.ts";
import { procedureModels, scalesOf } from "../../models/procedures.ts";
import { attributeTable } from "../tables/attribute-table.ts";
import { TableWindow } from "../tables/table-window.ts";
import type { App } from "../windows.ts";
import type { ListDraft } from "./list-draft.ts";

/** The window that pastes a table into a draft. Rows that were pasted into one of its boxes are meant to be added. */
export function listTableWindow(draft: ListDraft, onPaste: () => Promise<unknown>, text = ""): App {
  const { procedure } = draft;
  const choices = text ? (["add", "replace"] as const) : (["replace", "add"] as const);
  return new TableWindow<AttributeRow, "add" | "replace">(
    t("tables.attributes.title", { game: t(`sheet.procedures.${procedure}`) }),
    {
      hint: t("tables.attributes.hint"),
      choices: choices.map((value) => ({ value, label: t(`tables.attributes.${value}`) })),
      form: (choice) =>
        attributeTable({
          rows: draft.typed,
          isKept: choice === "add",
          scale: t(`ratings.${procedure}`),
          range: scalesOf(procedure).rating,
          canAttack: !!procedureModels.get(procedure).attributes?.attacking,
        }),
      rows: () => draft.typed,
      offer: (_rows, choice) => t(`tables.attributes.${choice}`),
      write(rows, choice) {
        draft.paste(
          rows.map(({ row }) => row),
          { keep: choice === "add" },
        );
        return onPaste();
      },
    },
    text,
  );
}
