// The user's own file. It is written only while it holds what was last read from it or written to it.

import { computed, effect, signal } from "@preact/signals";
import { Cancelled, call } from "../engine/client";
import { route } from "../route";
import { ask } from "../ui/ask";
import { attempt, toast } from "../ui/toast";
import { listKept, unlink, writeKept } from "./database";
import { CAMPAIGN_TYPES, canWriteFiles, download, isDismissal, isSameFile, upload } from "./files";
import {
  adopt,
  changedHere,
  inHand,
  isSaved,
  isStored,
  isSuperseded,
  keepLink,
  kept,
  link,
  newKept,
} from "./session";
import { type Dated, howFarOn } from "./telling";

/** How the file was found, when it was last looked at. */
type Finding = "as known" | "changed" | "unreadable" | "unwritable";

const found = signal<{ id: string; finding: Finding } | null>(null);

/** A file that the page has no handle on cannot be looked at again, so it is taken as known. */
export const fileState = computed((): Finding | "unchecked" => {
  if (!link.value?.handle) {
    return "as known";
  }
  return found.value?.id === link.value.id ? found.value.finding : "unchecked";
});

export const isInFile = computed(() => isSaved.value && fileState.value === "as known");

let lastTurn: Promise<unknown> = Promise.resolve();

/** Reads and writes take turns, or one would take another's write for a change on disk. */
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = lastTurn.then(work);
  lastTurn = done.catch(() => undefined);
  return done;
}

/** Whatever was awaited, the work goes on only with the document that it began on. */
function insistOn(id: string): void {
  if (inHand().id !== id || isSuperseded.value) {
    throw new Cancelled();
  }
}

async function read(handle: FileSystemFileHandle): Promise<Dated> {
  const file = await handle.getFile();
  // The engine is asked only about a file that has changed, since it may be busy printing.
  const known = link.value?.text;
  const isKnown =
    known !== undefined && file.size <= 3 * known.length && (await file.text()) === known;
  const text = isKnown ? known : (await call("decode", await upload(file))).text;
  return { ...inHand(), text, changedAt: file.lastModified };
}

async function write(id: string, handle: FileSystemFileHandle): Promise<void> {
  insistOn(id);
  const { text } = inHand();
  const stream = await handle.createWritable();
  await stream.write(text);
  await stream.close();
  insistOn(id);
  await keepLink({ text, how: "written", handle });
  found.value = { id, finding: "as known" };
}

async function may(handle: FileSystemFileHandle, mode: "read" | "readwrite"): Promise<boolean> {
  return (await handle.queryPermission({ mode })) === "granted";
}

/** Whichever of the file and the document has moved on, the other follows. If both have, neither does. */
async function bringInStep(): Promise<void> {
  const last = link.value;
  if (!last?.handle || isSuperseded.value || !(await may(last.handle, "read"))) {
    return;
  }
  const { id, handle } = last;
  const note = (finding: Finding): void => {
    found.value = { id, finding };
  };
  const onDisk = await read(handle).catch(() => undefined);
  insistOn(id);
  if (!onDisk) {
    return note("unreadable");
  }
  if (onDisk.text !== last.text) {
    const file = { text: onDisk.text, how: "opened", handle } as const;
    if (onDisk.text === inHand().text) {
      await keepLink(file);
    } else if (isSaved.value) {
      await adopt(file);
      const now = await howFarOn(onDisk);
      toast.value = { text: `${handle.name} had changed, so it was read again.\n${now}.` };
    } else {
      return note("changed");
    }
  }
  if (isSaved.value || !(await may(handle, "readwrite"))) {
    return note("as known");
  }
  await write(id, handle).catch(() => note("unwritable"));
}

/** Reads the file again. With `mayAsk`, a click has led here, so the browser can ask for leave to. */
export async function checkFile({ mayAsk = false } = {}): Promise<void> {
  const handle = link.value?.handle;
  if (handle && mayAsk && !(await may(handle, "read"))) {
    await handle.requestPermission({ mode: "readwrite" }).catch(() => undefined);
  }
  await inTurn(bringInStep);
}

