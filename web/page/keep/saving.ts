// The user's own file, which is the truth.

import { effect, signal } from "@preact/signals";
import { call } from "../engine/client";
import { ask } from "../ui/ask";
import { writeKept } from "./database";
import { CAMPAIGN_TYPES, canWriteFiles, download, isDismissal, upload } from "./files";
import {
  commit,
  inHand,
  isSaved,
  isStored,
  isSuperseded,
  keepDetails,
  keepLink,
  kept,
  link,
  newKept,
} from "./session";

/** Why the file was not written when it should have been. */
export const fileTrouble = signal<"changed" | "unwritable" | null>(null);

let lastSave: Promise<unknown> = Promise.resolve();

/** Saves take turns, or one would take another's write for a change on disk. */
function inTurn(save: () => Promise<void>): Promise<void> {
  const saved = lastSave.then(save);
  lastSave = saved.catch(() => undefined);
  return saved;
}

async function textOnDisk(handle: FileSystemFileHandle): Promise<string> {
  const { text } = await call("decode", await upload(await handle.getFile()));
  return text;
}

async function write(handle: FileSystemFileHandle): Promise<void> {
  const { id, text } = inHand();
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  if (kept.value?.id === id) {
    fileTrouble.value = null;
    await keepLink({ text, how: "written", handle });
  }
}

async function writeIfUnchanged(): Promise<void> {
  const file = link.value;
  if (!file?.handle || isSaved.value || isSuperseded.value) {
    return;
  }
  try {
    const onDisk = await textOnDisk(file.handle);
    if (link.value !== file) {
      return;
    }
    if (onDisk === file.text || onDisk === inHand().text) {
      await write(file.handle);
    } else {
      fileTrouble.value = "changed";
    }
  } catch {
    fileTrouble.value = "unwritable";
  }
}

export async function downloadCampaign(): Promise<void> {
  const { fileName, text } = inHand();
  // With a type that they know, phones add ".txt" to the name.
  download(fileName, new Blob([text], { type: "application/octet-stream" }));
  if (!link.value?.handle) {
    await keepLink({ text, how: "downloaded", handle: null });
  }
}

/** The picker needs a fresh click, so nothing may be awaited before it. */
export async function saveAs(): Promise<void> {
  if (!canWriteFiles) {
    return downloadCampaign();
  }
  try {
    const handle = await showSaveFilePicker({
      suggestedName: inHand().fileName,
      types: CAMPAIGN_TYPES,
    });
    await inTurn(() => write(handle));
    await keepDetails({ fileName: handle.name });
  } catch (error) {
    if (!isDismissal(error)) {
      throw error;
    }
  }
}

export async function save(): Promise<void> {
  const handle = link.value?.handle;
  if (!handle || fileTrouble.value === "unwritable") {
    return saveAs();
  }
  if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted") {
    fileTrouble.value = "unwritable";
    return;
  }
  await inTurn(writeIfUnchanged);
  if (fileTrouble.value === "changed") {
    await reconcile(handle.name, await textOnDisk(handle), handle);
  }
}

/** Puts a version on the start screen, or into the downloads if the browser cannot store it. */
async function setAside(text: string, whose: string): Promise<void> {
  const { title, fileName, beside } = inHand();
  const name = fileName.replace(/(\.toml)?$/i, `-${whose}-copy.toml`);
  const copy = { ...newKept(title, name, text), beside };
  if ((await writeKept(copy, 0)) !== "stored") {
    download(name, new Blob([text]));
  }
}

/**
 * The file differs from the campaign in hand: asks which to go on with, and keeps both.
 * False if the user backs out.
 */
export async function reconcile(
  fileName: string,
  text: string,
  handle: FileSystemFileHandle | null,
): Promise<boolean> {
  const mine = inHand();
  const when = new Date(mine.changedAt).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const answer = await ask({
    title: "The file and this browser's copy differ",
    lines: [
      `${fileName} is not the same as the copy in this browser, last changed ${when}.`,
      isSaved.value
        ? "Everything in the browser's copy has been saved to a file before."
        : "The browser's copy has changes that were never saved to a file.",
      "Nothing is lost either way: the other one stays on the start screen.",
    ],
    choices: { file: "Go on with the file", browser: "Go on with the browser's copy" },
  });
  if (!answer) {
    return false;
  }
  fileTrouble.value = null;
  if (answer === "file") {
    await setAside(mine.text, "browser");
    await commit("opening the changed file", text);
  } else {
    await setAside(text, "file");
  }
  await keepLink({ text, how: "opened", handle });
  await keepDetails({ fileName });
  return true;
}

/** Once the browser lets it write to the file, the page does so after every change. */
export function keepFileCurrent(): void {
  effect(() => {
    const handle = link.value?.handle;
    if (!handle) {
      fileTrouble.value = null;
    } else if (kept.value && !isSaved.value) {
      void inTurn(async () => {
        if ((await handle.queryPermission({ mode: "readwrite" })) === "granted") {
          await writeIfUnchanged();
        }
      });
    }
  });
  addEventListener("beforeunload", (event) => {
    if (!isStored.value && !isSaved.value) {
      event.preventDefault();
    }
  });
}
