import type { AttributeRow } from "../../engine/text/attribute-list.ts";
import { t } from "../../host/text.ts";
import { procedureModels, scalesOf } from "../../models/procedures.ts";
import { attributeTable } from "../tables/attribute-table.ts";
import { TableWindow } from "../tables/table-window.ts";
import type { App } from "../windows.ts";
import type { ListDraft } from "./list-draft.ts";

/** The window that pastes a table into a draft. `text` was pasted into a field of the editor, so it is taken as an addition. */
export function listTableWindow(draft: ListDraft, onPaste: () => Promise<unknown>, text = ""): App {
  const { procedure } = draft;
  return new TableWindow<AttributeRow, "add" | "replace">(
    t("tables.attributes.title", { game: t(`sheet.procedures.${procedure}`) }),
    {
      hint: t("tables.attributes.hint"),
      choices: text ? ["add", "replace"] : ["replace", "add"],
      label: (choice) => t(`tables.attributes.${choice}`),
      form: (choice) =>
        attributeTable({
          rows: draft.typed,
          isKept: choice === "add",
          scale: t(`ratings.${procedure}`),
          range: scalesOf(procedure).rating,
          canAttack: !!procedureModels.get(procedure).attributes?.attacking,
        }),
      offer: (_rows, choice) => t(`tables.attributes.${choice}`),
      write(rows, choice) {
        const pasted = rows.map(({ row }) => row);
        draft.paste(pasted, { keep: choice === "add" });
        return onPaste();
      },
    },
    text,
  );
}
