// Changes to the campaign in hand. The engine makes the new text, and the session stores it.

import type { CampaignFile, Changed, Edit } from "../generated/engine";
import { Cancelled, call, freshSeed } from "./engine/client";
import { campaignFile, commit, inHand } from "./keep/session";
import { ownSummary, withLabels } from "./own-words";
import { ask } from "./ui/ask";
import { toast } from "./ui/toast";
import { sentence } from "./words";

let lastChange: Promise<unknown> = Promise.resolve();

/** Undo names a change by what was said of it. */
function labelOf({ summary }: Changed): string {
  const [first = ""] = ownSummary(summary)
    .trim()
    .split(/\.\s|\n/);
  return `this change: ${first.replace(/\.$/, "")}`;
}

/** Changes take turns, so that each is made to the text that the last one left. */
export function change(
  make: (file: CampaignFile) => Promise<Changed>,
  label?: string,
): Promise<void> {
  const { id } = inHand();
  const made = lastChange.then(async () => {
    const file = campaignFile();
    const changed = await make(file);
    if (inHand().id !== id || inHand().text !== file.text) {
      throw new Cancelled();
    }
    await commit(label ?? labelOf(changed), changed.text);
    toast.value = { text: ownSummary(changed.summary), notices: changed.warnings };
  });
  lastChange = made.catch(() => undefined);
  return made;
}

/** Shows what would follow from a change, and asks before it is stored. */
export async function confirmed(title: string, changed: Changed): Promise<Changed> {
  const warnings = changed.warnings.map((warning) => sentence(withLabels(warning.message)));
  const lines = ["If you store it:", ownSummary(changed.summary), ...warnings];
  if (!(await ask({ title, lines, choices: { yes: "Store it" } }))) {
    throw new Cancelled();
  }
  return changed;
}

/** Answers that are not in the text yet go by names, and a rename reaches only the text. */
async function askAboutHalfAPaper(): Promise<void> {
  const { night } = inHand();
  const question = {
    title: `A paper of ${night?.label} is half filled in`,
    lines: ["If it uses the old name, it will be asked for again. Finish it first to keep it."],
    choices: { yes: "Rename all the same" },
  };
  if (night?.hasUnstored && !night.correcting && !(await ask(question))) {
    throw new Cancelled();
  }
}

/** One undo takes all of `edits` back. With a `question`, what would follow is shown first. */
export function edit(edits: Edit[], fromStart = false, question?: string): Promise<void> {
  const asked = question ?? (fromStart && "Rewrite the past?");
  return change(async (file) => {
    if (edits.some(({ op }) => op === "rename")) {
      await askAboutHalfAPaper();
    }
    const changed = await call("edit", { file, edits, from_start: fromStart, seed: freshSeed() });
    return asked ? confirmed(asked, changed) : changed;
  });
}

export function resolve(): Promise<void> {
  const make = (file: CampaignFile): Promise<Changed> =>
    call("resolve", { file, accept: false, seed: freshSeed() });
  return change(make, "working out the turn");
}

export function accept(): Promise<void> {
  return change(async (file) => {
    const changed = await call("resolve", { file, accept: true, seed: freshSeed() });
    return confirmed("Let the past stand as it now is?", changed);
  }, "letting the past stand");
}

/** The fields of a form that differ from what it began with. */
export function altered<Fields extends Record<string, string>>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const fields = Object.entries(after).filter(([key, value]) => value !== before[key]);
  return Object.fromEntries(fields) as Partial<Fields>;
}
