// The campaign in hand. Every change passes through here, and is stored before it is shown.

import { batch, computed, signal } from "@preact/signals";
import type { CampaignFile } from "../../generated/engine";
import { Cancelled } from "../engine/client";
import { go } from "../route";
import { ask } from "../ui/ask";
import {
  type FileLink,
  type Kept,
  type NightInHand,
  readKept,
  type Version,
  writeKept,
  writeLink,
  writeVersions,
} from "./database";
import { releaseLock, takeLock } from "./lock";

const MOST_VERSIONS = 100;
const TYPING = "typing in the file";

export const kept = signal<Kept | null>(null);
export const link = signal<FileLink | null>(null);
export const versions = signal<Version[]>([]);
/** Another tab has taken the campaign, so this one may change nothing. */
export const isSuperseded = signal(false);
/** Whether the browser's copy has the latest changes. */
export const isStored = signal(true);
export const isSaved = computed(() => kept.value?.text === link.value?.text);

/** The revision of the browser's copy, as this tab last read or wrote it. */
let knownRevision = 0;
let lastWrite: Promise<unknown> = Promise.resolve();

export function inHand(): Kept {
  if (!kept.value) {
    throw new Cancelled();
  }
  return kept.value;
}

export function campaignFile(text = inHand().text): CampaignFile {
  const { fileName, beside } = inHand();
  return { name: fileName, text, beside };
}

export function newKept(title: string, fileName: string, text: string): Kept {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("");
  return { id, revision: 0, title, fileName, text, beside: {}, night: null, changedAt: Date.now() };
}

function hold(id: string): Promise<void> {
  return takeLock(id, () => {
    isSuperseded.value = true;
  });
}

function show(campaign: Kept | null, file: FileLink | null, earlier: Version[]): void {
  knownRevision = campaign?.revision ?? 0;
  batch(() => {
    kept.value = campaign;
    link.value = file;
    versions.value = earlier;
    isSuperseded.value = false;
    isStored.value = true;
  });
}

export async function begin(campaign: Kept): Promise<void> {
  await hold(campaign.id);
  show(campaign, null, []);
  await amend(() => ({}));
  // Asks the browser not to clear the copy when its disk runs short. Firefox would put up a prompt.
  if ("showSaveFilePicker" in window) {
    navigator.storage?.persist().catch(() => false);
  }
}

/** False if the browser has no such campaign. */
export async function resume(id: string): Promise<boolean> {
  await hold(id);
  const found = await readKept(id);
  if (found) {
    show(found.kept, found.link, found.versions);
  }
  return found !== undefined;
}

/** Asks before it lets go of changes that are held nowhere else. */
export async function leave(): Promise<void> {
  if (kept.value && !isStored.value && !isSaved.value) {
    const answer = await ask({
      title: `Lose the changes to ${kept.value.title}?`,
      lines: ["This browser could not store them, and they have not been saved to a file."],
      choices: { back: "Go back, and save them", lose: "Lose them" },
    });
    if (answer !== "lose") {
      go({ screen: "campaign", id: inHand().id });
      throw new Cancelled();
    }
  }
  releaseLock();
  show(null, null, []);
}

/** Writes take turns, so that each starts from the one before. */
function amend(changes: (now: Kept) => Partial<Kept>, earlier?: () => Version[]): Promise<void> {
  const { id } = inHand();
  const write = async (): Promise<void> => {
    const now = inHand();
    if (isSuperseded.value || now.id !== id) {
      throw new Cancelled();
    }
    const next = { ...now, ...changes(now), revision: knownRevision + 1, changedAt: Date.now() };
    const outcome = await writeKept(next, knownRevision);
    if (outcome === "stale") {
      isSuperseded.value = true;
      throw new Cancelled();
    }
    const undoable = earlier?.();
    if (outcome === "stored" && undoable) {
      await writeVersions(id, undoable);
    }
    if (kept.value?.id !== id) {
      throw new Cancelled();
    }
    knownRevision += outcome === "stored" ? 1 : 0;
    batch(() => {
      kept.value = next;
      versions.value = undoable ?? versions.value;
      isStored.value = outcome === "stored";
    });
  };
  const written = lastWrite.then(write);
  lastWrite = written.catch(() => undefined);
  return written;
}

function withVersion(label: string, text: string): Version[] {
  const number = (versions.value.at(-1)?.number ?? 0) + 1;
  return [...versions.value, { id: inHand().id, number, label, text }].slice(-MOST_VERSIONS);
}

/** Ends the night in hand with this text. One undo takes all of it back. */
export async function endNight(text: string): Promise<void> {
  const { night } = inHand();
  if (night) {
    await amend(
      () => ({ text, night: null }),
      () => (text === night.base ? versions.value : withVersion(night.label, night.base)),
    );
  }
}

/** A change that one undo takes back. A night in hand stays in the text, as an open turn. */
export async function commit(label: string, text: string): Promise<void> {
  if (text === inHand().text) {
    return;
  }
  await endNight(inHand().text);
  await amend(
    () => ({ text }),
    () => withVersion(label, inHand().text),
  );
}

/** As `commit`, but one undo takes back a whole run of typing. */
export async function retype(text: string): Promise<void> {
  await endNight(inHand().text);
  const isTyping = (): boolean => versions.value.at(-1)?.label === TYPING;
  await amend(
    () => ({ text }),
    () => (isTyping() ? versions.value : withVersion(TYPING, inHand().text)),
  );
}

export function keepNight(night: NightInHand, text: string): Promise<void> {
  return amend(() => ({ night, text }));
}

export function keepDetails(
  details: Partial<Pick<Kept, "title" | "fileName" | "printed">>,
): Promise<void> {
  return amend(() => details);
}

export function keepBeside(files: Record<string, string>): Promise<void> {
  return amend((now) => ({ beside: { ...now.beside, ...files } }));
}

export async function keepLink(file: Omit<FileLink, "id">): Promise<void> {
  link.value = { ...file, id: inHand().id };
  await writeLink(link.value);
}

/** What `undo` would take back. */
export const undoLabel = computed(() => {
  const night = kept.value?.night;
  return night && night.base !== kept.value?.text ? night.label : versions.value.at(-1)?.label;
});

/** Gives what was taken back, so that it can be done again. */
export async function undo(): Promise<{ label: string; text: string } | undefined> {
  const { text } = inHand();
  await endNight(text);
  const last = versions.value.at(-1);
  if (!last) {
    return undefined;
  }
  await amend(
    () => ({ text: last.text }),
    () => versions.value.slice(0, -1),
  );
  return { label: last.label, text };
}
