// No test can work the system's file picker, so these stand in for it, over the files of the folder.

import { existsSync, readFileSync, statSync } from "node:fs";
import type { Organiser } from "./organiser";

/** For `before`. As in Chrome, a handle can be stored. `denied` withholds leave until it is asked for. */
export const PICKERS = `
  class Handle {
    constructor(name) { this.name = name; }
    async getFile() {
      const file = await disk("read", this.name);
      if (!file) throw new DOMException("", "NotFoundError");
      return new File([file.text], this.name, file);
    }
    async isSameEntry(other) { return other.name === this.name; }
    async queryPermission() { return sessionStorage.denied ? "prompt" : "granted"; }
    async requestPermission() {
      if (sessionStorage.denied === "for now") return "prompt";
      delete sessionStorage.denied;
      return "granted";
    }
    async createWritable() {
      let text;
      return { write: (whole) => { text = whole; }, close: () => disk("write", this.name, text) };
    }
  }
  const stored = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "result").get;
  Object.defineProperty(IDBRequest.prototype, "result", {
    get() {
      const result = stored.call(this);
      for (const link of [result].flat()) {
        if (link?.handle) Object.setPrototypeOf(link.handle, Handle.prototype);
      }
      return result;
    },
  });
  window.showOpenFilePicker = async () => [new Handle(window.picked)];
  window.showSaveFilePicker = async () => new Handle(window.picked);`;

/** Once for each tab. */
export async function connectDisk(organiser: Organiser): Promise<Organiser> {
  await organiser.page.exposeFunction("disk", (act: string, name: string, text?: string) => {
    const path = organiser.file(name, act === "write" ? text : undefined);
    return (
      existsSync(path) && { text: readFileSync(path, "utf8"), lastModified: statSync(path).mtimeMs }
    );
  });
  return organiser;
}

/** Presses a button that brings up a picker, and picks this file in it. */
export async function pick(organiser: Organiser, button: string, name: string): Promise<void> {
  await organiser.page.evaluate(`window.picked = ${JSON.stringify(name)}`);
  await organiser.press(button);
}

export async function openWithHandle(organiser: Organiser, name: string): Promise<void> {
  await organiser.press("Start screen");
  await pick(organiser, "Open a campaign file", name);
  await organiser.page.waitForSelector("nav");
}

export function onDisk(organiser: Organiser, name: string): string {
  return readFileSync(organiser.file(name), "utf8");
}
