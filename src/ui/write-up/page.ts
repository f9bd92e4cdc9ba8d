/** A story's blocks as the HTML of a journal page. Everything in them is text. */
import { type Phrase, phrase } from "../../engine/text/phrase.ts";
import type { Block } from "../../engine/view/story/story.ts";
import { inertHTML, t } from "../../host/text.ts";

function htmlOf(words: Phrase): string {
  return inertHTML(t(words)).replaceAll("\n", "<br>");
}

function sentenceHTML(words: Phrase): string {
  return htmlOf(/\p{Sentence_Terminal}$/u.test(t(words)) ? words : phrase("writeUp.sentence", { sentence: words }));
}

function blockHTML(block: Block): string {
  switch (block.type) {
    case "heading":
      return `<h2>${htmlOf(block.words)}</h2>`;
    case "narration":
      return `<p><em>${htmlOf(block.words)}</em></p>`;
    case "speech":
      return `<p>${htmlOf(block.words)}</p>`;
    case "paragraph": {
      const title = block.title ? [`<strong>${sentenceHTML(block.title)}</strong>`] : [];
      return `<p>${[...title, ...block.sentences.map(sentenceHTML)].join(" ")}</p>`;
    }
    case "quotes":
      return `<blockquote>${block.lines.map((line) => `<p>${htmlOf(line)}</p>`).join("")}</blockquote>`;
    case "list":
      return `<ul>${block.lines.map((line) => `<li>${htmlOf(line)}</li>`).join("")}</ul>`;
  }
}

export function pageHTML(blocks: Block[]): string {
  return blocks.map(blockHTML).join("");
}
