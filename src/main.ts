import "../styles/index.css";
import { FourfoldActor } from "./documents/actor.ts";
import { FourfoldItem } from "./documents/item.ts";
import { registerTextHelper } from "./host/text.ts";
import { CharacterModel, NpcModel } from "./models/actor-models.ts";
import { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import { registerSettings } from "./models/settings.ts";
import { stampWorld } from "./table/format.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FourfoldActor;
  CONFIG.Item.documentClass = FourfoldItem;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, npc: NpcModel });
  Object.assign(CONFIG.Item.dataModels, {
    attribute: AttributeModel,
    advantage: AdvantageModel,
    effect: EffectModel,
    gear: GearModel,
  });
  registerSettings();
  registerTextHelper();
});

Hooks.once("ready", () => {
  void stampWorld();
});
