// The screens under Results. The address says which, so that Back and a reload both work.

import { type Route, within } from "../../route";

export interface Place {
  /** Without it, the list of a round's results. */
  form?: "game" | "extra" | "claim" | "sheet";
  /** A closed round. */
  round?: number;
  /** The game that is being corrected. */
  step?: number;
  player?: string;
  opponent?: string;
  isDraw?: boolean;
}

export function toResults(place: Place): Route {
  return within("results", JSON.stringify(place));
}

export function placeOf(subject = "{}"): Place {
  try {
    return { ...JSON.parse(subject) };
  } catch {
    return {};
  }
}
