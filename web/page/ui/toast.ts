import { signal } from "@preact/signals";
import type { Notice } from "../../generated/engine";
import { Cancelled } from "../engine/client";
import { noticesOf } from "../refusal";

export interface Toast {
  text: string;
  notices?: Notice[];
}

/** What the last change did. */
export const toast = signal<Toast | null>(null);

/** Work whose problems have no better place on the screen. */
export function attempt(work: () => Promise<unknown>): void {
  work().catch((error: unknown) => {
    if (!(error instanceof Cancelled)) {
      toast.value = { text: "That could not be done.", notices: noticesOf(error) };
    }
  });
}

export function dismissToast(): void {
  toast.value = null;
}
