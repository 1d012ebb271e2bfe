// A league of 14 in three sides, for three rounds, from New to the chronicle. Each screen is inspected.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "./inspect";
import { closeRound, enterWin, leagueStatus } from "./leagues";
import { atThePage, type Organiser } from "./organiser";

const SIDES = [
  ["Imperium", "Ann, Bo, Cy, Di and Alexandra Featherstonehaugh-Cholmondeley"],
  ["Chaos", "Ed, Flo, Gus, Hal, Dagný Þórðardóttir"],
  ["The Free Captains of the Outer Reach", "Ivy, Jo, Kit, Lou"],
] as const;

async function begin(organiser: Organiser, kind: string): Promise<void> {
  await organiser.press("Start a campaign");
  await organiser.press(kind);
  await organiser.choose("Sides", "3");
  for (const [index, [name, players]] of SIDES.entries()) {
    await organiser.fill(`Name of side ${index + 1}`, name);
    await organiser.fill(`Players of side ${index + 1}`, players);
  }
  await organiser.fill("Rounds", "3");
  await organiser.sees("4 players: Ivy");
  await inspect(organiser, `${kind}-new`);
  await organiser.press("Begin");
  await organiser.sees("Who won?");
}

/** The first of the worlds that are offered. */
async function pickWorld({ page }: Organiser): Promise<void> {
  await (await page.waitForSelector(".worlds button"))?.evaluate((one) => one.click());
}

test("a league on a map is run to its end, and every screen fits", () =>
  atThePage({}, async (organiser) => {
    const look = async (words: string, name: string): Promise<void> => {
      await organiser.sees(words);
      await inspect(organiser, `Fronts-${name}`);
    };
    await begin(organiser, "Fronts");
    await look("Fixtures to play", "campaign");
    await organiser.press("Ann", ".picker");
    await look("Against whom?", "whom");
    await organiser.press("Dagný", ".picker");
    await pickWorld(organiser);
    await look("Done", "where");
    await organiser.press("More");
    await look("Allies of Ann", "more");
    await organiser.press("Done");
    await look("Copy the news", "changed");
    const world = await organiser.page.$eval("option:nth-child(2)", (one) =>
      one.text.replace(/ \(.*/, ""),
    );
    await enterWin(organiser, "Ivy", "Bo", world);
    await organiser.press("An extra");
    await look("For what?", "extra");
    await organiser.goTo("Results");
    await look("Take out", "results");
    await organiser.goTo("Campaign");
    await organiser.press("Close round 1");
    await look("Close it", "closing");
    await organiser.press("Close it");
    await look("Close round 2", "closed");

    await organiser.press("A spreadsheet");
    const rows = [
      "Ed\tCy",
      "Flo\tJo",
      "Kit\tDi",
      "Gus\tLou",
      "Alexandra Featherstonehaugh-Cholmondeley\tHal",
    ];
    await organiser.fill(
      "Or paste",
      ["Winner\tLoser\tWorld", ...rows.map((row) => `${row}\t${world}`)].join("\n"),
    );
    await look("5 new games", "sheet");
    await organiser.press("Add the new games");
    await closeRound(organiser, 2);
    for (const screen of ["Print", "Players", "Map", "Rules", "Story"]) {
      await organiser.goTo(screen);
      await inspect(organiser, `Fronts-${screen.toLowerCase()}`);
    }
    await organiser.goTo("Players");
    await organiser.press("Chaos", ".panel");
    await look("Its players", "side");
    await organiser.goTo("Campaign");
    await organiser.choose("A world's history", world);
    await look("level", "world");
    await organiser.goTo("Campaign");
    await enterWin(organiser, "Lou", "Ed", world);
    await closeRound(organiser, 3);
    await look("Print the chronicle", "over");
    const { over, players } = await leagueStatus(organiser);
    assert.deepEqual([over, players.reduce((sum, { won }) => sum + won, 0)], [true, 8]);
  }));

test("the screens of a league with no map, and of one with spoils, fit too", () =>
  atThePage({}, async (organiser) => {
    await begin(organiser, "League");
    await enterWin(organiser, "Ann", "Ed");
    await inspect(organiser, "League-campaign");
    assert.doesNotMatch(await organiser.text("nav"), /Map|night/);
    for (const screen of ["Results", "Print", "Players", "Rules", "Story"]) {
      await organiser.goTo(screen);
      await inspect(organiser, `League-${screen.toLowerCase()}`);
    }
    await organiser.press("Start screen");
    await begin(organiser, "Empires");
    await enterWin(organiser, "Ann", "Ed");
    await inspect(organiser, "Empires-campaign");
    await organiser.press("A claim");
    await organiser.press("Bo", ".picker");
    await pickWorld(organiser);
    await inspect(organiser, "Empires-claim");
  }));
