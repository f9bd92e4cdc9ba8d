import { hasChosenPicture, iconsNeedTemporary, showIconAlways, showIconNever } from "../host/effects.ts";
import { isFromUnassessedGear } from "../models/conditions.ts";
import { iconOf } from "../models/icons.ts";
import { statesShownBy } from "../models/states.ts";
import { mayWrite } from "../session/format.ts";

function hasTokenIcon(effect: { type: string; statuses: ReadonlySet<string> }): boolean {
  return effect.type === "condition" || statesShownBy(effect).length > 0;
}

export class FourfoldActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  override get isTemporary(): boolean {
    if (!iconsNeedTemporary()) return super.isTemporary;
    return !isFromUnassessedGear(this) && (hasTokenIcon(this) || super.isTemporary);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (isFromUnassessedGear(this)) showIconNever(this);
    else if (hasTokenIcon(this)) showIconAlways(this);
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
