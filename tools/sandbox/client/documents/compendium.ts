import { type Data, getProperty, setProperty } from "../../shared/objects.ts";
import { type DocumentName, OWNERSHIP, type PackMetadata, type Source, USER_ROLES } from "../../shared/protocol.ts";
import { Compendium } from "../shell/compendium.ts";
import { request } from "../game/connection.ts";
import { CONFIG, game } from "../game/globals.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

/** A system's pack, which is always locked. It holds only the documents that have been asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly index = new Collection<Source>();
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly title: string;
  #app: Compendium | undefined;

  constructor(
    readonly metadata: PackMetadata,
    index: Source[],
  ) {
    super();
    this.collection = `${game.system.id}.${metadata.name}`;
    this.documentName = metadata.type;
    this.title = metadata.label;
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get visible(): boolean {
    return this.getUserLevel() >= OWNERSHIP.OBSERVER;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  getUserLevel(user: User = game.user): number {
    const granted = Object.entries(this.metadata.ownership ?? DEFAULT_OWNERSHIP)
      .filter(([role]) => user.role >= USER_ROLES[role as keyof typeof USER_ROLES])
      .map(([, level]) => OWNERSHIP[level as keyof typeof OWNERSHIP]);
    return Math.max(user.role === USER_ROLES.GAMEMASTER ? OWNERSHIP.OWNER : OWNERSHIP.NONE, ...granted);
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#fetch({})) {
      for (const path of fields) setProperty(this.index.get(source._id) ?? {}, path, getProperty(source, path));
    }
    return this.index;
  }

  async getDocuments(query: Data = {}): Promise<Document[]> {
    const { documentClass } = CONFIG[this.documentName];
    return (await this.#fetch(query)).map((source) => {
      const document = this.get(source._id) ?? new documentClass(source, { pack: this.collection });
      this.set(source._id, document);
      return document;
    });
  }

  async getDocument(_id: string): Promise<Document | null> {
    return this.get(_id) ?? (await this.getDocuments({ _id }))[0] ?? null;
  }

  render(force = false): void {
    void (this.#app ??= new Compendium(this)).render({ force });
  }

  #fetch(query: Data): Promise<Source[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    return request("pack", this.metadata.name, (sources: Source[]) => sources.filter(matches));
  }
}
