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
import { ownSummary } from "../../own-words";
import { ask } from "../../ui/ask";
import { dismissToast } from "../../ui/toast";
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
  /** What was done, where the engine says only what follows. */
  done?: string;
}

interface Entered {
  entry: LeagueChange;
  changed: Changed;
  before: LeagueOverview;
  /** Read before the text is stored, so that no screen shows the old table under the news. */
  after: Overview;
}

const entered = signal<Entered | null>(null);

/** It lasts until the text changes again, as it does with Undo. */
export const latest = computed(() =>
  entered.value?.changed.text === kept.value?.text ? entered.value : null,
);

/** What an entry would do. Nothing is stored. */
export async function tryEntry(file: CampaignFile, entry: LeagueChange): Promise<Changed> {
  const changed = await call("enter", { file, entry, seed: freshSeed() });
  const summary = ownSummary(changed.summary).replace(/\n+ */g, "\n");
  return { ...changed, summary: summary.trim() };
}

/** With a `question`, it shows what would follow, and asks first. */
export async function enter(
  entry: LeagueChange,
  before: LeagueOverview,
  question?: Question,
): Promise<void> {
  await change(async (file) => {
    const tried = await tryEntry(file, entry);
    if (question) {
      const warnings = tried.warnings.map(({ message }) => sentence(message));
      const lines = [
        ...(question.lines ?? []),
        `If you do:\n${tried.summary || "Nothing else changes."}`,
        ...warnings,
      ];
      if (!(await ask({ title: question.title, lines, choices: { yes: question.yes } }))) {
        throw new Cancelled();
      }
    }
    const changed = { ...tried, summary: `${question?.done ?? ""}\n${tried.summary}`.trim() };
    const after = await call("overview", { ...file, text: changed.text });
    entered.value = { entry, changed, before, after };
    return changed;
  });
  // The league's screens say it themselves, where it covers nothing.
  dismissToast();
}
