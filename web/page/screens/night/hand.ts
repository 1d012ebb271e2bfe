// The box in hand. A long list of choices is unfolded only there, and the map answers it.

import { useState } from "preact/hooks";
import type { Choice, NightForm, Question } from "../../../generated/engine";
import type { Night } from "./filling";

export interface Hand {
  key?: string;
  /** The organiser reached for it. */
  isTaken: boolean;
  take: (question: Question) => void;
  /** A hex that several of its choices share, once it has been tapped. */
  narrowedTo?: string;
  /** The groups that are open, from the outermost. */
  trail: string[];
  setTrail: (trail: string[]) => void;
  /** The hexes that can be tapped. */
  lit: string[];
  ringed: string[];
  pickOnMap: (hex: string) => void;
  caption: string;
  /** Whether the map is the thing to tap now, is only to look at, or has no part in this paper. */
  mapLook: "map-in-use" | "map-shown" | "map-idle";
}

/** More than this are folded away until they are wanted. */
const MOST_IN_VIEW = 10;

export function choicesOf({ input }: Question): Choice[] {
  return input.kind === "one_of" || input.kind === "space" ? input.choices : [];
}

export function isFoldable(question: Question): boolean {
  const { input, need } = question;
  const isLong = choicesOf(question).length > (need === "on_request" ? 0 : MOST_IN_VIEW);
  return input.kind === "space" || isLong;
}

export function isUnder(choice: Choice, trail: string[]): boolean {
  return trail.every((group, depth) => choice.trail[depth] === group);
}

function pickedIn(question: Question): Choice | undefined {
  const all = [...choicesOf(question), ...question.others];
  return all.find(({ name }) => name === question.answered?.words);
}

/** The next that is open, or else the one just answered, so that a slip of the finger is quickly mended. */
function nextInHand({ questions }: NightForm, lastKey?: string): Question | undefined {
  const isDue = (question: Question): boolean =>
    question.is_open &&
    (question.need === "optional" ? isFoldable(question) : question.need !== "on_request");
  const position = questions.findIndex(({ key }) => key === lastKey);
  const due = questions.slice(Math.max(position, 0)).find(isDue) ?? questions.find(isDue);
  const last = questions[position];
  const wasPicked = last?.answered?.origin === "given" && last.answered.answer.kind === "one";
  const isWorld = last?.input.kind === "space" && wasPicked;
  return due && isFoldable(due) ? due : isWorld ? last : undefined;
}

interface Grip {
  /** Any later answer lets go. */
  since: unknown;
  key: string;
  trail: string[];
  hex?: string;
}

export function useHand(form: NightForm, night: Night, isUnusual: boolean): Hand {
  const [held, setGrip] = useState<Grip>();
  const since = night.entered;
  const taken = form.questions.find(({ key }) => key === held?.key && held?.since === since);
  const grip = taken && held;
  const question = taken ?? nextInHand(form, night.lastKey);
  const trail = grip?.trail ?? [];
  const key = question?.key ?? "";
  const choices = question ? [...choicesOf(question), ...(isUnusual ? question.others : [])] : [];
  const onMap = choices.filter((choice) => choice.space && isUnder(choice, trail));
  const pickOnMap = (hex: string): void => {
    const [only, ...more] = onMap.filter(({ space }) => space === hex);
    if (only && more.length === 0) {
      night.fill(key, { kind: "one", value: only.name });
    } else {
      setGrip({ since, key, trail, hex: hex === grip?.hex ? undefined : hex });
    }
  };
  const named = ({ heading, prompt }: Question): string =>
    heading === form.heading ? prompt : `${heading}. ${prompt}`;
  let caption = "";
  if (question && onMap.length > 0) {
    const wanted = grip?.hex ? `${grip.hex}, now choose from the list` : "tap a lit space";
    caption = `${named(question)}: ${taken || question.is_open ? wanted : question.answered?.words}`;
  }
  const hasMap = form.questions.some(({ input }) => input.kind === "space");
  return {
    key: question?.key,
    isTaken: taken !== undefined,
    take: (other) =>
      setGrip({ since, key: other.key, trail: pickedIn(other)?.trail.slice(0, -1) ?? [] }),
    narrowedTo: grip?.hex,
    trail,
    setTrail: (trail) => setGrip({ since, key, trail }),
    lit: onMap.flatMap(({ space }) => space ?? []),
    ringed: grip?.hex
      ? [grip.hex]
      : form.questions.flatMap((other) => pickedIn(other)?.space ?? []),
    pickOnMap,
    caption,
    mapLook: onMap.length > 0 ? "map-in-use" : hasMap ? "map-shown" : "map-idle",
  };
}
