/** The GM's window for NPCs and characters from a spreadsheet. */
import { inform, t } from "../../host/text.ts";
import { worldAttributes } from "../../models/attribute-lists.ts";
import { RANGES } from "../../models/fields.ts";
import { attributeGamesInUse, scalesOf } from "../../models/procedures.ts";
import { inNameOrder } from "../../session/actors/names.ts";
import { requireKnownFormat } from "../../session/format.ts";
import { runOnce } from "../click-guard.ts";
import { type App, showWindow } from "../windows.ts";
import { actorRow, newActorData, updateFromRow } from "./actor-rows.ts";
import { type ActorRow, type ActorsToPasteIn, actorTable } from "./actor-table.ts";
import type { TableRow } from "./table.ts";
import { TableWindow } from "./table-window.ts";

type ActorType = ActorsToPasteIn["type"];

let open: App | undefined;

function worldActors(type: ActorType): ActorsToPasteIn {
  const games = attributeGamesInUse().map((procedure) => ({
    procedure,
    list: worldAttributes(procedure),
    range: scalesOf(procedure).rating,
  }));
  const actors: Actor.Implementation[] = game.actors.contents;
  const named = actors.flatMap((actor) => (actor.type === type ? { actor, name: actor.name } : []));
  return { type, games, rows: inNameOrder(named).map(({ actor }) => actorRow(actor, games)), ranges: RANGES };
}

function withStatus(rows: TableRow<ActorRow>[], status: "new" | "changed"): ActorRow[] {
  return rows.filter((one) => one.status === status).map(({ row }) => row);
}

function offer(rows: TableRow<ActorRow>[]): string | null {
  const [created, changed] = [withStatus(rows, "new").length, withStatus(rows, "changed").length];
  if (created && changed) return t("tables.actors.both", { created, changed });
  if (created) return t("tables.actors.create", { created });
  return changed ? t("tables.actors.change", { changed }) : null;
}

async function write(rows: TableRow<ActorRow>[], type: ActorType): Promise<void> {
  requireKnownFormat();
  const world = worldActors(type);
  const changed = withStatus(rows, "changed");
  const [created] = await Promise.all([
    Actor.implementation.createDocuments(withStatus(rows, "new").map((row) => newActorData(row, world))),
    ...changed.map((row) => updateFromRow(game.actors.get(row.id!, { strict: true }), row, world.games)),
  ]);
  inform(t("tables.actors.done", { created: created.length, changed: changed.length }));
}

function openActorTable(from: Element): Promise<App> {
  if (!open?.rendered) {
    open = new TableWindow<ActorRow, ActorType>(t("tables.actors.title"), {
      hint: t("tables.actors.hint"),
      choices: ["npc", "character"],
      label: (type) => t(`tables.actors.${type}`),
      form: (type) => actorTable(worldActors(type)),
      offer,
      write,
    });
  }
  return showWindow(open, from);
}

/** At the foot of the Actors tab, since its header is full. */
export function registerActorTable(): void {
  Hooks.on("renderActorDirectory", (_app, html) => {
    if (!game.user.isGM || html.querySelector(".ff-open-table")) return;
    const button = Object.assign(document.createElement("button"), { type: "button", className: "ff-open-table" });
    button.innerHTML = '<i class="fa-solid fa-table" aria-hidden="true"></i>';
    button.append(t("tables.open"));
    button.addEventListener("click", (event) => void runOnce(button, event, () => openActorTable(button)));
    (html.querySelector(".directory-footer") ?? html).append(button);
  });
}
