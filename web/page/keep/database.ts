// The browser's copy of each campaign. It is a safety net, so no failure here stops the work.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** Some browsers never answer when storage is switched off. */
const PATIENCE_MS = 5000;

export interface Kept {
  id: string;
  /** Counts the writes, so that a tab can tell that another has written since. */
  revision: number;
  title: string;
  fileName: string;
  text: string;
  /** The rule pack, templates and fonts that it needs: base64, by path. */
  beside: Record<string, string>;
  night: NightInHand | null;
  /** The turn whose kit was last opened or downloaded. */
  printed?: number;
  changedAt: number;
}

export interface NightInHand {
  /** The text that the night began with. */
  base: string;
  /** The answers so far, in the engine's own form. */
  progress: string;
  /** The settled turn that is being corrected. */
  correcting: number | null;
  label: string;
}

/** The text before a change. */
export interface Version {
  id: string;
  number: number;
  label: string;
  text: string;
}

/** What the user's own file held when the page last saw it. */
export interface FileLink {
  id: string;
  text: string;
  how: "opened" | "written" | "downloaded";
  handle: FileSystemFileHandle | null;
}

interface Schema extends DBSchema {
  campaigns: { key: string; value: Kept };
  versions: { key: [string, number]; value: Version };
  links: { key: string; value: FileLink };
}

export const storage = signal<"working" | "full" | "absent">("working");

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function open(): Promise<IDBPDatabase<Schema>> {
  const opened = openDB<Schema>("warledger", 1, {
    upgrade(database) {
      database.createObjectStore("campaigns", { keyPath: "id" });
      database.createObjectStore("versions", { keyPath: ["id", "number"] });
      database.createObjectStore("links", { keyPath: "id" });
    },
  });
  const late = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([opened, late]);
}

async function attempt<T>(
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T | undefined> {
  try {
    opening ??= open();
    return await work(await opening);
  } catch (error) {
    const isFull = error instanceof Error && error.name === "QuotaExceededError";
    storage.value = isFull ? "full" : "absent";
    // Safari closes the connection of a tab that it has put to sleep.
    opening = undefined;
    return undefined;
  }
}

function versionsOf(id: string, from = 0, to = Number.POSITIVE_INFINITY): IDBKeyRange {
  return IDBKeyRange.bound([id, from], [id, to]);
}

export interface Shelved {
  kept: Kept;
  link: FileLink | null;
}

/** The latest first. */
export async function listKept(): Promise<Shelved[]> {
  const found = await attempt(async (database) => {
    const links = await database.getAll("links");
    const campaigns = await database.getAll("campaigns");
    return campaigns.map((kept) => ({
      kept,
      link: links.find((link) => link.id === kept.id) ?? null,
    }));
  });
  return (found ?? []).sort((one, other) => other.kept.changedAt - one.kept.changedAt);
}

export function readKept(id: string): Promise<(Shelved & { versions: Version[] }) | undefined> {
  return attempt(async (database) => {
    const kept = await database.get("campaigns", id);
    const link = (await database.get("links", id)) ?? null;
    const versions = await database.getAll("versions", versionsOf(id));
    return kept && { kept, link, versions };
  });
}

/** Stores it, unless the stored copy is no longer at the revision that this tab `knows`. */
export async function writeKept(kept: Kept, knows: number): Promise<"stored" | "stale" | "failed"> {
  const outcome = await attempt(async (database) => {
    const { store, done } = database.transaction("campaigns", "readwrite");
    const write = async (): Promise<"stored" | "stale"> => {
      const stored = await store.get(kept.id);
      if (stored && stored.revision !== knows) {
        return "stale";
      }
      await store.put(kept);
      return "stored";
    };
    const [written] = await Promise.all([write(), done]);
    storage.value = "working";
    return written;
  });
  return outcome ?? "failed";
}

/** Makes the stored versions those given, of which only the last can be new. */
export async function writeVersions(id: string, versions: Version[]): Promise<void> {
  await attempt(async (database) => {
    const last = versions.at(-1);
    await database.delete("versions", versionsOf(id, (last?.number ?? 0) + 1));
    await database.delete("versions", versionsOf(id, 0, (versions[0]?.number ?? 1) - 1));
    if (last) {
      await database.put("versions", last);
    }
  });
}

export async function writeLink(link: FileLink): Promise<void> {
  await attempt((database) => database.put("links", link));
}

export async function forgetKept(id: string): Promise<void> {
  await attempt(async (database) => {
    await database.delete("campaigns", id);
    await database.delete("links", id);
    await database.delete("versions", versionsOf(id));
  });
}
