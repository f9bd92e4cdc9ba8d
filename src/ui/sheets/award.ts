import { t } from "../../host/text.ts";
import { RANGES } from "../../models/fields.ts";
import { currenciesInUse } from "../../models/procedures.ts";
import { awardAll } from "../../session/actors/points.ts";
import { openDialog, type DialogSpec } from "../dialogs/dialog.ts";
import { optionsUnder } from "../dialogs/form.ts";

/** Asks a GM how many points each of these characters gets, and why. `from` is what was clicked. */
export function awardDialog(actors: Actor.Implementation[], from?: Element): Promise<unknown> {
  const spec: DialogSpec<void> = {
    key: actors.map(({ uuid }) => uuid),
    title: t("award.title"),
    partial: "fourfold.dialog.award",
    draw(form) {
      const amount = form.number("amount", "award.amount", { min: 1, max: RANGES.points.max }, 1) ?? 0;
      const currency = form.choice(
        "currency",
        "award.currency",
        optionsUnder("ledger", currenciesInUse()),
        "storyPoints",
      );
      const note = form.text("reason", "award.reason");
      return {
        view: { names: actors.map(({ name }) => name).join(t("input.comma")) },
        buttons: [{ label: "award.give", run: () => awardAll(actors, { [currency]: amount }, { note }) }],
      };
    },
  };
  return openDialog(spec, from);
}
