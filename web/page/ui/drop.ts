import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

type Taker = (files: File[]) => void;

export const dropTaker = signal<Taker | null>(null);

/** Dropped files go to `take` while the component is shown. */
export function useDrops(take: Taker): void {
  useEffect(() => {
    dropTaker.value = take;
    return () => {
      dropTaker.value = null;
    };
  });
}
