// The browser's copy of each campaign. It is a safety net, so no failure here stops the work.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { forgetForms } from "./forms";
import { upgraded } from "./upgrade";

/** Some browsers never answer when storage is switched off. */
const PATIENCE_MS = 5000;

/** One campaign's text, and the answers that it has no place for. */
export interface Moment {
  text: string;
  night: NightInHand | null;
}

/** One document. It is tied to one file at most, and its title never says which. */
export interface Kept extends Moment {
  id: string;
  /** Counts the writes, so that a tab can tell that another has written since. */
  revision: number;
  title: string;
  fileName: string;
  /** The rule pack, templates and fonts that it needs: base64, by path. */
  beside: Record<string, string>;
  /** What Redo would bring back, the next one last. */
  undone: Step[];
  /** The turn whose kit was last opened or downloaded. */
  printed?: number;
  changedAt: number;
}

export interface NightInHand {
  /** In the engine's own form. */
  progress: string;
  /** The settled turn that is being corrected. */
  correcting: number | null;
  label: string;
  /** It holds work that is not in the text. */
  hasUnstored?: boolean;
  /** An earlier version stored it, so it may hold whole papers that the text lacks. */
  isAhead?: boolean;
}

/** A change, and how things stood on the other side of it. */
export interface Step extends Moment {
  label: string;
  /** One answer in a night, or a whole run of them. */
  size?: "answer" | "night";
}

export interface Version extends Step {
  id: string;
  number: number;
}

/** What the user's own file held when the page last read or wrote it. */
export interface FileLink {
  id: string;
  text: string;
  how: "opened" | "written" | "downloaded" | "example";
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

function versionsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id, 0], [id, Number.POSITIVE_INFINITY]);
}

export interface Shelved {
  kept: Kept;
  link: FileLink | null;
}

export interface Whole extends Shelved {
  /** What Undo would take back, the next one last. */
  versions: Version[];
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

const STORES = ["campaigns", "links", "versions"] as const;

/** `stored` is how the browser holds it, and `whole` how the page now does. */
export function readKept(id: string): Promise<{ stored: Whole; whole: Whole } | undefined> {
  return attempt(async (database) => {
    const reading = database.transaction(STORES);
    const [kept, link = null, versions] = await Promise.all([
      reading.objectStore("campaigns").get(id),
      reading.objectStore("links").get(id),
      reading.objectStore("versions").getAll(versionsOf(id)),
    ]);
    const stored = kept && { kept, link, versions };
    return stored && { stored, whole: upgraded(stored) };
  });
}

/** Stores all of it or none. It is stale if another tab has written since `known` was stored. */
export async function writeKept(
  { kept, link, versions }: Whole,
  known: Whole | null,
): Promise<"stored" | "stale" | "failed"> {
  const outcome = await attempt(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const write = async (): Promise<"stored" | "stale"> => {
      const stored = await writing.objectStore("campaigns").get(kept.id);
      if (stored && stored.revision !== known?.kept.revision) {
        return "stale";
      }
      // If another tab has forgotten it, nothing of it is there.
      const earlier = stored && known ? known : { link: null, versions: [] as Version[] };
      await writing.objectStore("campaigns").put(kept);
      for (const { id, number } of earlier.versions.filter((one) => !versions.includes(one))) {
        await writing.objectStore("versions").delete([id, number]);
      }
      for (const version of versions.filter((one) => !earlier.versions.includes(one))) {
        await writing.objectStore("versions").put(version);
      }
      if (link && link !== earlier.link) {
        await writing.objectStore("links").put(link);
      }
      return "stored";
    };
    const [written] = await Promise.all([write(), writing.done]);
    storage.value = "working";
    return written;
  });
  return outcome ?? "failed";
}

/** Its file now holds another campaign. */
export async function unlink(id: string): Promise<void> {
  await attempt((database) => database.delete("links", id));
}

export async function forgetKept(id: string): Promise<void> {
  forgetForms(id);
  await attempt(async (database) => {
    await database.delete("campaigns", id);
    await database.delete("links", id);
    await database.delete("versions", versionsOf(id));
  });
}
