import { attempt, t } from "../host/text.ts";
import { iconOf } from "../models/icons.ts";
import { inUse, newerWorld, setting } from "../models/settings.ts";
import { Problem } from "../play/phrase.ts";
import { PROCEDURES } from "../play/terms.ts";
import { pool } from "../rules/index.ts";
import { actions, showSheet } from "./sheets/live.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Earlier builds of generation 14 throw when a message is updated, and hide a GM roll from its roller. */
const SOUND_BUILD = 361;

async function documentsIn<Found>(pack: string): Promise<Found[]> {
  return (await game.packs.get(`fourfold.${pack}`, { strict: true }).getDocuments()) as Found[];
}

/** The ids are kept, so nobody is imported twice. */
async function importSamples(): Promise<void> {
  const packs = await Promise.all(["characters", "npcs"].map(documentsIn<Actor.Stored>));
  const missing = packs.flat().filter(({ id }) => !game.actors.has(id));
  const sources = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
  await Actor.implementation.createDocuments(sources, { keepId: true });
}

class Welcome extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-welcome",
    tag: "form",
    classes: ["fourfold", "ff-welcome"],
    window: { title: "FOURFOLD.welcome.title" },
    position: { width: 560 },
    form: { handler: async (): Promise<void> => {} },
    actions: actions<Welcome>({
      begin: (welcome) => welcome.#begin(),
      read: async (_welcome, { dataset: { pack = "" } }) =>
        showSheet((await documentsIn<JournalEntry.Stored>(pack))[0]),
    }),
  };

  static override PARTS = { body: { template: "systems/fourfold/templates/welcome.hbs" } };

  protected override async _prepareContext(): Promise<object> {
    return {
      icon: iconOf("fourfold"),
      procedures: PROCEDURES.map((id) => ({
        id,
        icon: iconOf(id),
        name: `settings.${id}.name`,
        hint: `settings.${id}.hint`,
        on: inUse(id),
      })),
      levels: pool.SIDES.map((sides) => ({
        sides,
        label: `settings.reality.d${sides}`,
        chosen: sides === setting("reality"),
      })),
      empty: game.actors.size === 0,
    };
  }

  /** Closing the window is an answer too: the defaults stand. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    void attempt(() => game.settings.set("fourfold", "welcomed", true));
  }

  async #begin(): Promise<void> {
    const answers = new FormData(this.element as HTMLFormElement);
    if (!PROCEDURES.some((id) => answers.has(id))) throw new Problem("welcome.none");
    await Promise.all([
      ...PROCEDURES.map((id) => game.settings.set("fourfold", id, answers.has(id))),
      game.settings.set("fourfold", "reality", Number(answers.get("reality"))),
    ]);
    if (answers.has("samples")) await importSamples();
    await this.close();
  }
}

/** What a GM is told as the world opens. */
export function greet(): void {
  if (!game.user.isGM || newerWorld()) return;
  const { generation, build } = game.release;
  if (generation === 14 && build < SOUND_BUILD) {
    ui.notifications.warn(t("world.earlyBuild", { build, sound: SOUND_BUILD }), { permanent: true });
  }
  if (game.user.isActiveGM && !setting("welcomed")) void new Welcome().render({ force: true });
}
