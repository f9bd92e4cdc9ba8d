/** The editor stores no space between these, so their words would run together. */
const BLOCKS = "p, li, br, div, pre, td, th, dt, dd, summary, h1, h2, h3, h4, h5, h6";

/** Rich text as words, with a line to each paragraph. */
export function plainLines(html: string, { secrets }: { secrets: boolean }): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!secrets) for (const secret of body.querySelectorAll(".secret")) secret.remove();
  for (const block of body.querySelectorAll(BLOCKS)) block.after("\n");
  return body.textContent.replaceAll(/\s*\n\s*/g, "\n").trim();
}

/** Rich text as one line of words. */
export function plainText(html: string, options: { secrets: boolean }): string {
  return plainLines(html, options).replaceAll("\n", " ");
}
