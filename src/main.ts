import "../styles/index.css";
import { registerApi } from "./api/register.ts";
import { FourfoldActiveEffect } from "./documents/active-effect.ts";
import { FourfoldActor } from "./documents/actor.ts";
import { FourfoldMessage, watchMessageIds } from "./documents/chat-message.ts";
import { watchConsequences } from "./documents/consequence-hooks.ts";
import { FourfoldItem } from "./documents/item.ts";
import { watchRecords } from "./documents/record-hooks.ts";
import { watchWidening } from "./documents/widening.ts";
import { FourfoldToken } from "./documents/token.ts";
import { watchWounds } from "./documents/wound-hooks.ts";
import { hideLostRaces } from "./host/races.ts";
import { registerTermHelpers } from "./host/terms.ts";
import { registerTextHelper, t, warn } from "./host/text.ts";
import { CharacterModel, NpcModel } from "./models/actor-models.ts";
import { registerBars } from "./models/bars.ts";
import { ConditionModel } from "./models/conditions.ts";
import { AdvantageModel, AttributeModel, EffectModel, GearModel } from "./models/item-models.ts";
import { CardModel } from "./models/records.ts";
import { registerSettings } from "./models/settings.ts";
import { registerStatuses } from "./models/states.ts";
import { ASSESS } from "./procedures/assess/index.ts";
import { GRIT } from "./procedures/grit/index.ts";
import { LOTS } from "./procedures/lots/index.ts";
import { POOL } from "./procedures/pool/index.ts";
import { registerProcedure } from "./procedures/procedure.ts";
import { TASK } from "./procedures/task/index.ts";
import { dressDice } from "./session/screen/dice-so-nice.ts";
import { stampWorld } from "./session/format.ts";
import { watchGameSwitches } from "./session/actors/starting-attributes.ts";
import { watchStatuses } from "./session/actors/statuses.ts";
import { registerAttributeMenu } from "./ui/attributes/list-editor.ts";
import { watchLedgers } from "./ui/chronicle/news.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerKeys } from "./ui/keys.ts";
import { registerLinks } from "./ui/links/enricher.ts";
import { registerChatCommands } from "./ui/links/follow.ts";
import { registerPartyPanel } from "./ui/party/party-panel.ts";
import { registerSheets } from "./ui/sheets/register.ts";
import { registerActorTable } from "./ui/tables/actor-window.ts";
import { loadCardTemplates } from "./ui/templates.ts";
import { showTooltipsOnFocus } from "./ui/tooltips.ts";
import { greet } from "./ui/welcome.ts";
import { watchEvening } from "./ui/write-up/notes.ts";

/** In the order in which they are shown. */
const PROCEDURES = [POOL, LOTS, ASSESS, TASK, GRIT];

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FourfoldActor;
  CONFIG.Item.documentClass = FourfoldItem;
  CONFIG.ActiveEffect.documentClass = FourfoldActiveEffect;
  CONFIG.Token.documentClass = FourfoldToken;
  CONFIG.ChatMessage.documentClass = FourfoldMessage;
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterModel, npc: NpcModel });
  Object.assign(CONFIG.Item.dataModels, {
    attribute: AttributeModel,
    advantage: AdvantageModel,
    effect: EffectModel,
    gear: GearModel,
  });
  Object.assign(CONFIG.ActiveEffect.dataModels, { condition: ConditionModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  for (const procedure of PROCEDURES) registerProcedure(procedure);
  hideLostRaces(() => warn(t("session.raced")));
  registerSettings();
  registerAttributeMenu();
  registerActorTable();
  watchGameSwitches();
  watchLedgers();
  registerBars();
  registerStatuses();
  watchStatuses();
  watchWounds();
  registerTextHelper();
  registerTermHelpers();
  showTooltipsOnFocus();
  void loadCardTemplates();
  watchConsequences();
  watchRecords();
  watchMessageIds();
  watchWidening();
  registerSheets();
  registerPartyPanel();
  watchEvening();
  registerLinks();
  registerChatCommands();
  registerHotbar();
  registerKeys();
  registerApi(PROCEDURES);
});

Hooks.once("ready", () => {
  void stampWorld();
  greet();
});

Hooks.once("diceSoNiceReady", dressDice);
