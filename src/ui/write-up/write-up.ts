/** Tells the evening since the last write-up on a page for the players, and the GM's secrets on another. */
import { Problem } from "../../engine/text/phrase.ts";
import { catchUp } from "../../host/races.ts";
import { inform, t } from "../../host/text.ts";
import { requireKnownFormat } from "../../session/format.ts";
import { inTurn } from "../sheets/in-turn.ts";
import { draftFor } from "./draft.ts";
import { addPage, pagesFor } from "./journals.ts";

/** For a GM. Opens the page. */
export function writeUp(): Promise<void> {
  requireKnownFormat();
  return inTurn(async () => {
    await catchUp();
    const pages: JournalEntryPage.Implementation[] = [];
    for (const readers of ["players", "gm"] as const) {
      const draft = draftFor(readers, pagesFor(readers));
      if (!draft) continue;
      const added = await addPage(readers, draft);
      pages.push(added);
      inform(t(`writeUp.written.${readers}`, { name: added.parent?.name ?? "" }));
    }
    const [page] = pages;
    if (!page?.parent) throw new Problem("writeUp.nothing");
    const options: object = { force: true, pageId: page.id };
    await (page.parent.sheet as foundry.applications.api.ApplicationV2.Any).render(options);
  });
}
