import { getProperty } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { BooleanField, DocumentIdField, NumberField, type Schema } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, ForeignDocumentField } from "./fields.ts";
import type { TokenDocument } from "./scene.ts";
import { canvas } from "./token.ts";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare initiative: number | null;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      actorId: new DocumentIdField(),
      tokenId: new DocumentIdField(),
      sceneId: new DocumentIdField(),
      initiative: new NumberField({ required: true }),
    };
  }

  get token(): TokenDocument | null {
    return canvas.scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get resource(): unknown {
    const { resource } = game.settings.get("core", "combatTrackerConfig") as { resource: string };
    return (resource && this.actor ? getProperty(this.actor.system, resource) : null) ?? null;
  }

  getInitiativeRoll(formula?: string): Roll {
    const configured = (CONFIG.Combat.initiative as { formula: string | null }).formula;
    return Roll.create(formula ?? configured ?? game.system.initiative ?? "", this.actor?.getRollData() as object);
  }
}

export class Combat extends Document {
  static override documentName = "Combat" as const;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      scene: new ForeignDocumentField("Scene"),
      active: new BooleanField({ initial: true }),
      round: new NumberField({ initial: 0 }),
      turn: new NumberField({ required: true }),
      combatants: new EmbeddedCollectionField("Combatant"),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity));
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  startCombat(): Promise<unknown> {
    return this.update({ round: 1, turn: 0 });
  }

  nextRound(): Promise<unknown> {
    return this.update({ round: this.round + 1, turn: 0 });
  }

  async endCombat(): Promise<this> {
    const window = { title: "End Encounter?" };
    if (await DialogV2.confirm({ window, content: "<p>End this encounter?</p>" })) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    for (const combatant of this.combatants.filter(({ id }) => [ids].flat().includes(id))) {
      const roll = await combatant.getInitiativeRoll().evaluate();
      await combatant.update({ initiative: roll.total });
      await roll.toMessage({ speaker: ChatMessage.getSpeaker(combatant), flags: { core: { initiativeRoll: true } } });
    }
    return this;
  }
}
