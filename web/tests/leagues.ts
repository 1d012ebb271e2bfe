// Small leagues whose numbers are all stated, and ways to read and play them on the page.

import assert from "node:assert/strict";
import type { Organiser } from "./organiser";

const MAP = `map.spaces = [
  { at = "A1", name = "Karsk" }, { at = "B1", name = "Sable" }, { at = "C1", name = "Tarn" },
]`;

/** Ann and Cy are the Crown, and Bo and Di the Rebels. A win is 3 points, a draw 2 and a loss 1. */
export function leagueOf(contest: "none" | "shift" | "tally" | "take"): string {
  return `format = 1
name = "The Small League"
rules = "league"
side = [{ name = "Crown" }, { name = "Rebels" }]
player = [
  { name = "Ann", side = "Crown" }, { name = "Bo", side = "Rebels" },
  { name = "Cy", side = "Crown" }, { name = "Di", side = "Rebels" },
]
${contest === "none" ? "" : MAP}

[house]
contest = "${contest}"
turns = 3
`;
}

export interface LeagueStatus {
  turn: number;
  over: boolean;
  sides: { name: string; score: number; points: number; worlds: string[] }[];
  levels: Record<string, Record<string, number>>;
  fixtures: [string, string][];
  players: { name: string; side?: string; points: number; won: number; drawn: number }[];
}

/** What the command makes of the league as the page would save it. */
export async function leagueStatus(organiser: Organiser): Promise<LeagueStatus> {
  organiser.file("war.toml", await organiser.saved());
  organiser.command("check", "war.toml");
  return JSON.parse(organiser.command("status", "war.toml", "--json"));
}

export async function hasPoints(
  organiser: Organiser,
  wanted: Record<string, number>,
): Promise<void> {
  const { players } = await leagueStatus(organiser);
  const scorers = players.filter(({ points }) => points !== 0);
  assert.deepEqual(Object.fromEntries(scorers.map(({ name, points }) => [name, points])), wanted);
}

/** From the Campaign screen: who won, against whom, perhaps where, and done. */
export async function enterWin(
  organiser: Organiser,
  winner: string,
  loser: string,
  world?: string,
): Promise<void> {
  await organiser.sees("Who won?");
  await organiser.press(winner, ".picker");
  await organiser.sees("Against whom?");
  await organiser.press(loser, ".picker");
  if (world) {
    await organiser.press(world, ".worlds");
  }
  await organiser.press("Done");
  await organiser.page.waitForSelector("[aria-label='What changed']");
}

export async function closeRound(organiser: Organiser, number: number): Promise<void> {
  await organiser.press(`Close round ${number}`);
  await organiser.press("Close it");
  await organiser.page.waitForFunction(
    (words) => !document.querySelector(".foot")?.textContent?.includes(words),
    {},
    `Close round ${number}`,
  );
}
