// What an organiser changes and prints between nights.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, openShortWar, SHORT_WAR } from "./campaigns";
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
  ["A game's pack", "--game", "Ann,Cy"],
  ["Pad", "--blank"],
  ["Poster", "--only", "map", "--poster", "2x2"],
  ["News", "--only", "news", "--paper", "a4"],
] as const;

test("everything else prints as the command prints it", () =>
  atThePage({}, async (organiser) => {
    const club = readFileSync(inProject("campaigns/club.toml"));
    await organiser.open(organiser.file("club.toml", club));
    await organiser.goTo("Print");
    await organiser.press("A game's pack");
    await organiser.choose("Attacker", "Ann");
    await organiser.choose("Defender", "Cy");
    for (const [thing, ...flags] of THINGS) {
      await printsTheSame(organiser, thing, ...flags);
    }
  }));

async function mapShown({ page }: Organiser): Promise<string> {
  await page.waitForSelector(".chart[aria-busy=false]");
  const picture = await page.$(".chart");
  return (await picture?.screenshot({ encoding: "base64" })) ?? "";
}

test("a player who retires is asked about first, leaves the past as it was, and can come back", () =>
  atThePage({}, async (organiser) => {
    await organiser.open(inProject("campaigns/conquest.toml"));
    await organiser.goTo("Story");
    const before = await mapShown(organiser);
    await organiser.goTo("Players");
    await organiser.press("Cy", ".panel");
    await organiser.press("Retire Cy");
    await organiser.sees("Cy concedes");
    await organiser.press("Cancel");
    await organiser.sees("As opened from");
    await organiser.press("Retire Cy");
    await organiser.press("Store it");
    assert.match(await changed(organiser, "Dismiss"), /^leaves = /m);
    await organiser.goTo("Story");
    assert.ok((await mapShown(organiser)) === before, "the last phase's map has changed");
    await organiser.goTo("Players");
    await organiser.press("Cy", ".panel");
    await organiser.press("Bring Cy back");
    assert.doesNotMatch(await changed(organiser, "Dismiss"), /^leaves = /m);
  }));

test("a player gets another home and a dropped photo, and the rules go by their labels", () =>
  atThePage({}, async (organiser) => {
    await openShortWar(organiser);
    await organiser.goTo("Players");
    await organiser.press("Bo", ".panel");
    await organiser.sees("All players");
    await organiser.choose("Home", "C1");
    assert.match(await changed(organiser, "Dismiss"), /^home = "C1"/m);
    await organiser.drop(inProject("docs/pictures/page.png"));
    await organiser.sees("the emblem of Bo?");
    await organiser.press("Store it");
    assert.match(await changed(organiser, "Dismiss"), /^\[pictures\]/m);

    await organiser.goTo("Rules");
    await organiser.choose("Scoring", "Held");
    assert.match(await changed(organiser, "“Scoring” is held"), /^scoring = "held"/m);
    await organiser.press("War Masters' duties");
    assert.match(await changed(organiser, "is switched off"), /^war_master_duty = false/m);
    await organiser.choose("Byes", "Rotate");
    assert.match(await changed(organiser, "“Byes” is rotate"), /^byes = "rotate"/m);
    await organiser.choose("Edition", "11th");
    assert.match(await changed(organiser, "“Edition” is 11th"), /^edition = "11th"/m);
  }));

/** Cy sat out, and the other two put their game off. */
const PUT_OFF = `${SHORT_WAR}
[[player]]
name = "Cy"
home = "C1"

[house]
games = "one-each"
byes = "rotate"
war_master_duty = false

[[turn]]
orders = [
  { player = "Ann", attack = "Bo", attacking = "Infiltration", defending = "Fortify" },
  { player = "Bo", pass = true, defending = "Fortify" },
  { player = "Cy", pass = true, defending = "Fortify" },
]
order = ["Ann", "Bo", "Cy"]
step = [{ player = "Ann", do = "attack", result = "postponed" }]
`;

test("Campaign shows byes and postponed games, and offers the kit until all of it is printed", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    const nextAction = async (): Promise<string> => {
      await organiser.goTo("Campaign");
      await organiser.sees("Print the kit for phase 2");
      return organiser.text(".foot .primary");
    };
    await organiser.open(organiser.file("war.toml", PUT_OFF));
    await organiser.press("Work out phase 1");
    await organiser.sees("Phase 2 is next");
    await organiser.press("Dismiss");
    await organiser.sees("postponed from phase 1");
    await organiser.sees("Fewest byes: Ann and Bo");
    await organiser.goTo("Rules");
    await organiser.press("Defenders capture");
    await organiser.press("Dismiss");
    assert.match(await nextAction(), /^Print the kit/);

    await organiser.goTo("Print");
    await organiser.press("Letter");
    await organiser.press("Only some of it");
    await organiser.choose("For", "Ann");
    await organiser.download("Download the PDF");
    assert.match(await nextAction(), /^Print the kit/);
    await page.reload();
    await printsTheSame(organiser, "Kit", "--paper", "letter");
    assert.match(await nextAction(), /^Enter phase 2/);
  }));
