import * as read from "../../api/arguments.ts";
import { anyKind } from "../../engine/view/record-kind.ts";
import { registerSheet } from "../../ui/sheets/register.ts";
import type { Procedure } from "../procedure.ts";
import { gritCall } from "./api.ts";
import { GRIT_HANDLERS } from "./consequences.ts";
import { startGrit } from "./dialog.ts";
import { GRIT_LINK } from "./link.ts";
import { TrialCardModel, TrialModel } from "./models.ts";
import { GRIT_REQUEST_RECORD, type GritRequest } from "./record/request-kind.ts";
import { TRIAL_RECORD } from "./record/trial-kind.ts";
import { finishedTrials, trialsContext } from "./sheet.ts";
import { mountTrialMessage, trialShownBy, watchTrialCards } from "./trial-cards.ts";
import { resumeTrial, TrialSheet } from "./trial-sheet.ts";
import { type GritChoices, startTrial } from "./trials.ts";

export const GRIT: Procedure<GritChoices> = {
  id: "grit",
  storedWords: ["procedures.trial"],
  records: [anyKind(GRIT_REQUEST_RECORD), anyKind(TRIAL_RECORD)],
  init() {
    Object.assign(CONFIG.Item.dataModels, { trial: TrialModel });
    Object.assign(CONFIG.ChatMessage.dataModels, { trial: TrialCardModel });
    registerSheet(Item, TrialSheet, ["trial"]);
    watchTrialCards();
  },
  dice: {
    Roll: class AdversityRoll extends foundry.dice.Roll {},
    denomination: () => "6",
    colours: { adversity: ["#ffffff", "#7a2a22"] },
  },
  roll: startTrial,
  request: {
    // It has no number, but its stakes are concealed as one is.
    concealments: ["nothing", "difficulty"],
    defaultConcealment: () => "nothing",
    details: ({ choices }): GritRequest["details"] => ({ kind: choices?.kind ?? "" }),
  },
  consequenceHandlers: GRIT_HANDLERS,
  templates: ["card", "dialog", "request", "sheet", "sheet-bar", "party-member"],
  terms: ["grit", "pressure", "risk", "starting", "abiding", "ending"],
  rulesPage: "pageGrit00000000",
  start: startGrit,
  requestFields: (form, { title, choices }) => ({
    title: form.text("title", "dialogs.grit.task", title, true),
    choices: { kind: form.text("kind", "dialogs.grit.kind", choices?.kind) },
  }),
  link: GRIT_LINK,
  usesStates: true,
  usesWords: true,
  actorActions: { resume: resumeTrial },
  actorContext: trialsContext,
  chronicleItems: finishedTrials,
  recordShownBy: trialShownBy,
  messages: { trial: mountTrialMessage },
  api: { roll: gritCall, request: { names: ["kind"], read: ({ kind }) => ({ kind: read.text("kind", kind) }) } },
};
