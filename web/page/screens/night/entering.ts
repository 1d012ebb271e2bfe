// The night in hand. Every answer is stored before the next question is shown.

import type { Changed, Move, NightAt, NightView } from "../../../generated/engine";
import { Cancelled, call, freshSeed } from "../../engine/client";
import { campaignFile, endNight, inHand, keepNight } from "../../keep/session";
import { Crash, Refusal } from "../../refusal";

export interface Asked {
  /** Where the engine is to take it up again. */
  at: NightAt;
  view: NightView;
  /** The campaign's text once this was stored. If that changes, this is out of date. */
  text: string;
  /** Set once the night has ended. */
  ended?: Changed;
}

export async function move(from: NightAt, how: Move): Promise<Asked> {
  const before = inHand();
  const { view, ended } = await call("night", { at: from, step: how, seed: freshSeed() });
  if (inHand().id !== before.id || inHand().text !== before.text) {
    throw new Cancelled();
  }
  const at = { ...from, progress: view.progress, answered: view.answered.length };
  const text = ended?.text ?? view.text;
  if (how.kind !== "look" || ended) {
    const correcting = from.correcting ?? null;
    const label = correcting ? `the correction of ${view.turn_label}` : view.turn_label;
    await keepNight({ base: from.file.text, progress: view.progress, correcting, label }, text);
  }
  if (ended) {
    await endNight(text);
  }
  return { at, view, text: inHand().text, ended: ended ?? undefined };
}

/** Takes up the night in hand, or begins the next, or the correction of a settled turn. */
export async function enter(correcting: number | null): Promise<Asked> {
  const { night, text } = inHand();
  if (night && (correcting === null || correcting === night.correcting)) {
    const at = {
      file: campaignFile(night.base),
      progress: night.progress,
      correcting: night.correcting,
    };
    try {
      return await move(at, { kind: "look" });
    } catch (error) {
      // Another version may not take these answers. All but the last few are in the text too.
      if (!(error instanceof Refusal) || error instanceof Crash) {
        throw error;
      }
    }
  }
  await endNight(text);
  return move({ file: campaignFile(), correcting }, { kind: "look" });
}
