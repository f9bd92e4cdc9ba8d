import "../styles/index.css";
import { registerApi } from "./api.ts";
import { dressDice } from "./dice/dice-so-nice.ts";
import { registerRolls } from "./dice/rolls.ts";
import { FourfoldActor } from "./documents/actor.ts";
import { FourfoldMessage } from "./documents/chat-message.ts";
import { FourfoldItem } from "./documents/item.ts";
import { watchRecords } from "./documents/record-hooks.ts";
import { registerTextHelper } from "./host/text.ts";
import { CharacterModel, NpcModel } from "./models/actor-models.ts";
import { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import { CardModel, TrialCardModel, TrialModel } from "./models/record-models.ts";
import { registerSettings } from "./models/settings.ts";
import { stampWorld } from "./table/format.ts";
import { loadCardTemplates } from "./ui/cards/draw.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerKeys } from "./ui/keys.ts";
import { registerLinks } from "./ui/links/enricher.ts";
import { registerChatCommands } from "./ui/links/follow.ts";
import { registerPartyPanel } from "./ui/party/party-panel.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { greet } from "./ui/welcome.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FourfoldActor;
  CONFIG.Item.documentClass = FourfoldItem;
  CONFIG.ChatMessage.documentClass = FourfoldMessage;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, npc: NpcModel });
  Object.assign(CONFIG.Item.dataModels, {
    attribute: AttributeModel,
    advantage: AdvantageModel,
    effect: EffectModel,
    gear: GearModel,
    trial: TrialModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel, trial: TrialCardModel });
  registerRolls();
  registerSettings();
  registerTextHelper();
  loadCardTemplates();
  watchRecords();
  registerSheets();
  registerPartyPanel();
  registerLinks();
  registerChatCommands();
  registerHotbar();
  registerKeys();
  registerApi();
});

Hooks.once("ready", () => {
  void stampWorld();
  greet();
});

Hooks.once("diceSoNiceReady", dressDice);
