// The campaign in hand. Every change passes through here, and is stored before it is shown.

import { batch, computed, signal } from "@preact/signals";
import type { CampaignFile } from "../../generated/engine";
import { Cancelled } from "../engine/client";
import { go } from "../route";
import { ask } from "../ui/ask";
import {
  type FileLink,
  type Kept,
  type Moment,
  type NightInHand,
  readKept,
  type Step,
  type Version,
  type Whole,
  writeKept,
} from "./database";
import { releaseLock, takeLock } from "./lock";

const MOST_VERSIONS = 100;

const whole = signal<Whole | null>(null);
export const kept = computed(() => whole.value?.kept ?? null);
export const link = computed(() => whole.value?.link ?? null);
/** Another tab has taken the campaign, so this one may change nothing. */
export const isSuperseded = signal(false);
/** Whether the browser's copy has the latest changes. */
export const isStored = signal(true);
/** Whether the file had this text when it was last read or written. */
export const isSaved = computed(() => kept.value?.text === link.value?.text);
/** The campaigns that this tab has changed, or begun. */
export const changedHere = new Set<string>();

/** The browser's copy, as this tab last read or wrote it. */
let known: Whole | null = null;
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
  const blank = { revision: 0, beside: {}, night: null, undone: [] };
  return { ...blank, id, title, fileName, text, changedAt: Date.now() };
}

function hold(id: string): Promise<void> {
  return takeLock(id, () => {
    isSuperseded.value = true;
  });
}

function show(shown: Whole | null, stored: Whole | null): void {
  known = stored;
  batch(() => {
    whole.value = shown;
    isSuperseded.value = false;
    isStored.value = true;
  });
}

export async function begin(campaign: Kept, file?: Omit<FileLink, "id">): Promise<void> {
  await hold(campaign.id);
  show({ kept: campaign, link: file ? { ...file, id: campaign.id } : null, versions: [] }, null);
  changedHere.add(campaign.id);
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
    show(found.whole, found.stored);
  }
  return found !== undefined;
}

/** Asks before it lets go of changes that are held nowhere else. */
export async function leave(): Promise<void> {
  await lastWrite;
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
  show(null, null);
}

interface Amendment extends Partial<Omit<Whole, "kept">> {
  kept?: Partial<Kept>;
}

/** Writes take turns, so that each starts from the one before. */
function amend(amendment: (now: Whole) => Amendment): Promise<void> {
  const { id } = inHand();
  const write = async (): Promise<void> => {
    const now = whole.value;
    if (isSuperseded.value || now?.kept.id !== id) {
      throw new Cancelled();
    }
    const changes = amendment(now);
    const revision = (known?.kept.revision ?? 0) + 1;
    const next = { ...now, ...changes, kept: { ...now.kept, ...changes.kept, revision } };
    if (next.kept.text !== now.kept.text) {
      next.kept.changedAt = Date.now();
      changedHere.add(id);
    }
    const outcome = await writeKept(next, known);
    if (kept.value?.id !== id) {
      throw new Cancelled();
    }
    if (outcome === "stale") {
      isSuperseded.value = true;
      throw new Cancelled();
    }
    known = outcome === "stored" ? next : known;
    batch(() => {
      whole.value = next;
      isStored.value = outcome === "stored";
    });
  };
  const written = lastWrite.then(write);
  lastWrite = written.catch(() => undefined);
  return written;
}

/** Once something else has happened, a run of answers is one step, so that older steps are kept. */
function folded(versions: Version[], night: NightInHand | null): Version[] {
  const start = versions.findLastIndex(({ size }) => size !== "answer") + 1;
  const [first, second] = versions.slice(start);
  if (!first || !second) {
    return versions;
  }
  const label = `all that was entered for ${(night ?? second.night)?.label}`;
  return [...versions.slice(0, start), { ...first, label, size: "night" }];
}

function withVersion(versions: Version[], { id, text, night }: Kept, step: Named): Version[] {
  const number = (versions.at(-1)?.number ?? 0) + 1;
  return [...versions, { id, number, text, night, label: step.label, size: step.size }];
}

type Named = Pick<Step, "label" | "size">;

