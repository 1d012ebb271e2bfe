// Every screen, on a phone and a laptop, with ten players and long names.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "./campaigns";
import { inspect } from "./inspect";
import { answer, playUntil } from "./night";
import { atThePage } from "./organiser";

const PLAYERS = `Alexandra Featherstonehaugh-Cholmondeley, Bo, Christopher Wolfeschlegelsteinhausen, Dagný Þórðardóttir,
  Ezekiel of the Ninth Company, Fionnuala, Grzegorz Brzęczyszczykiewicz, Hal, Ignatius, Jo`;

test("every screen fits, and has no serious fault of accessibility", () =>
  atThePage({}, async (organiser) => {
    await inspect(organiser, "start");
    await organiser.press("Make blips");
    await organiser.sees("Print at actual size");
    await inspect(organiser, "blips");
    await organiser.press("Start screen");
    await organiser.press("Start a campaign");
    await organiser.sees("What kind of campaign?");
    await inspect(organiser, "kinds");
    await organiser.press("Conquest");
    await organiser.fill(
      "Name",
      "The Long and Bitter War for the Cinder Marches of the Eastern Fringe",
    );
    await organiser.fill("Players", PLAYERS);
    await inspect(organiser, "new");
    await organiser.press("Begin with this map");
    await organiser.goTo("Players");
    await organiser.press("Alexandra", ".panel");
    await organiser.press("Import an army list");
    await organiser.fill(
      "Or paste the list",
      readFileSync(inProject("tests/lists/app.txt"), "utf8"),
    );
    await organiser.press("Read the list");
    await organiser.sees("7 units");
    await inspect(organiser, "import");
    await organiser.press("Import");
    await organiser.press("Dismiss");
    await inspect(organiser, "player");
    await organiser.goTo("Enter the night");
    for (const prompt of [
      "Starting claim",
      "Whom I attack",
      "Turn order",
      "World I claim",
      "Result",
    ]) {
      await playUntil(organiser, prompt);
      await inspect(organiser, `night-${prompt.replaceAll(" ", "-")}`);
    }
    await answer(organiser, "Result", "Draw");
    await playUntil(organiser);
    await inspect(organiser, "night-ended");
    for (const screen of ["Campaign", "Print", "Players", "Map", "Rules", "Story", "File"]) {
      await organiser.goTo(screen);
      await inspect(organiser, screen.toLowerCase());
    }
    await organiser.goTo("Campaign");
    await organiser.press("Alexandra", ".panel");
    await inspect(organiser, "history");
  }));

test("a campaign is started, and a paper filled in, by keyboard alone", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await organiser.tabTo("Start a campaign");
    await page.keyboard.press("Enter");
    await organiser.tabTo("Conquest");
    await page.keyboard.press("Enter");
    await organiser.sees("A new campaign");
    await organiser.tabTo("Players");
    await page.keyboard.type("Ann, Bo");
    for (const words of ["Begin with this map", "Enter phase 1"]) {
      await organiser.tabTo(words);
      await page.keyboard.press("Enter");
    }
    await organiser.sees("My War Master's name");
    await page.keyboard.press("Tab");
    await page.keyboard.type("Oru\n");
    await page.waitForSelector("[data-answer=Oru]");
    await organiser.tabTo("None");
    // The list of worlds folds away once one is picked, and the keyboard goes on from the next box.
    for (const count of [1, 2]) {
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await page.waitForFunction(
        (wanted) => document.querySelectorAll("[data-kind=space][data-answer]").length === wanted,
        {},
        count,
      );
    }
  }));
