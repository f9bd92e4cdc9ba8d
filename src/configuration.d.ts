import type { CharacterModel, NpcModel } from "./models/actor-models.ts";
import type { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import type { Settings } from "./models/settings.ts";

type FourfoldSettings = { [Name in keyof Settings as `fourfold.${Name}`]: Settings[Name] };

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel };
    Item: {
      attribute: typeof AttributeModel;
      advantage: typeof AdvantageModel;
      effect: typeof EffectModel;
      gear: typeof GearModel;
    };
  }

  interface SettingConfig extends FourfoldSettings {}

  namespace Hooks {
    interface HookConfig {
      "fourfold.settings": () => void;
      "fourfold.waiting": () => void;
    }
  }
}
