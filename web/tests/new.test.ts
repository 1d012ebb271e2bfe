// The New screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { leagueStatus } from "./leagues";
import { atThePage } from "./organiser";

test("each of the six kinds asks only what it needs, and begins", () =>
  atThePage({}, async (organiser) => {
    const kinds = [
      ["League", "Sides", "Map"],
      ["Fronts", "Sides", "Nights"],
      ["Sieges", "Rounds", "Nights"],
      ["Empires", "Map", "Nights"],
      ["Conquest", "Nights", "Sides"],
      ["Stellar", "Map", "Rounds"],
    ] as const;
    for (const [kind, asked, unasked] of kinds) {
      await organiser.press("Start screen");
      await organiser.press("Start a campaign");
      await organiser.press(kind);
      await organiser.sees(`A new campaign: ${kind}`);
      const labels = await organiser.page.$$eval("label, legend", (all) =>
        all.map((one) => one.textContent),
      );
      assert.deepEqual([labels.includes(asked), labels.includes(unasked)], [true, false], kind);
      await organiser.fill(labels.includes("Players") ? "Players" : "Anyone else", "Ann, Bo, Cy");
      await organiser.press("Begin");
      assert.match(await organiser.saved(), new RegExp(`^rules = "${kind.toLowerCase()}"`, "m"));
      assert.equal((await leagueStatus(organiser)).players.length, 3);
    }
  }));

test("names are read back, a mended error goes, and a reload loses nothing", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await organiser.press("Start a campaign");
    await organiser.press("Fronts");
    await organiser.choose("Sides", "3");
    await organiser.fill("Name of side 1", "Crown");
    await organiser.fill("Players of side 1", "Ann, Bo");
    await organiser.fill("Players of side 2", "ann");
    await organiser.fill("Players of side 3", "Di and Ed");
    await organiser.sees("2 players: Di Ed");
    await organiser.press("Begin");
    await page.waitForSelector("[role=alert]");
    await organiser.fill("Players of side 2", "Cy");
    await page.waitForSelector("[role=alert]", { hidden: true });

    await page.reload();
    await organiser.sees("2 players: Di Ed");
    await organiser.choose("Sides", "2");
    await organiser.press("Begin");
    const { players } = await leagueStatus(organiser);
    // Di goes to the smaller side, which evens them, so that Ed may go to either.
    const sides = Object.fromEntries(players.map(({ name, side }) => [name, side]));
    assert.deepEqual(sides, {
      Ann: "Crown",
      Bo: "Crown",
      Cy: "Rebels",
      Di: "Rebels",
      Ed: sides.Ed ?? "",
    });

    await organiser.press("Start screen");
    await organiser.press("Start a campaign");
    await organiser.sees("What kind of campaign?");
  }));
