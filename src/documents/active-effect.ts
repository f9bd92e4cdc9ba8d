import { hasChosenPicture, iconsNeedTemporary, showIcon } from "../host/effects.ts";
import { isFromUnassessedGear } from "../models/conditions.ts";
import { optionsOf } from "../models/flags.ts";
import { iconOf } from "../models/icons.ts";
import { statesShownBy } from "../models/states.ts";
import { noteHealed } from "../session/consequences/conditions.ts";
import { noteBroughtBack } from "../session/consequences/out-at.ts";
import { mayWrite } from "../session/format.ts";

/** All that decides an effect's icon. The typings of 14 do not take a generic subclass for an `ActiveEffect`. */
type Effect = Pick<ActiveEffect.Implementation, "id" | "type" | "parent" | "statuses"> & {
  _source: Pick<ActiveEffect.Source, "type" | "name" | "img" | "disabled"> & { system?: unknown };
};

function hasTokenIcon(effect: Effect): boolean {
  return effect.type === "condition" || statesShownBy(effect).length > 0;
}

/** Reads the stored data, since the other effect may not have been prepared yet. */
function looksAlike({ _source: one }: Effect, { _source: other }: Effect): boolean {
  const areWounds = [one, other].every(({ system }) => (system as { injury?: boolean }).injury);
  return one.type === other.type && one.img === other.img && (one.name === other.name || areWounds);
}

/** Conditions that look alike share one icon on a token: that of the first which is switched on. */
function repeatsIcon(effect: Effect): boolean {
  if (effect.type !== "condition" || !(effect.parent instanceof Actor)) return false;
  const first = effect.parent.effects.find((other) => !other._source.disabled && looksAlike(other, effect));
  return !!first && first.id !== effect.id;
}

function hidesIcon(effect: Effect): boolean {
  return isFromUnassessedGear(effect) || repeatsIcon(effect);
}

export class FourfoldActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Notes what a user deletes, so that converging does not make it again. */
  protected static override async _preDeleteOperation(
    ...args: Parameters<(typeof ActiveEffect)["_preDeleteOperation"]>
  ): Promise<boolean | void> {
    if ((await super._preDeleteOperation(...args)) === false) return false;
    const [effects, options] = args;
    if (optionsOf(options).fourfoldFor) return;
    await noteHealed(effects);
    if (!optionsOf(options).fourfoldFollowing) await noteBroughtBack(effects);
  }

  override get isTemporary(): boolean {
    if (!iconsNeedTemporary()) return super.isTemporary;
    return !hidesIcon(this) && (hasTokenIcon(this) || super.isTemporary);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (hidesIcon(this)) showIcon(this, false);
    else if (hasTokenIcon(this)) showIcon(this, true);
  }

  protected override async _preCreate(...args: Parameters<ActiveEffect["_preCreate"]>): Promise<boolean | void> {
    if (!mayWrite() || (await super._preCreate(...args)) === false) return false;
    if (this.type === "condition" && !hasChosenPicture(this)) this.updateSource({ img: iconOf("condition") });
  }

  protected override async _preUpdate(...args: Parameters<ActiveEffect["_preUpdate"]>): Promise<boolean | void> {
    return mayWrite() && super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<ActiveEffect["_preDelete"]>): Promise<boolean | void> {
    return mayWrite() && super._preDelete(...args);
  }
}
