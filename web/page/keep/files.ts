// Files in and out of the browser.

import type { Upload } from "../../generated/engine";
import { toBase64 } from "../bytes";
import { refusal } from "../refusal";

/** Far above every limit of the engine's. It only keeps a dropped film out of memory. */
const MOST_MEGABYTES = 64;

export const canWriteFiles = "showSaveFilePicker" in window;

/** Safari, and so every browser on an iPhone or iPad, erases a site's storage after a week away. */
export const mayEraseStorage = navigator.vendor.startsWith("Apple");

/** Android's picker goes by registered types. A campaign has none, so a filter would grey it out. */
export const CAMPAIGN_TYPES: FilePickerAcceptType[] = /Android/.test(navigator.userAgent)
  ? []
  : [{ description: "Campaign", accept: { "application/toml": [".toml"] } }];

export async function isSameFile(
  one: FileSystemFileHandle,
  other?: FileSystemFileHandle | null,
): Promise<boolean> {
  return other ? one.isSameEntry(other).catch(() => false) : false;
}

export async function upload(file: File): Promise<Upload> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw refusal(
      `${file.name} is ${Math.round(file.size / 1e6)} MB, which is too large to be read here`,
      "check that it is the file that you meant",
    );
  }
  return { name: file.name, bytes: await toBase64(file) };
}

export function download(name: string, blob: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(blob);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** Whether the user only closed a picker. */
export function isDismissal(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
