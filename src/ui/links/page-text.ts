/** Searches a page as it is read, whatever tags run through its words. */
import { BLOCK_END } from "../../engine/text/link.ts";

const INLINE =
  "a, abbr, b, bdi, bdo, big, cite, code, del, dfn, em, font, i, img, ins, kbd, mark, q, s, samp, small, span, strike, strong, sub, sup, time, tt, u, var, wbr";

interface Piece {
  /** Null between blocks. */
  node: Text | HTMLBRElement | null;
  text: string;
}

const BOUNDARY: Piece = { node: null, text: BLOCK_END };

function piecesOf(node: Node): Piece[] {
  if (node instanceof Text) return [{ node, text: node.data }];
  if (node instanceof HTMLBRElement) return [{ node, text: "\n" }];
  if (node instanceof Element && node.matches(".ff-link, .ff-link-note, .ff-inert")) return [BOUNDARY];
  const inside = [...node.childNodes].flatMap(piecesOf);
  return node instanceof Element && !node.matches(INLINE) ? [BOUNDARY, ...inside, BOUNDARY] : inside;
}

/** Takes out the text from `start`, which is in a text node, to `end`. The tags stay. */
function replaceRange(pieces: Piece[], start: number, end: number, replacement: Node | string): void {
  let offset = 0;
  for (const { node, text } of pieces) {
    const [from, to] = [start - offset, end - offset];
    offset += text.length;
    if (to <= 0) return;
    if (from >= text.length) continue;
    if (!(node instanceof Text)) node?.remove();
    else if (from < 0) node.deleteData(0, to);
    else {
      const after = node.splitText(from);
      after.deleteData(0, to - from);
      after.before(replacement);
    }
  }
}

/** Puts what `replace` returns where each match began. Null leaves a match alone. */
export function replaceInPage(
  html: string,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => Node | string | null,
): string {
  // A template's content loads no images.
  const page = Object.assign(document.createElement("template"), { innerHTML: html });
  const pieces = piecesOf(page.content);
  const matches = [
    ...pieces
      .map(({ text }) => text)
      .join("")
      .matchAll(pattern),
  ];
  let changed = false;
  // From the end, so that the earlier offsets hold.
  for (const match of matches.toReversed()) {
    const replacement = replace(match);
    if (replacement === null) continue;
    replaceRange(pieces, match.index, match.index + match[0].length, replacement);
    changed = true;
  }
  return changed ? page.innerHTML : html;
}
