// The state of the screen: the forms, the answers on their way to the engine, and what came of the last.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Notice } from "../../../generated/engine";
import { Cancelled } from "../../engine/client";
import { kept } from "../../keep/session";
import { noticesOf } from "../../refusal";
import { answer, type Entered, enter, type Filling, inTurn, isCurrent } from "./entering";

export interface Night {
  entered?: Entered;
  /** They are shown at once, oldest first. */
  pending: Filling[];
  /** The key of the box that was last answered. `problems` and the news are about it. */
  lastKey?: string;
  problems: Notice[];
  fill: (key: string, answer: Answer) => void;
  /** Reads the stored night again. */
  refresh: () => void;
  /** Once this night has ended. */
  beginNext: () => void;
}

export function useNight(correcting: number | null): Night {
  const [shown, setShown] = useState<Omit<Night, "fill" | "refresh" | "beginNext">>({
    pending: [],
    problems: [],
  });
  const latest = useRef<Entered>(undefined);
  const run = (work: () => Promise<Entered>, filling?: Filling): void => {
    inTurn(async () => {
      let problems: Notice[] = [];
      try {
        latest.current = await work();
      } catch (error) {
        problems = error instanceof Cancelled ? [] : noticesOf(error);
      }
      setShown((now) => {
        const isSame = !filling && latest.current === now.entered && problems.length === 0;
        const pending = now.pending.filter((other) => other !== filling);
        return isSame ? now : { entered: latest.current, pending, lastKey: filling?.key, problems };
      });
    });
  };
  const refresh = (): void =>
    run(async () => {
      if (!latest.current || !isCurrent(latest.current)) {
        latest.current = undefined;
        return enter(correcting);
      }
      return latest.current;
    });
  useEffect(refresh, [kept.value?.text, kept.value?.night?.progress]);
  const fill = (key: string, given: Answer): void => {
    const filling = { key, answer: given };
    setShown((now) => ({ ...now, pending: [...now.pending, filling] }));
    run(async () => answer(latest.current ?? (await enter(correcting)), filling), filling);
  };
  const beginNext = (): void => {
    latest.current = undefined;
    refresh();
  };
  return { ...shown, fill, refresh, beginNext };
}
