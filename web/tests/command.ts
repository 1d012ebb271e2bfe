// The command as the judge of what the page saves and prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Organiser } from "./organiser";

interface Status {
  turn: number;
  over: boolean;
  games: unknown[];
  players: {
    name: string;
    worlds: string[];
    armies: { units: { name: string; kind: string; out: number }[] }[];
  }[];
}

/** What the command makes of the campaign as the page would save it. */
export async function status(organiser: Organiser): Promise<Status> {
  organiser.file("war.toml", await organiser.saved());
  organiser.command("check", "war.toml");
  return JSON.parse(organiser.command("status", "war.toml", "--json"));
}

export async function printsTheSame(
  organiser: Organiser,
  thing: string,
  ...flags: string[]
): Promise<void> {
  await organiser.goTo("Print");
  await organiser.press(thing, ".panel");
  await organiser.page.waitForSelector(".pages img");
  const pdf = await organiser.download("Download the PDF");
  await status(organiser);
  organiser.command("print", "war.toml", ...flags, "-o", "kit.pdf");
  assert.ok(pdf.equals(readFileSync(organiser.file("kit.pdf"))), `the ${thing} differs`);
}
