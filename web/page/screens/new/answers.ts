// What has been said of a new campaign, and the campaign that comes of it.

import type { Created, Edition, Offer, Size } from "../../../generated/engine";
import { call } from "../../engine/client";
import { fileStem, wholeNumber } from "../../words";

export const USUAL_NAME = "The Ember Reach";
export const USUAL_SIDES = ["Loyalists", "Rebels", "Raiders", "Exiles", "Zealots", "Outlanders"];
/** They show the map until the real names are typed. */
const STAND_INS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"];

export const UNANSWERED = {
  rules: "",
  name: "",
  players: "",
  sideCount: 0,
  sideNames: USUAL_SIDES.map(() => ""),
  sidePlayers: USUAL_SIDES.map(() => ""),
  nights: "",
  edition: "" as Edition,
  size: "" as Size,
  fog: false,
  choices: {} as Record<string, string>,
  seed: 0,
};

export type Answers = typeof UNANSWERED;

/** The names that were read from each box. */
export interface Roll {
  loose: string[];
  sides: string[][];
}

export async function readNames({ players, sidePlayers, sideCount }: Answers): Promise<Roll> {
  const [loose = [], ...sides] = await call("names", [players, ...sidePlayers.slice(0, sideCount)]);
  return { loose, sides };
}

/** Whether there is someone for each side, and someone to play against. */
export function isEnough({ loose, sides }: Roll): boolean {
  const emptySides = sides.filter((side) => side.length === 0).length;
  return loose.length >= (sides.length > 0 ? emptySides : 2);
}

export function standIns(sideCount: number): Roll {
  return {
    loose: STAND_INS.slice(0, Math.max(4, sideCount)),
    sides: Array.from({ length: sideCount }, () => []),
  };
}

export function choicesFor(offer: Offer, answers: Answers): Offer["choices"] {
  return offer.choices.filter(({ needs_nights }) => !needs_nights || answers.nights.trim());
}

export function create(offer: Offer, answers: Answers, roll: Roll): Promise<Created> {
  const name = answers.name.trim() || USUAL_NAME;
  const chosen = choicesFor(offer, answers).flatMap(({ key }) =>
    answers.choices[key] ? [[key, answers.choices[key]]] : [],
  );
  const options = {
    name,
    rules: offer.rules,
    players: roll.loose,
    sides: roll.sides.map((players, index) => ({
      name: answers.sideNames[index]?.trim() || (USUAL_SIDES[index] ?? ""),
      players,
    })),
    nights: wholeNumber(`the number of ${offer.night}s`, answers.nights),
    edition: answers.edition,
    size: offer.has_map ? answers.size : undefined,
    fog: answers.fog,
    choices: Object.fromEntries(chosen),
  };
  return call("create", { file_name: `${fileStem(name)}.toml`, options, seed: answers.seed });
}
