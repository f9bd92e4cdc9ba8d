/** Repeats of one paragraph are told apart by number. */
function numbered(paragraphs: string[]): string[] {
  const counts = new Map<string, number>();
  return paragraphs.map((text) => {
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return `${counts.get(text)} ${text}`;
  });
}

/** Two people's changes to the same paragraphs, together. Where both rewrote one, both versions are kept. */
export function mergeParagraphs(original: string[], mine: string[], theirs: string[]): string[] {
  const before = new Set(numbered(original));
  const others = numbered(theirs);
  const merged = numbered(mine).filter((one) => !before.has(one) || others.includes(one));
  let place = 0;
  for (const one of others) {
    if (merged.includes(one)) place = merged.indexOf(one) + 1;
    else if (!before.has(one)) merged.splice(place++, 0, one);
  }
  return merged.map((one) => one.slice(one.indexOf(" ") + 1));
}
