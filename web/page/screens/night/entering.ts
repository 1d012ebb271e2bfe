// The night in hand. Every answer is stored before it is shown as taken.

import type { Answer, NightAt, NightReply } from "../../../generated/engine";
import { Cancelled, call, freshSeed } from "../../engine/client";
import { campaignFile, dropNight, endNight, inHand, keepNight } from "../../keep/session";
import { Crash, Refusal } from "../../refusal";
import { redirect, within } from "../../route";

export interface Entered extends NightReply {
  /** Where the engine is to take it up again. */
  at: NightAt;
  /** What the store held at the time. */
  stored: { id: string; text: string; progress?: string };
}

export interface Filling {
  key: string;
  answer: Answer;
}

let lastWork: Promise<unknown> = Promise.resolve();

/** Answers take turns, so that none is lost to a quick hand. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = lastWork.then(work);
  lastWork = done.catch(() => undefined);
  return done;
}

function stored(): Entered["stored"] {
  const { id, text, night } = inHand();
  return { id, text, progress: night?.progress };
}

/** False after an undo, or any other change from outside the night. */
export function isCurrent(entered: Pick<Entered, "stored">): boolean {
  const { id, text, progress } = stored();
  const then = entered.stored;
  return id === then.id && text === then.text && progress === then.progress;
}

async function reply(from: NightAt, fill?: Filling): Promise<Entered> {
  const before = { stored: stored() };
  const replied = await call("night", { at: from, fill, seed: freshSeed() });
  if (!isCurrent(before)) {
    throw new Cancelled();
  }
  const { text, progress } = replied.view;
  return { ...replied, ...before, at: { ...from, file: { ...from.file, text }, progress } };
}

export async function answer(from: Entered, fill: Filling): Promise<Entered> {
  if (!isCurrent(from) || from.ended) {
    throw new Cancelled();
  }
  const entered = await reply(from.at, fill);
  const { view, ended } = entered;
  const text = ended?.text ?? view.text;
  const correcting = from.at.correcting ?? null;
  const label = correcting ? `the correction of ${view.turn_label}` : view.turn_label;
  const hasUnstored = view.has_unwritten_answers;
  if (view.is_closed) {
    await endNight(text, correcting ? label : `closing ${label}`);
  } else if (ended && !hasUnstored) {
    await endNight(text, `leaving ${label} open`);
  } else if (text !== from.stored.text || view.progress !== from.view.progress) {
    const boxes = from.view.forms.flatMap(({ questions }) => questions);
    const what = boxes.find(({ key }) => key === fill.key)?.prompt;
    await keepNight({ progress: view.progress, correcting, label, hasUnstored }, text, what);
  }
  return { ...entered, stored: stored() };
}

/** Nothing if the engine refuses it, as it does once the turn has been closed in some other way. */
async function takeUp(): Promise<Entered | undefined> {
  const { night } = inHand();
  if (!night) {
    return undefined;
  }
  try {
    return await reply({
      file: campaignFile(),
      progress: night.progress,
      correcting: night.correcting,
    });
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof Crash) {
      throw error;
    }
    return undefined;
  }
}

/** Takes up the night in hand, or begins the next, or the correction of a settled turn. */
export async function enter(correcting: number | null): Promise<Entered> {
  const held = await takeUp();
  const wouldLose = held?.view.has_unwritten_answers;
  if (held && (correcting === (held.at.correcting ?? null) || (wouldLose && !correcting))) {
    return held;
  }
  if (held && wouldLose) {
    try {
      await dropNight();
    } catch (error) {
      redirect(within("night"));
      throw error;
    }
  }
  return reply({ file: campaignFile(), correcting });
}
