export interface Strings {
  [key: string]: string | Strings;
}

function addTopic(strings: Strings, topic: Strings, path: string): void {
  for (const [key, added] of Object.entries(topic)) {
    const present = strings[key];
    if (present === undefined) strings[key] = structuredClone(added);
    else if (typeof present === "object" && typeof added === "object") addTopic(present, added, `${path}${key}.`);
    else throw new Error(`Two language files define ${path}${key}.`);
  }
}

/** Joins at every depth, so that a procedure's own file can add its name to a list in another. */
export function joinTopics(topics: Strings[]): Strings {
  const strings: Strings = {};
  for (const topic of topics) addTopic(strings, topic, "");
  return strings;
}
