import { signal } from "@preact/signals";

interface Asking<Key extends string> {
  title: string;
  lines: string[];
  /** The buttons' words. The first is the usual one. */
  choices: Record<Key, string>;
}

export const asking = signal<(Asking<string> & { answer: (key?: string) => void }) | null>(null);

/** Puts a question over the page. There is no answer if the user backs out. */
export function ask<Key extends string>(question: Asking<Key>): Promise<Key | undefined> {
  asking.value?.answer();
  return new Promise((resolve) => {
    asking.value = {
      ...question,
      answer(key) {
        asking.value = null;
        resolve(key as Key | undefined);
      },
    };
  });
}
