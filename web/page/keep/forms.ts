// Half-filled forms. They are stored at once, so that even a reload in mid-word loses nothing.

const PREFIX = "warledger ";

/** With storage full or off, a form lasts as long as the tab. */
const unstored = new Map<string, object>();

export function readForm(name: string): object {
  try {
    return unstored.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
  } catch {
    return {};
  }
}

export function writeForm(name: string, fields: object): void {
  try {
    if (Object.keys(fields).length > 0) {
      localStorage.setItem(PREFIX + name, JSON.stringify(fields));
    } else {
      localStorage.removeItem(PREFIX + name);
    }
    unstored.delete(name);
  } catch {
    unstored.set(name, fields);
  }
}

/** Those that have this campaign's id in their names. */
export function forgetForms(id: string): void {
  try {
    const isIts = (key: string): boolean => key.startsWith(PREFIX) && key.includes(` ${id} `);
    for (const key of Object.keys(localStorage).filter(isIts)) {
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is off, so none were stored.
  }
}
