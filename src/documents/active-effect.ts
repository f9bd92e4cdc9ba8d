import { hasChosenPicture } from "../host/effects.ts";
import { iconOf } from "../models/icons.ts";
import { statesShownBy } from "../models/states.ts";
import { mayWrite } from "../session/format.ts";

export class FourfoldActiveEffect<
  SubType extends ActiveEffect.SubType = ActiveEffect.SubType,
> extends ActiveEffect<SubType> {
  /** Both generations draw a temporary effect on its token. */
  override get isTemporary(): boolean {
    return this.type === "condition" || statesShownBy(this).length > 0 || super.isTemporary;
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
