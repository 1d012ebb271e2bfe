// Every screen, on a phone and a laptop, with ten players and long names.
// With SHOTS set to a folder, it leaves a picture of each there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { inProject } from "./campaigns";
import { answer, playUntil } from "./night";
import { atThePage, type Organiser } from "./organiser";

const PLAYERS = `Alexandra Featherstonehaugh-Cholmondeley, Bo, Christopher Wolfeschlegelsteinhausen, Dagný Þórðardóttir,
  Ezekiel of the Ninth Company, Fionnuala, Grzegorz Brzęczyszczykiewicz, Hal, Ignatius, Jo`;

async function inspect({ page }: Organiser, name: string): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));
  await page.evaluate(axe.source);
  for (const [width, height] of [
    [360, 740],
    [1360, 900],
  ] as const) {
    await page.setViewport({ width, height });
    if (process.env.SHOTS) {
      await page.screenshot({ path: `${join(process.env.SHOTS, `${name}-${width}`)}.png` });
    }
    const { violations } = (await page.evaluate("axe.run({ preload: false })")) as axe.AxeResults;
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    const faults = serious.map(
      ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
    );
    assert.deepEqual(faults, [], `${name} at ${width}`);
    const tooWide = await page.$$eval("html, .panel, dialog", (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    );
    assert.deepEqual(tooWide, [], `${name} at ${width}`);
  }
}

test("every screen fits, and has no serious fault of accessibility", () =>
  atThePage({}, async (organiser) => {
    await inspect(organiser, "start");
    await organiser.press("Make blips");
    await organiser.sees("Print at actual size");
    await inspect(organiser, "blips");
    await organiser.press("Start screen");
    await organiser.press("Start a campaign");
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
    await organiser.sees("Gate Wardens");
    await inspect(organiser, "import");
    await organiser.press("Import");
    await organiser.press("Dismiss");
    await inspect(organiser, "player");
    await organiser.goTo("Enter the night");
    for (const prompt of ["Starting claim", "Turn order", "Result"]) {
      await playUntil(organiser, prompt);
      await inspect(organiser, `night-${prompt.split(" ")[0]}`);
    }
    await answer(organiser, "I won");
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

test("a campaign is started, and a question answered, by keyboard alone", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    const tabTo = async (words: string): Promise<void> => {
      await organiser.sees(words);
      for (let presses = 0; presses < 40; presses++) {
        await page.keyboard.press("Tab");
        const name = await page.$eval(
          ":focus",
          (one) => ((one as HTMLInputElement).labels?.[0] ?? one).textContent,
        );
        if (name?.startsWith(words)) {
          return;
        }
      }
      assert.fail(`Tab never reaches "${words}"`);
    };
    await tabTo("Start a campaign");
    await page.keyboard.press("Enter");
    await organiser.sees("A new campaign");
    await tabTo("Players");
    await page.keyboard.type("Ann, Bo");
    for (const words of ["Begin with this map", "Enter phase 1"]) {
      await tabTo(words);
      await page.keyboard.press("Enter");
    }
    await organiser.sees("My War Master's name");
    await page.keyboard.type("Oru\n");
    await organiser.sees("name: Oru");
  }));
