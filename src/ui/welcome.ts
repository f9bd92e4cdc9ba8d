import { Problem } from "../engine/text/phrase.ts";
import { attempt, inform, t } from "../host/text.ts";
import { iconOf } from "../models/icons.ts";
import { gameIds, inUse, switchOf } from "../models/procedures.ts";
import type { Setting } from "../models/setting.ts";
import { isNewerWorld, SETTINGS } from "../models/settings.ts";
import { requireKnownFormat } from "../session/format.ts";
import { AttributeListEditor } from "./attributes/list-editor.ts";
import { procedureUis } from "./procedures.ts";
import { addSamples, documentsIn, giveCharacters, playerOf, sampleCharacters } from "./samples.ts";
import { guardedActions } from "./sheets/actions.ts";
import { templatePath } from "./templates.ts";
import { type App, fitWindow, showSheet } from "./windows.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Earlier builds of generation 14 throw when a message is updated, and hide a GM roll from its roller. */
const SOUND_BUILD = 361;

/**
 * What this user has changed and not yet saved, by the field's name: "" for a box that is not ticked. Every other field
 * shows the world as it stands and is never written, so one GM's window cannot undo another's choices.
 */
const changes = new Map<string, string>();

function isTicked(name: string, otherwise: boolean): boolean {
  return changes.has(name) ? changes.get(name) !== "" : otherwise;
}

function wantsSamples(): boolean {
  return isTicked("samples", !SETTINGS.welcomed.value && game.actors.size === 0);
}

function offeredSettings(): Setting<number>[] {
  return procedureUis.all().flatMap(({ welcomeSettings = [] }) => welcomeSettings);
}

function settingRow({ name, value, options }: Setting<number>): object {
  const chosen = changes.get(name) ?? String(value);
  return { name, label: `settings.${name}.name`, hint: `settings.${name}.hint`, choices: options.choices, chosen };
}

function characterRows(): object[] {
  return sampleCharacters().map(({ _id: id, ...sample }) => {
    const actor = game.actors.get(id);
    const { name, img } = actor ?? sample;
    return { id, name, img, chosen: changes.get(id) ?? playerOf(actor)?.id ?? "", absent: !actor && !wantsSamples() };
  });
}

async function saveChanges(withSamples: boolean): Promise<void> {
  requireKnownFormat();
  if (!gameIds().some((id) => isTicked(id, inUse(id)))) throw new Problem("welcome.none");
  await Promise.all([
    ...gameIds().flatMap((id) => (changes.has(id) ? switchOf(id).set(isTicked(id, true)) : [])),
    ...offeredSettings().flatMap((setting) =>
      changes.has(setting.name) ? setting.set(Number(changes.get(setting.name))) : [],
    ),
  ]);
  if (withSamples) await addSamples();
  await giveCharacters(changes);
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
      begin: (welcome) => welcome.#finish(wantsSamples(), true),
      async read(welcome, target) {
        const [journal] = await documentsIn<JournalEntry.Stored>(target.dataset.pack ?? "");
        welcome.#opened.add(await showSheet(journal, target));
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("welcome") } };

  readonly #opened = new Set<App | undefined>();
  #saving = false;

  /**
   * Escape saves nothing. While a journal that was opened from here is showing, it closes only that, although Foundry
   * sends it to every window. The cross saves the changes, and adds the samples only if the user has asked for them.
   */
  override async close(options: { closeKey?: boolean } = {}): Promise<this> {
    if (options.closeKey) {
      if (![...this.#opened].some((journal) => journal?.rendered)) await super.close(options);
      return this;
    }
    const asked = changes.has("samples") || sampleCharacters().some(({ _id }) => changes.get(_id));
    const isFirst = !SETTINGS.welcomed.value;
    // After an Assistant's cross, the GM is still welcomed.
    await attempt(() => this.#finish(asked && wantsSamples(), game.user.hasRole("GAMEMASTER")));
    if (isFirst && !this.rendered) inform(t("welcome.wayBack"));
    return this;
  }

  async #finish(withSamples: boolean, answered: boolean): Promise<void> {
    if (this.#saving) return;
    this.#saving = true;
    await saveChanges(withSamples).finally(() => (this.#saving = false));
    const editsAttributes = isTicked("attributes", false);
    await super.close();
    changes.clear();
    if (answered && !SETTINGS.welcomed.value) await SETTINGS.welcomed.set(true);
    if (editsAttributes) await new AttributeListEditor().render({ force: true });
  }

  protected override async _prepareContext(): Promise<object> {
    const players = game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => [id, name] as const);
    return {
      icon: iconOf("fourfold"),
      procedures: gameIds().map((id) => ({
        id,
        icon: iconOf(id),
        name: `settings.${id}.name`,
        hint: `settings.${id}.hint`,
        on: isTicked(id, inUse(id)),
      })),
      settings: offeredSettings().map(settingRow),
      samples: wantsSamples(),
      attributes: isTicked("attributes", false),
      players: players.length ? Object.fromEntries([["", t("welcome.noPlayer")], ...players]) : null,
      characters: characterRows(),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    fitWindow(this);
    const redraw = (): void => void (this.#saving || this.render());
    const hook = Hooks.on("fourfold.settings", redraw);
    this.addEventListener("close", () => Hooks.off("fourfold.settings", hook), { once: true });
    this.element.addEventListener("change", ({ target }) => {
      const { name, type, value, checked } = target as HTMLInputElement;
      changes.set(name, type === "checkbox" && !checked ? "" : value);
      if (name === "samples") redraw();
    });
  }
}

/** What a GM is told as the world opens, and their way back to the welcome window. */
export function greet(): void {
  if (!game.user.isGM || isNewerWorld()) return;
  game.settings.registerMenu("fourfold", "welcome", {
    name: "FOURFOLD.welcome.title",
    label: "FOURFOLD.welcome.open",
    hint: "FOURFOLD.welcome.hint",
    icon: "fa-solid fa-door-open",
    type: Welcome,
    restricted: true,
  });
  const { generation, build } = game.release;
  if (generation === 14 && build < SOUND_BUILD) {
    ui.notifications.warn(t("world.earlyBuild", { build, sound: SOUND_BUILD }), { permanent: true });
  }
  if (game.user.isActiveGM && !SETTINGS.welcomed.value) void new Welcome().render({ force: true });
}
