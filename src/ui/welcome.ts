import { Problem } from "../engine/text/phrase.ts";
import { attempt, t } from "../host/text.ts";
import { iconOf } from "../models/icons.ts";
import { gameIds, inUse, switchOf } from "../models/procedures.ts";
import { Setting } from "../models/setting.ts";
import { isNewerWorld, SETTINGS } from "../models/settings.ts";
import { AttributeListEditor } from "./attributes/list-editor.ts";
import { procedureUis } from "./procedures.ts";
import { guardedActions } from "./sheets/actions.ts";
import { templatePath } from "./templates.ts";
import { type App, fitWindow, showSheet } from "./windows.ts";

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

function offeredSettings(): Setting<number>[] {
  return procedureUis.all().flatMap(({ welcomeSettings = [] }) => welcomeSettings);
}

class Welcome extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "fourfold-welcome",
    tag: "form",
    classes: ["fourfold", "ff-welcome"],
    window: { title: "FOURFOLD.welcome.title" },
    position: { width: 560 },
    form: { handler: async (): Promise<void> => {} },
    actions: guardedActions<Welcome>({
      begin: (welcome) => welcome.#begin(),
      async read(welcome, target) {
        const [journal] = await documentsIn<JournalEntry.Stored>(target.dataset.pack ?? "");
        welcome.#opened.add(await showSheet(journal, target));
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("welcome") } };

  readonly #opened = new Set<App | undefined>();

  /**
   * Foundry's Escape closes every window, though it is meant for the journal on top, and is too easily pressed to be an
   * answer. Any other way of closing is one: the defaults stand.
   */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    if (!options.closeKey) void attempt(() => SETTINGS.welcomed.set(true));
    else if ([...this.#opened].some((journal) => journal?.rendered)) return this;
    await super.close(options);
    return this;
  }

  protected override async _prepareContext(): Promise<object> {
    return {
      icon: iconOf("fourfold"),
      procedures: gameIds().map((id) => ({
        id,
        icon: iconOf(id),
        name: `settings.${id}.name`,
        hint: `settings.${id}.hint`,
        on: inUse(id),
      })),
      settings: offeredSettings().map(({ name, value, options }) => ({
        name,
        label: `settings.${name}.name`,
        hint: `settings.${name}.hint`,
        options: Object.entries(options.choices ?? {}).map(([choice, label]) => ({
          value: choice,
          label,
          chosen: Number(choice) === value,
        })),
      })),
      empty: game.actors.size === 0,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    fitWindow(this);
  }

  async #begin(): Promise<void> {
    const answers = new FormData(this.element as HTMLFormElement);
    if (!gameIds().some((id) => answers.has(id))) throw new Problem("welcome.none");
    await Promise.all([
      ...gameIds().map((id) => switchOf(id).set(answers.has(id))),
      ...offeredSettings().map((setting) => setting.set(Number(answers.get(setting.name)))),
    ]);
    if (answers.has("samples")) await importSamples();
    await this.close();
    if (answers.has("attributes")) await new AttributeListEditor().render({ force: true });
  }
}

/** What a GM is told as the world opens. */
export function greet(): void {
  if (!game.user.isGM || isNewerWorld()) return;
  const { generation, build } = game.release;
  if (generation === 14 && build < SOUND_BUILD) {
    ui.notifications.warn(t("world.earlyBuild", { build, sound: SOUND_BUILD }), { permanent: true });
  }
  if (game.user.isActiveGM && !SETTINGS.welcomed.value) void new Welcome().render({ force: true });
}
