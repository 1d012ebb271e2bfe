// What an organiser changes and prints between nights.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, SHORT_WAR } from "./campaigns";
import { printsTheSame, status } from "./command";
import { atThePage, type Organiser } from "./organiser";

/** Waits for the change to be made, and gives the file. */
async function changed(organiser: Organiser, said: string): Promise<string> {
  await organiser.sees(said);
  await organiser.press("Dismiss");
  return organiser.saved();
}

async function onTheMap(organiser: Organiser, hex: string, verb: string): Promise<void> {
  await organiser.page.waitForSelector(".chart[aria-busy=false]");
  await organiser.choose("Or from this list", hex);
  await organiser.press(verb);
}

test("the settings and the map are changed before play", () =>
  atThePage({}, async (organiser) => {
    await organiser.open(organiser.file("short.toml", SHORT_WAR));
    await organiser.goTo("Rules");
    await organiser.choose("Edition", "10th");
    assert.match(await changed(organiser, "is 10th"), /^edition = "10th"/m);

    await organiser.goTo("Map");
    await organiser.press("Kinds");
    await organiser.choose("Kind", "Forge");
    await onTheMap(organiser, "Anvil", "Give it this kind");
    assert.match(await changed(organiser, "Dismiss"), /name = "Anvil", kind = "forge"/);

    await organiser.press("Move");
    await onTheMap(organiser, "Anvil", "Pick it");
    await organiser.sees("to where?");
    await onTheMap(organiser, "D2", "Pick it");
    assert.match(await changed(organiser, "Dismiss"), /at = "D2", name = "Anvil"/);

    await organiser.press("Fill the map");
    await organiser.press("Fill it");
    assert.match(await changed(organiser, "Dismiss"), /at = "B3", name = /);
    await status(organiser);
  }));

test("a player is renamed, given a picture and retired in mid-campaign", () =>
  atThePage({}, async (organiser) => {
    await organiser.open(inProject("campaigns/club.toml"));
    await organiser.goTo("Players");
    await organiser.press("Fay", ".panel");
    await organiser.sees("All players");
    await organiser.fill("Name", "Faye");
    await organiser.press("Keep these changes");
    assert.doesNotMatch(await changed(organiser, "Dismiss"), /"Fay"/);

    await organiser.give("Use a picture", inProject("docs/pictures/page.png"));
    assert.match(await changed(organiser, "Dismiss"), /^\[pictures\]/m);

    await organiser.press("Retire Faye");
    await organiser.press("Store it");
    assert.match(await changed(organiser, "Dismiss"), /^leaves = 3/m);
    await printsTheSame(organiser, "Kit");
  }));

const THINGS = [
  ["Book", "--only", "book"],
  // The page begins with the two leaders.
  ["A game's pack", "--game", "Ann,Cy"],
  ["Pad", "--blank"],
  ["Poster", "--only", "map", "--poster", "2x2"],
  ["News", "--only", "news"],
] as const;

test("everything else prints as the command prints it", () =>
  atThePage({}, async (organiser) => {
    const club = readFileSync(inProject("campaigns/club.toml"));
    await organiser.open(organiser.file("club.toml", club));
    for (const [thing, ...flags] of THINGS) {
      await printsTheSame(organiser, thing, ...flags);
    }
  }));
