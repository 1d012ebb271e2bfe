import type { Notice } from "../generated/engine";

/** Why something was not done, in words for the organiser. */
export class Refusal extends Error {
  constructor(readonly notices: Notice[]) {
    super(notices[0]?.message);
  }
}

/** The engine stopped, through no fault of the request. */
export class Crash extends Refusal {}

export function refusal(message: string, ...hints: string[]): Refusal {
  return new Refusal([{ is_error: true, message, hints, remedies: [], place: null }]);
}

export function noticesOf(error: unknown): Notice[] {
  if (error instanceof Refusal) {
    return error.notices;
  }
  const cause = error instanceof Error ? error.message : String(error);
  return refusal("that did not work", `the browser said: ${cause}`).notices;
}
