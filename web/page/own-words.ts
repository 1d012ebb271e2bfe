// The library speaks of the file's keys. Away from the File screen, the page goes by its own labels.

import { signal } from "@preact/signals";
import type { Notice, Setting } from "../generated/engine";

/** Those of the campaign in hand. */
export const settingsKnown = signal<Setting[]>([]);

const SETTING = /\b(?:house|print)(?:\.\w+)+/g;

function labelOf(key: string): string {
  const known = settingsKnown.value.find((setting) => setting.key === key);
  return `“${known?.label ?? key.split(".").slice(1).join(" ").replaceAll("_", " ")}”`;
}

export function withLabels(text: string): string {
  return text.replace(SETTING, labelOf);
}

/** Advice on what to type in the file is left for the File screen. */
export function ownHints(hints: string[]): string[] {
  const onPage = hints.filter((hint) => !hint.includes(" = "));
  return onPage.map((hint) => hint.replace(SETTING, (key) => `${labelOf(key)} under Rules`));
}

/** Of a change that is only being looked at, so that there is nothing to undo. */
export function beforehand(notice: Notice): Notice {
  return { ...notice, hints: notice.hints.map((hint) => hint.replace(/undo this, (and )?/, "")) };
}

/** Its indented lines may end with such advice. */
export function ownSummary(summary: string): string {
  const plain = summary.replace(/^( .*?): (?:add|write|remove) .* = .*$/gm, "$1");
  const switched = /^((?:house|print)\.\S+ is) (true|false)\b/gm;
  return withLabels(
    plain.replace(
      switched,
      (_, is, value) => `${is} ${value === "true" ? "switched on" : "switched off"}`,
    ),
  );
}
