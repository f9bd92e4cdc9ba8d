import type { CharacterModel, NpcModel } from "./models/actor-models.ts";
import type { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import type { CardModel, TrialCardModel, TrialModel } from "./models/record-models.ts";
import type { Settings } from "./models/settings.ts";
import type { DiceSoNice } from "./dice/dice-so-nice.ts";
import type { RollOrder } from "./table/orders.ts";
import type { OutcomeEvent } from "./table/outcomes.ts";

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
      trial: typeof TrialModel;
    };
    ChatMessage: { card: typeof CardModel; trial: typeof TrialCardModel };
  }

  interface SettingConfig extends FourfoldSettings {}

  namespace Hooks {
    interface HookConfig {
      "fourfold.outcome": (event: OutcomeEvent) => void;
      "fourfold.preRoll": (order: RollOrder) => boolean | void;
      diceSoNiceReady: (dice3d: DiceSoNice) => void;
      "fourfold.settings": () => void;
      "fourfold.waiting": (actors: (string | null)[]) => void;
    }
  }
}
