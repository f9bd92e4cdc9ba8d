import { nameKey } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { grit } from "../../rules/index.ts";
import { knownName } from "../../session/actors/names.ts";
import { roll } from "../../session/posting/roll.ts";
import { type DialogSpec, openDialog } from "../../ui/dialogs/dialog.ts";
import { orderFor } from "../../ui/dialogs/launch.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { visibilityField } from "../../ui/dialogs/visibility.ts";
import { type Launch, partialOf } from "../../ui/procedures.ts";
import { mustered } from "./record/state.ts";
import { firstMuster, type GritChoices, trialsOf } from "./trials.ts";

function gritDialog(launch: Launch): DialogSpec<unknown> {
  const { actor, title = "", circumstances } = launch;
  const stated: Partial<GritChoices> = launch.choices ?? {};
  const order = orderFor(launch);
  const kinds = new Map(trialsOf(actor).map(({ kind }) => [nameKey(kind), kind]));
  kinds.delete("");
  return {
    key: [{ ...launch, title, actor: actor.uuid }],
    title: t("procedures.grit"),
    partial: partialOf("grit", "dialog"),
    draw(form) {
      const task = form.text("task", "dialogs.grit.task", title, true);
      const kind = form.text("kind", "dialogs.grit.kind", stated.kind);
      // Never blind, since an owner must see their trial.
      const visibility = visibilityField(form, order.visibility, ["public", "gm", "self"]);
      const total = mustered(
        firstMuster(actor as Actor.OfType<"character" | "npc">, kind || task, visibility),
        circumstances,
      );
      const { success } = grit.odds({ mustered: total, dice: [] });
      return {
        view: {
          procedure: "grit",
          heading: {
            badge: total,
            name: t("procedures.grit"),
            detail: t("dialogs.grit.detail", { actor: knownName(actor), total }),
          },
          odds: [chanceOf("success", success, "success"), chanceOf("failure", 1 - success, "failure")],
          kinds: [...kinds].map(([key, name]) => ({
            name,
            set: JSON.stringify({ kind: name }),
            chosen: key === nameKey(kind),
          })),
        },
        buttons: [{ label: "dialogs.grit.start", run: () => roll({ ...order, visibility, choices: { task, kind } }) }],
      };
    },
  };
}

/** With no task given, there is nothing to start at once. */
export function startGrit(launch: Launch, quick: boolean, from: Element | null): Promise<unknown> {
  const { title } = launch;
  if (!title || !quick) return openDialog(gritDialog(launch), from);
  return roll({ ...orderFor(launch), choices: { ...launch.choices, task: title } });
}
