// Whole campaigns, from New to the chronicle. The command must agree with the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "./campaigns";
import { printsTheSame, status } from "./command";
import { answer, playUntil, turnTo } from "./night";
import { atThePage, type Organiser } from "./organiser";

async function begin(organiser: Organiser, rules: string): Promise<void> {
  await organiser.press("Start a campaign");
  await organiser.press(rules);
  await organiser.fill("Name", "War");
  await organiser.fill("Players", "Ann, Bo");
  await organiser.fill("Nights", "2");
  await organiser.press("Begin with this map");
  await organiser.sees("1 is next");
}

async function importList(organiser: Organiser, player: string): Promise<void> {
  await organiser.goTo("Players");
  await organiser.press(player, ".panel");
  await organiser.press("Import an army list");
  await organiser.fill("Or paste the list", readFileSync(inProject("tests/lists/app.txt"), "utf8"));
  await organiser.press("Read the list");
  await organiser.choose("Gate Wardens: kind", "other");
  await organiser.press("Import");
  await organiser.page.waitForSelector("dialog", { hidden: true });
  const units = (await status(organiser)).players.find(({ name }) => name === player)?.armies[0]
    ?.units;
  assert.equal(units?.find(({ name }) => name === "Gate Wardens")?.kind, "other");
}

/** In mid-campaign, so both start with the second turn. */
async function addPlayerAndSpace(organiser: Organiser, turn: string): Promise<void> {
  await organiser.goTo("Players");
  await organiser.fill("Name", "Cy");
  await organiser.press("Add the player");
  await organiser.page.waitForSelector('.panel a[href$="subject=Cy"]');
  await organiser.goTo("Map");
  await organiser.sees(`holds from ${turn} 2`);
  await organiser.press("Shape");
  await organiser.page.waitForSelector(".chart[aria-busy=false]");
  await organiser.pickOnMap(".vacant");
  await organiser.sees("Dismiss");
  const text = await organiser.saved();
  assert.match(text, /joins = 2/);
  assert.match(text, /\[turn\.map\]|^map\./m);
}

/** A battle of that turn was a draw after all. */
async function correct(organiser: Organiser, turn: string, battle: string): Promise<void> {
  await organiser.goTo("Story");
  await organiser.choose("The map after", `${turn}`);
  await organiser.press(`Correct ${turn}`);
  await turnTo(organiser, battle);
  await answer(organiser, "Result", "Draw");
  await playUntil(organiser, "Store this correction?");
  assert.doesNotMatch(await organiser.saved(), /^result = "drawn"/m);
  await answer(organiser, "Store this correction?", "Yes");
  assert.match(await organiser.saved(), /^result = "drawn"/m);
}

async function finish(organiser: Organiser): Promise<void> {
  assert.equal((await status(organiser)).over, true);
  await organiser.goTo("Campaign");
  await organiser.press("Print the chronicle");
  await printsTheSame(organiser, "Chronicle", "--only", "chronicle");
}

test("a conquest campaign", () =>
  atThePage({}, async (organiser) => {
    await begin(organiser, "Conquest");
    await importList(organiser, "Ann");
    await printsTheSame(organiser, "Kit");

    await organiser.goTo("Enter the night");
    await playUntil(organiser, "Starting claim");
    const hex = await organiser.page
      .locator(".hit.lit")
      .map((lit) => lit.getAttribute("data-hex"))
      .wait();
    await organiser.pickOnMap(`[data-hex=${hex}]`);
    await organiser.page.waitForSelector(`.box[data-answer*="${hex}"]`);
    // Before any battle, since the dice may then take it from her.
    assert.ok((await status(organiser)).players[0]?.worlds.includes(hex ?? ""));
    await playUntil(organiser, "Result");
    await answer(organiser, "Result", "Still to be played");
    await playUntil(organiser, "Is that all?");
    await answer(organiser, "Is that all?", "For now");
    assert.equal((await status(organiser)).games.length, 1);

    await organiser.press("See the standings");
    await organiser.press("Enter a game that is owed");
    await playUntil(organiser);
    await organiser.sees("Phase 1 is entered");
    await correct(organiser, "phase 1", "Ann's attack");
    await addPlayerAndSpace(organiser, "phase");
    await organiser.goTo("Enter the night");
    await playUntil(organiser);
    await finish(organiser);
  }));

test("a stellar campaign", () =>
  atThePage({}, async (organiser) => {
    await begin(organiser, "Stellar");
    await importList(organiser, "Ann");
    await importList(organiser, "Bo");
    // Homes are dealt too far apart for a battle on the first night.
    const { players } = await status(organiser);
    const homes = players.map(({ worlds }) => worlds[0]);
    await organiser.goTo("Map");
    await organiser.press("Lanes");
    await organiser.pickOnMap(`[data-hex=${homes[0]}]`);
    await organiser.sees("to where?");
    await organiser.pickOnMap(`[data-hex=${homes[1]}]`);
    await organiser.sees("The map is uneven");
    await printsTheSame(organiser, "Kit");

    await organiser.goTo("Enter the night");
    const army = (await playUntil(organiser, "Action"))?.buttons[0] ?? "";
    await answer(organiser, "Action", army, "Invade");
    await organiser.pickOnMap(`[data-hex=${homes[1]}]`);
    await playUntil(organiser, "Result");
    await answer(organiser, "Result", "Postponed");
    await playUntil(organiser);
    assert.equal((await status(organiser)).games.length, 1);
    await addPlayerAndSpace(organiser, "turn");

    await organiser.goTo("Enter the night");
    await playUntil(organiser, "Action");
    await answer(organiser, "Action", "For no AP", "Resume");
    await playUntil(organiser, "Result");
    await answer(organiser, "Result", "Bo won");
    await playUntil(organiser, "Units");
    await organiser.press("Ann's Gate Wardens: Destroyed");
    await playUntil(organiser);
    assert.match(await organiser.saved(), /"Gate Wardens".*fate = "destroyed"/);
    await correct(organiser, "turn 2", "invasion");
    await finish(organiser);
  }));
