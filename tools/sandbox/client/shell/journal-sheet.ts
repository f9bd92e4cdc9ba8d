import type { Data } from "../../shared/objects.ts";
import type { RenderOptions } from "../apps/application-options.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { JournalEntry } from "../documents/journal.ts";
import { view } from "../game/dom.ts";

const journal = view(`
<div class="journal-layout">
  <nav class="toc" aria-label="Pages">
    {{#each pages}}
    <button type="button" class="plain" data-action="goToPage" data-page-id="{{id}}"
      aria-current="{{eq id ../page.id}}">{{name}}</button>
    {{/each}}
  </nav>
  <article class="journal-entry-page" data-page-id="{{page.id}}" tabindex="0">
    <h1>{{page.name}}</h1>
    {{#if (eq page.type "image")}}
    <figure>
      <img src="{{page.src}}" alt="{{page.name}}" width="100%">
      <figcaption>{{page.image.caption}}</figcaption>
    </figure>
    {{else}}
    <section class="journal-page-content">{{{html}}}</section>
    {{/if}}
  </article>
</div>`);

/** Reads a journal one page at a time. It cannot edit. */
export class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["journal-sheet", "journal-entry"],
    window: { resizable: true },
    position: { width: 820, height: 680 },
    actions: {
      goToPage(this: JournalEntrySheet, _event: Event, { dataset }: HTMLElement): unknown {
        return this.render({ pageId: dataset.pageId });
      },
    },
  };

  pageId: unknown;

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(_context: Data, options: RenderOptions): Promise<HTMLElement> {
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === (options.pageId ?? this.pageId)) ?? pages[0];
    this.pageId = page?.id;
    const html = await TextEditor.implementation.enrichHTML(page?.text.content, {
      secrets: this.document.isOwner,
      relativeTo: page,
    });
    return journal({ pages, page, html });
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}
