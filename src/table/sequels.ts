import { isItem } from "../models/items.ts";
import { isCard, type RecordDocument } from "../models/record-models.ts";
import type { Move, Setup } from "../play/record.ts";
import { actorAt } from "./cast.ts";
import { startTrial } from "./trials.ts";

type Sequel = (document: RecordDocument, move: Move, id: string) => Promise<void>;

/** What a mover goes on to do outside the record, once their move has landed. */
export const SEQUELS: Record<string, Sequel> = {
  async begin(card, { seat }, id) {
    const { title, terms, seats } = card.system.setup as Setup<"grit">;
    const actor = actorAt(seats[seat]?.actor ?? null);
    if (!actor || !isCard(card)) return;
    const visibility = card.whisper.length ? "gm" : "public";
    await startTrial(actor, { task: title, kind: terms.kind }, visibility, { id, request: card.id ?? "" });
  },

  async assess({ system: { setup } }, { data }) {
    const uuid = "gear" in setup.terms && setup.terms.gear;
    const gear = uuid && foundry.utils.fromUuidSync(uuid, { strict: false });
    const exact = "answer" in data && data.answer === "exact";
    if (exact && gear instanceof Item && isItem(gear, "gear")) await gear.update({ system: { unassessed: false } });
  },
};
