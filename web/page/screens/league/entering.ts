// Results on their way into a league, and what the last of them changed.

import { computed, signal } from "@preact/signals";
import type {
  CampaignFile,
  Changed,
  LeagueChange,
  LeagueOverview,
  Overview,
} from "../../../generated/engine";
import { change } from "../../change";
import { Cancelled, call, freshSeed } from "../../engine/client";
import { kept } from "../../keep/session";
import { ask } from "../../ui/ask";
import { toast } from "../../ui/toast";
import { sentence } from "../../words";

export interface LeagueProps {
  overview: Overview;
  league: LeagueOverview;
}

interface Question {
  title: string;
  yes: string;
  /** Shown before what would follow. */
  lines?: string[];
  /** What Undo calls it. */
  label?: string;
}

const entered = signal<{ changed: Changed; before: LeagueOverview } | null>(null);

/** It lasts until the text changes again, as it does with Undo. */
export const latest = computed(() =>
  entered.value?.changed.text === kept.value?.text ? entered.value : null,
);

/** What an entry would do. Nothing is stored. */
export function tryEntry(file: CampaignFile, entry: LeagueChange): Promise<Changed> {
  return call("enter", { file, entry, seed: freshSeed() });
}

/** With a `question`, it shows what would follow, and asks first. */
export async function enter(
  entry: LeagueChange,
  before: LeagueOverview,
  question?: Question,
): Promise<void> {
  await change(async (file) => {
    const changed = await tryEntry(file, entry);
    if (question) {
      const warnings = changed.warnings.map(({ message }) => sentence(message));
      const lines = [...(question.lines ?? []), changed.summary, ...warnings];
      if (!(await ask({ title: question.title, lines, choices: { yes: question.yes } }))) {
        throw new Cancelled();
      }
    }
    entered.value = { changed, before };
    return changed;
  }, question?.label);
  // The league's screens say it themselves, where it covers nothing.
  toast.value = null;
}
