import type { CharacterModel, NpcModel } from "./models/actor-models.ts";
import type { ConditionModel } from "./models/conditions.ts";
import type { FlagsByDocument } from "./models/flags.ts";
import type { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import type { CardModel, RecordDocument } from "./models/records.ts";
import type { TrialCardModel, TrialModel } from "./procedures/grit/models.ts";
import type { DiceSoNice } from "./session/procedures.ts";
import type { RollOrder } from "./session/posting/orders.ts";
import type { OutcomeEvent } from "./session/screen/outcomes.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface FlagConfig extends FlagsByDocument {
    TokenDocument: FlagsByDocument["Token"];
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
    ActiveEffect: { condition: typeof ConditionModel };
    ChatMessage: { card: typeof CardModel; trial: typeof TrialCardModel };
  }

  namespace Hooks {
    interface HookConfig {
      "fourfold.outcome": (event: OutcomeEvent) => void;
      "fourfold.preRoll": (order: RollOrder) => boolean | void;
      diceSoNiceReady: (dice3d: DiceSoNice) => void;
      "fourfold.renderCard": (document: RecordDocument, element: HTMLElement) => void;
      "fourfold.shown": (document: RecordDocument) => void;
      "fourfold.unsettled": (document: RecordDocument) => void;
      "fourfold.acted": () => void;
      "fourfold.settings": () => void;
      "fourfold.waiting": (actors: (string | null)[]) => void;
    }
  }
}