/** A change that one Undo takes back. */
function stepTo({ kept: now, versions }: Whole, to: Partial<Moment>, step: Named): Amendment {
  const earlier =
    step.size === "answer" ? versions : folded(versions, now.night).slice(1 - MOST_VERSIONS);
  return { kept: { ...to, undone: [] }, versions: withVersion(earlier, now, step) };
}

/** Asks first if the night in hand holds work that is not in the text. */
export async function dropNight(): Promise<void> {
  const { night } = inHand();
  if (!night) {
    return;
  }
  const question = {
    title: `Drop ${night.label}?`,
    lines: ["What you have entered for it is not in the campaign yet. Undo brings it back."],
    choices: { drop: "Drop it" },
  };
  if (night.hasUnstored && !(await ask(question))) {
    throw new Cancelled();
  }
  await amend((now) => stepTo(now, { night: null }, { label: `dropping ${night.label}` }));
}

/** A night goes on over a changed text, but a correction cannot. */
async function makeWayForChange(): Promise<void> {
  if (inHand().night?.correcting) {
    await dropNight();
  }
}

export async function commit(label: string, text: string): Promise<void> {
  if (text !== inHand().text) {
    await makeWayForChange();
    await amend((now) => stepTo(now, { text }, { label }));
  }
}

/** As `commit`, but one Undo takes back a run of changes that have one label. */
export async function retype(label: string, text: string): Promise<void> {
  await makeWayForChange();
  await amend((now) => {
    const goesOn = now.versions.at(-1)?.label === label && now.kept.undone.length === 0;
    return goesOn ? { kept: { text } } : stepTo(now, { text }, { label });
  });
}

/** `what` is the box that was filled. */
export function keepNight(night: NightInHand, text: string, what?: string): Promise<void> {
  const label = what ? `the answer to “${what}”` : `the last answer in ${night.label}`;
  return amend((now) => stepTo(now, { night, text }, { label, size: "answer" }));
}

/** The same answers in a newer form, so there is nothing to undo. */
export function mendNight(old: NightInHand, night: NightInHand, text: string): Promise<void> {
  return amend((now) => (now.kept.night === old ? { kept: { night, text } } : {}));
}

export function endNight(text: string, label = "ending the night"): Promise<void> {
  return amend((now) => stepTo(now, { text, night: null }, { label }));
}

/** Takes up the text of a file that something else has changed. */
export function adopt(file: Omit<FileLink, "id">): Promise<void> {
  return amend((now) => {
    const { id, fileName, night } = now.kept;
    const to = { text: file.text, night: night?.correcting ? null : night };
    const label = `reading the changes in ${fileName}`;
    return { ...stepTo(now, to, { label, size: "night" }), link: { ...file, id } };
  });
}

export function keepDetails(details: Partial<Pick<Kept, "title" | "printed">>): Promise<void> {
  return amend(() => ({ kept: details }));
}

export function keepBeside(files: Record<string, string>): Promise<void> {
  return amend((now) => ({ kept: { beside: { ...now.kept.beside, ...files } } }));
}

export function keepLink(file: Omit<FileLink, "id">): Promise<void> {
  return amend(({ kept: { id, fileName } }) => ({
    kept: { fileName: file.handle?.name ?? fileName },
    link: { ...file, id },
  }));
}

export const nextUndo = computed(() => whole.value?.versions.at(-1));
export const nextRedo = computed(() => kept.value?.undone.at(-1));

/** Does nothing unless `step` is still the next, so it takes back only what was announced. */
export function undo(step: Step): Promise<void> {
  return amend(({ kept: { text, night, undone }, versions }) => {
    if (versions.at(-1) !== step) {
      throw new Cancelled();
    }
    const redoable = [...undone, { text, night, label: step.label, size: step.size }];
    return {
      kept: { text: step.text, night: step.night, undone: redoable },
      versions: versions.slice(0, -1),
    };
  });
}

export function redo(step: Step): Promise<void> {
  return amend(({ kept: now, versions }) => {
    if (now.undone.at(-1) !== step) {
      throw new Cancelled();
    }
    return {
      kept: { text: step.text, night: step.night, undone: now.undone.slice(0, -1) },
      versions: withVersion(versions, now, step),
    };
  });
}
