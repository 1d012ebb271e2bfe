// What earlier versions of the page stored. tests/frozen/browser holds a sample of each.

import type { NightInHand, Version, Whole } from "./database";

/** Its steps had no night. Any of them may be a whole one, so Undo asks first. */
function step(version: Version): Version {
  return version.night === undefined ? { ...version, night: null, size: "night" } : version;
}

export function upgraded({ kept, link, versions }: Whole): Whole {
  const now = { kept: { ...kept, undone: kept.undone ?? [] }, link, versions: versions.map(step) };
  if (!kept.night || !("base" in kept.night)) {
    return now;
  }
  // A night in hand held the text that it began with, which is a step for Undo now.
  const { base, ...night } = kept.night as NightInHand & { base: string };
  now.kept.night = { ...night, hasUnstored: true, isAhead: true };
  const number = (versions.at(-1)?.number ?? 0) + 1;
  const label = `all that was entered for ${night.label}`;
  now.versions.push({ id: kept.id, number, label, text: base, night: null, size: "night" });
  return now;
}
