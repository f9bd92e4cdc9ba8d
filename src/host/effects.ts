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