function downloadText(name: string, text: string): void {
  // With a type that they know, phones add ".txt" to the name.
  download(name, new Blob([text], { type: "application/octet-stream" }));
}

export async function downloadCampaign(): Promise<void> {
  const { fileName, text } = inHand();
  downloadText(fileName, text);
  if (!link.value?.handle && !isSuperseded.value) {
    await keepLink({ text, how: "downloaded", handle: null });
  }
}

/** The picker needs a fresh click, so nothing may be awaited before it. */
export async function saveAs(): Promise<void> {
  if (!canWriteFiles) {
    return downloadCampaign();
  }
  const { id, fileName } = inHand();
  try {
    const handle = await showSaveFilePicker({ suggestedName: fileName, types: CAMPAIGN_TYPES });
    await inTurn(() => write(id, handle));
    for (const other of await listKept()) {
      if (other.kept.id !== id && (await isSameFile(handle, other.link?.handle))) {
        await unlink(other.kept.id);
      }
    }
  } catch (error) {
    if (!isDismissal(error)) {
      throw error;
    }
  }
}

export async function save(): Promise<void> {
  const handle = link.value?.handle;
  if (!handle || fileState.value === "unwritable" || fileState.value === "unreadable") {
    return saveAs();
  }
  const { id } = inHand();
  if ((await handle.requestPermission({ mode: "readwrite" })) !== "granted") {
    found.value = { id, finding: "unwritable" };
    return;
  }
  await inTurn(async () => {
    await bringInStep();
    if (fileState.value === "changed") {
      await chooseBetween(handle);
      await bringInStep();
    }
  });
}

/** Makes a document of its own of a text, or downloads it if the browser cannot store it. */
async function setAside({ text, changedAt }: Dated, whose: string): Promise<void> {
  const { title, fileName, beside } = inHand();
  const name = fileName.replace(/(\.toml)?$/i, `-${whose}-copy.toml`);
  const copy = { ...newKept(title, name, text), beside, changedAt };
  if ((await writeKept({ kept: copy, link: null, versions: [] }, null)) !== "stored") {
    downloadText(name, text);
  }
}

/** Both the file and the document have changed. Asks which to go on with, and keeps the other. */
async function chooseBetween(handle: FileSystemFileHandle): Promise<void> {
  const mine = inHand();
  const theirs = await read(handle);
  const answer = await ask({
    title: `${handle.name} has changed, and so has this page's copy`,
    lines: [
      `The file: ${await howFarOn(theirs)}.`,
      `This page: ${await howFarOn(mine)}.`,
      "The one that you do not choose stays on the start screen, as a copy.",
    ],
    choices: { file: "Go on with the file", page: "Go on with this page's" },
  });
  insistOn(mine.id);
  const file = { text: theirs.text, how: "opened", handle } as const;
  if (answer === "file") {
    await setAside(mine, "page");
    await adopt(file);
  } else if (answer === "page") {
    await setAside(theirs, "file");
    await keepLink(file);
  }
}

/** Closing a private window drops the browser's copies, so none of them counts as saved. */
function warnOnClosing(): void {
  const unsaved = new Set<string>();
  effect(() => {
    const id = kept.value?.id ?? "";
    const isElsewhere = isSuperseded.value && isStored.value;
    if (changedHere.has(id) && !isSaved.value && !isElsewhere) {
      unsaved.add(id);
    } else {
      unsaved.delete(id);
    }
  });
  addEventListener("beforeunload", (event) => {
    if ([...unsaved].some((id) => changedHere.has(id))) {
      event.preventDefault();
    }
  });
}

/** Once the browser lets it write to the file, the page does so after every change. */
export function keepFileCurrent(): void {
  effect(() => {
    if (kept.value && link.value?.handle && !isSaved.value) {
      attempt(checkFile);
    }
  });
  const checkOnReturn = (): void => {
    if (route.value.id && document.visibilityState === "visible") {
      attempt(checkFile);
    }
  };
  addEventListener("focus", checkOnReturn);
  document.addEventListener("visibilitychange", checkOnReturn);
  warnOnClosing();
}
