// How far on a text is, for whoever must choose between two.

import { call } from "../engine/client";
import type { Kept } from "./database";

export type Dated = Pick<Kept, "fileName" | "text" | "beside" | "changedAt">;

/** As in "Phase 4 is next, 9 games played". */
export function reached({ fileName, text, beside }: Omit<Dated, "changedAt">): Promise<string> {
  return call("reached", { name: fileName, text, beside }).catch(() => "It has something to mend");
}

export function changed(at: number): string {
  return `Changed ${new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}

export async function howFarOn(campaign: Dated): Promise<string> {
  return `${await reached(campaign)}. ${changed(campaign.changedAt)}`;
}
