import { t } from "../host/text.ts";
import { iconOf } from "../models/icons.ts";
import { isCharacter, itemsOf } from "../models/items.ts";
import { inUse, procedureModels } from "../models/procedures.ts";
import { mayWrite } from "../session/format.ts";

function startingAttributes(): Item.CreateData[] {
  const procedures = procedureModels.all().filter(({ id }) => inUse(id));
  return procedures.flatMap(({ id: procedure, attributes }) =>
    (attributes?.starting ?? []).map((key, index) => ({
      _id: foundry.utils.randomID(),
      name: t(key),
      type: "attribute",
      img: iconOf(procedure),
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
      system: { procedure },
    })),
  );
}

export class FourfoldActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork({ type }: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconOf(type === "npc" ? "npc" : "character");
    return { img, texture: { src: img } };
  }

  /** Of two attributes with one slug, the first on the sheet counts. */
  override getRollData(): Record<string, unknown> {
    const ratings = itemsOf(this, "attribute").map(({ name, system }) => [
      name.slugify({ strict: true }),
      system.rating,
    ]);
    return { ...super.getRollData(), attributes: Object.fromEntries(ratings.toReversed()) };
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if (!mayWrite() || (await super._preCreate(...args)) === false) return false;
    const [data] = args;
    if (!isCharacter(this)) return;
    const prototypeToken = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, ...data.prototypeToken };
    // A copy or an import brings its own items.
    this.updateSource({ prototypeToken, ...(!data.items && { items: startingAttributes() }) });
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    return mayWrite() && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<Actor["_preDelete"]>): Promise<boolean | void> {
    return mayWrite() && super._preDelete(...args);
  }
}
