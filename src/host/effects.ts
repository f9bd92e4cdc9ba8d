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

/** Two values of `showIcon`, which only 14 has. */
const SHOW_ICON = { never: 0, always: 2 };

/** Sets the prepared value only, so that an effect made on 13 has its icon on 14. One stored as "never" is left alone. */
export function showIcon(effect: { _source: object }, isShown: boolean): void {
  const stored = (effect._source as { showIcon?: number }).showIcon;
  if (stored) Object.assign(effect, { showIcon: isShown ? SHOW_ICON.always : SHOW_ICON.never });
}
