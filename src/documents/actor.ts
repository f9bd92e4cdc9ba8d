import type { Currency } from "../engine/record/ledger.ts";
import { phrase } from "../engine/text/phrase.ts";
import { nameKey, readNumber } from "../engine/text/typed.ts";
import { attempt } from "../host/text.ts";
import { namesOfAttribute, startingItemData, worldAttributes } from "../models/attribute-lists.ts";
import { currencyAt } from "../models/bars.ts";
import { RANGES } from "../models/fields.ts";
import { optionsOf } from "../models/flags.ts";
import { iconOf } from "../models/icons.ts";
import { isCharacter, itemsOf } from "../models/items.ts";
import { attributeGamesInUse, attributeProcedureIds } from "../models/procedures.ts";
import { mayWrite } from "../session/format.ts";
import { award } from "../session/actors/points.ts";
import { missingStatuses } from "../session/actors/statuses.ts";
import { goesBy } from "../session/actors/names.ts";
import { renameTokens } from "./token-names.ts";

function startingAttributes(): Item.CreateData[] {
  const items = attributeGamesInUse().flatMap(startingItemData);
  return items.map((item) => ({ ...item, _id: foundry.utils.randomID() }));
}

/** A formula reads only Latin letters and digits, so a name in another script has a second key, for scripts. */
function rollDataKeys(name: string): string[] {
  const inAnyScript = nameKey(name)
    .replaceAll(" ", "-")
    .replaceAll(/[^\p{L}\p{M}\p{N}-]/gu, "");
  const keys = [name.slugify({ strict: true }), inAnyScript];
  return keys.filter((key) => /[^-]/.test(key));
}

function newTokenSettings(actor: Actor.Implementation): object {
  if (!isCharacter(actor)) return { appendNumber: true };
  const { HOSTILE, FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const isDefault = actor.prototypeToken.disposition === HOSTILE;
  return { actorLink: true, sight: { enabled: true }, ...(isDefault && { disposition: FRIENDLY }) };
}

/** A copy or an import gets no starting data. Only `_stats` can tell, since Foundry may have filled in every default. */
function isCopy({ _stats }: Actor.Implementation): boolean {
  return Boolean(_stats.compendiumSource ?? _stats.duplicateSource ?? _stats.modifiedTime);
}

async function editBalance(
  actor: Actor.Implementation,
  currency: Currency,
  value: number,
  isDelta = false,
): Promise<void> {
  if (!isCharacter(actor)) return;
  const typed = readNumber(String(value), phrase(`ledger.${currency}`), RANGES.points);
  await award(actor, { [currency]: isDelta ? typed : typed - actor.system[currency] }, { reason: "adjust" });
}

export class FourfoldActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconOf(data?.type === "npc" ? "npc" : "character");
    return { img, texture: { src: img } };
  }

  /** Of two attributes with one key, the first on the sheet counts. Other names that the world has had for one come last. */
  override getRollData(): Record<string, unknown> {
    const held = itemsOf(this, "attribute");
    const lists = new Map(attributeProcedureIds().map((procedure) => [procedure, worldAttributes(procedure)]));
    const others = held.flatMap(({ name, system }) =>
      namesOfAttribute(system.procedure, name, lists.get(system.procedure)).map((other) => ({ name: other, system })),
    );
    const ratings = [...held, ...others].flatMap(({ name, system }) =>
      rollDataKeys(name).map((key) => [key, system.rating]),
    );
    return { ...super.getRollData(), attributes: Object.fromEntries(ratings.toReversed()) };
  }

  /** A balance that is edited in a token's HUD goes through the ledger. */
  override async modifyTokenAttribute(...args: Parameters<Actor["modifyTokenAttribute"]>): Promise<this | undefined> {
    const [attribute, value, isDelta] = args;
    const currency = currencyAt(attribute);
    if (!currency) return super.modifyTokenAttribute(...args);
    await attempt(() => editBalance(this, currency, value, isDelta));
    return this;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if (!mayWrite() || (await super._preCreate(...args)) === false) return false;
    const statuses = await missingStatuses(this);
    if (statuses.length) this.updateSource({ effects: [...this._source.effects, ...statuses] });
    if (isCopy(this)) return;
    this.updateSource({ prototypeToken: newTokenSettings(this) });
    if (this.type === "character" && !this.items.size)
      this.updateSource({ items: startingAttributes(), system: { making: true } });
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if (!mayWrite()) return false;
    const [changed, options] = args;
    if (typeof changed.name === "string" && changed.name !== this.name) {
      (optionsOf(options).fourfoldFormerNames ??= {})[this.id!] = this.name;
      const { name = this.prototypeToken.name } = changed.prototypeToken ?? {};
      if (!this.isToken && name === this.prototypeToken.name && goesBy(name, this.name))
        foundry.utils.setProperty(changed, "prototypeToken.name", changed.name);
    }
    return super._preUpdate(...args);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    const formerName = optionsOf(options).fourfoldFormerNames?.[this.id!];
    if (formerName && userId === game.userId) void renameTokens(this, formerName);
  }

  protected override async _preDelete(...args: Parameters<Actor["_preDelete"]>): Promise<boolean | void> {
    return mayWrite() && super._preDelete(...args);
  }
}
