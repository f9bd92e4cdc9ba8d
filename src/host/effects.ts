const { ActiveEffectTypeDataModel } = foundry.data as { ActiveEffectTypeDataModel?: unknown };
const { TypeDataModel } = foundry.abstract;

/** On 14 an effect's model must extend a class that 13 does not have. */
export const EffectTypeModel = (ActiveEffectTypeDataModel ?? TypeDataModel) as typeof TypeDataModel;

/** The fields that such a model must keep: `changes` on 14, and none on 13. */
export function coreEffectFields(): object {
  return ActiveEffectTypeDataModel ? EffectTypeModel.defineSchema() : {};
}

/** An effect that is given no picture has none on 13, and Foundry's own on 14. */
export function hasChosenPicture({ img }: { img: string | null | undefined }): boolean {
  return !!img && img !== (ActiveEffect as { DEFAULT_ICON?: string }).DEFAULT_ICON;
}

/** 13 gives a token icon only to a temporary effect. On 14 a temporary one with no duration expires when time passes. */
export function iconsNeedTemporary(): boolean {
  return game.release.generation < 14;
}

/** The values of `showIcon`, which only 14 has. */
const SHOW_ICON = { never: 0, ifTemporary: 1, always: 2 };

export function showIconNever(effect: object): void {
  if (!iconsNeedTemporary()) Object.assign(effect, { showIcon: SHOW_ICON.never });
}

/** As prepared and not as stored, so that an effect which was made on 13 keeps its icon on 14. */
export function showIconAlways(effect: object): void {
  const shown = effect as { showIcon?: number };
  if (shown.showIcon === SHOW_ICON.ifTemporary) shown.showIcon = SHOW_ICON.always;
}
