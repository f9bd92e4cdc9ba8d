import { figure, Problem, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { attributesOf, findAttribute, itemsOf, ratingOf } from "../../models/items.ts";
import { lots } from "../../rules/index.ts";
import { requireAttribute } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import type { Opponent } from "../../session/posting/orders.ts";
import type { DialogSpec } from "../../ui/dialogs/dialog.ts";
import type { OptionList } from "../../ui/dialogs/form.ts";
import { namesIn, targetsOf } from "../../ui/dialogs/opposition.ts";
import { visibilityField } from "../../ui/dialogs/visibility.ts";
import { type Launch, partialOf } from "../../ui/procedures.ts";
import { postAssessment } from "./post.ts";
import { ASSESS_MINUTES, COMMITMENTS, USUAL_APPROACH } from "./record/types.ts";

export function assessDialog({ actor, attribute: named, title: thing, item: gear }: Launch): DialogSpec<unknown> {
  if (named) requireAttribute([actor], "lots", named);
  const mode = chatVisibility();
  const attributes: OptionList = attributesOf(actor, "lots").map(({ name }) => [name, name]);
  if (attributes.length === 0)
    throw new Problem("dialogs.noAttribute", { name: knownName(actor), scale: t("ratings.lots") });
  const commitments: OptionList<lots.Commitment> = COMMITMENTS.map((id) => [
    id,
    t("dialogs.assess.committed", { how: t(`assess.commitments.${id}`), shift: signed(lots.COMMITMENTS[id]) }),
  ]);
  return {
    key: [actor.uuid, gear?.uuid, named, thing],
    title: t("procedures.assess"),
    partial: partialOf("assess", "dialog"),
    draw(form) {
      const tokens = targetsOf(actor);
      const listed = itemsOf(actor, "gear").filter((item) => item === gear || item.system.unassessed);
      const things = new Map<string, (Opponent | Item.OfType<"gear">)[]>(listed.map((item) => [item.id!, [item]]));
      if (tokens.length > 0) things.set("token", tokens);
      const options: OptionList = [...things].map(([key, targets]) => [key, namesIn(targets)]);
      const usual = thing ? "" : (gear?.id ?? "token");
      const chosen = things.get(
        form.choice("target", "dialogs.assess.target", [...options, ["", t("dialogs.assess.other")]], usual),
      );
      const targets = chosen ?? [form.text("thing", "dialogs.assess.thing", thing, true)];
      const attribute = form.choice(
        "attribute",
        "dialogs.attribute",
        attributes,
        findAttribute(actor, "lots", named)?.name,
      );
      const commitment = form.choice("commitment", "dialogs.assess.commitment", commitments, USUAL_APPROACH.commitment);
      const minutes = form.number("minutes", "dialogs.assess.minutes", ASSESS_MINUTES, USUAL_APPROACH.minutes) ?? 0;
      const visibility = visibilityField(form, mode, ["public", "gm"]);
      const rating = ratingOf(actor, "lots", attribute);
      const effective = figure(rating + lots.COMMITMENTS[commitment]);
      return {
        view: {
          procedure: "assess",
          heading: {
            badge: effective,
            name: attribute,
            detail: t("dialogs.assess.detail", { actor: knownName(actor), rating: figure(rating), effective }),
          },
          hasThings: things.size > 0,
          effective,
        },
        buttons: [
          {
            label: game.user.isGM ? "dialogs.assess.post" : "dialogs.assess.send",
            async run() {
              for (const target of targets)
                await postAssessment({ actor, attribute, target, commitment, minutes, visibility });
            },
          },
        ],
      };
    },
  };
}
