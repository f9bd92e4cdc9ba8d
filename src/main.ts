import "../styles/index.css";
import { registerTextHelper } from "./host/text.ts";
import { CharacterModel, NpcModel } from "./models/actor-models.ts";
import { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import { registerSettings } from "./models/settings.ts";

Hooks.once("init", () => {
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
