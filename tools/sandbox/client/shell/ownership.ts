import type { Data } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import type { Document } from "../documents/document.ts";
import { view } from "../game/dom.ts";
import { game } from "../game/globals.ts";

const LEVELS = ["None", "Limited", "Observer", "Owner"];
const ownershipForm = view(`
<div>
  {{#each players}}
  <label class="form-group">{{name}}
    <select name="{{id}}" data-dtype="Number">{{selectOptions ../levels selected=level}}</select></label>
  {{/each}}
</div>`);

export async function askForOwnership(document: Document): Promise<void> {
  const players = game.users.players.map((user) => ({
    id: user.id,
    name: user.name,
    level: document.getUserLevel(user),
  }));
  const content = ownershipForm({ players, levels: LEVELS });
  const ownership = await DialogV2.input({ window: { title: `Ownership: ${document.name}` }, content });
  if (ownership) await document.update({ ownership: ownership as Data });
}
