// Work that the engine may take a while over, or refuse.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Notice } from "../../generated/engine";
import { Cancelled } from "../engine/client";
import { noticesOf } from "../refusal";

export interface Task {
  /** Does nothing while earlier work runs, so a double click counts once. */
  run: (work: () => Promise<unknown>) => void;
  /** For work that must not be dropped, and takes turns by itself. */
  queue: (work: () => Promise<unknown>) => void;
  isBusy: boolean;
  problems: Notice[];
}

export function useTask(): Task {
  const running = useRef(0);
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Notice[]>([]);
  const queue = async (work: () => Promise<unknown>): Promise<void> => {
    running.current++;
    setBusy(true);
    setProblems([]);
    try {
      await work();
    } catch (error) {
      setProblems(error instanceof Cancelled ? [] : noticesOf(error));
    } finally {
      running.current--;
      setBusy(running.current > 0);
    }
  };
  return { run: (work) => running.current === 0 && queue(work), queue, isBusy, problems };
}

export interface Loaded<T> {
  /** The last good value, which stays in view while the next is made. */
  value: T | undefined;
  isBusy: boolean;
  problems: Notice[];
}

/** Loads again when `keys` change. Changes made while it is at work cost one more load in all. */
export function useLoaded<T>(load: () => Promise<T>, keys: unknown[]): Loaded<T> {
  const [done, setDone] = useState<{ keys?: unknown[]; value?: T; problems: Notice[] }>({
    problems: [],
  });
  const isRunning = useRef(false);
  const isBusy = !done.keys || keys.some((key, index) => key !== done.keys?.[index]);
  useEffect(() => {
    if (!isBusy || isRunning.current) {
      return;
    }
    isRunning.current = true;
    const finish = (value: T | undefined, problems: Notice[]): void => {
      isRunning.current = false;
      setDone({ keys, value, problems });
    };
    load().then(
      (value) => finish(value, []),
      (error) =>
        error instanceof Cancelled ? finish(undefined, []) : finish(done.value, noticesOf(error)),
    );
  });
  return { value: done.value, isBusy, problems: isBusy ? [] : done.problems };
}
