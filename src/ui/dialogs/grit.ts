import { t } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { mustered } from "../../play/grit/trial.ts";
import { nameKey } from "../../play/typed.ts";
import { grit } from "../../rules/index.ts";
import { roll } from "../../table/roll.ts";
import { firstMuster, trialsOf } from "../../table/trials.ts";
import type { Spec } from "./dialog.ts";
import { chance } from "./odds.ts";
import { visibilityField } from "./visibility.ts";

export function gritDialog(actor: Actor.Implementation, initialTask = ""): Spec<unknown> {
  // An owner always sees their trial.
  const mode = chatVisibility();
  const initial = mode === "blind" ? "gm" : mode;
  const kinds = new Map(trialsOf(actor).map(({ kind }) => [nameKey(kind), kind]));
  kinds.delete("");
  return {
    key: [actor.uuid, initialTask],
    title: t("procedures.grit"),
    template: "grit",
    draw(form) {
      const task = form.text("task", "dialogs.grit.task", initialTask, true);
      const kind = form.text("kind", "dialogs.grit.kind");
      const visibility = visibilityField(form, initial, ["public", "gm", "self"]);
      const order = { procedure: "grit", actor, attribute: null, against: null, visibility } as const;
      const total = mustered(firstMuster(actor as Actor.OfType<"character" | "npc">, kind || task));
      const { success } = grit.odds({ mustered: total, dice: [] });
      return {
        view: {
          heading: {
            badge: total,
            name: t("procedures.grit"),
            detail: t("dialogs.grit.detail", { actor: actor.name, total }),
          },
          odds: [chance("success", success, "success"), chance("failure", 1 - success, "failure")],
          kinds: [...kinds].map(([key, name]) => ({
            name,
            set: JSON.stringify({ kind: name }),
            chosen: key === nameKey(kind),
          })),
        },
        buttons: [{ label: "dialogs.grit.start", run: () => roll({ ...order, choices: { task, kind } }) }],
      };
    },
  };
}
