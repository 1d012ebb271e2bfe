// Leagues on the page. The numbers are worked out from the rules, and the command reads the file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { printsTheSame } from "./command";
import { closeRound, enterWin, hasPoints, leagueOf, leagueStatus } from "./leagues";
import { atThePage, type Organiser } from "./organiser";

const CLIPBOARD = `
  navigator.clipboard.writeText = async (text) => { window.copied = text; };
  navigator.share = async ({ text }) => { window.shared = text; };`;

function inLeague(
  contest: Parameters<typeof leagueOf>[0],
  work: (organiser: Organiser) => Promise<void>,
): Promise<void> {
  return atThePage({ before: CLIPBOARD }, async (organiser) => {
    await organiser.open(organiser.file("small.toml", leagueOf(contest)));
    await organiser.sees("Who won?");
    await work(organiser);
  });
}

function buttons({ page }: Organiser, within: string): Promise<(string | null | undefined)[]> {
  return page.$$eval(`${within} button`, (all) => all.map((one) => one.firstChild?.textContent));
}

test("a result is four taps on a phone, and the table, the map and the news show it", () =>
  inLeague("shift", async (organiser) => {
    const { page } = organiser;
    await page.setViewport({ width: 360, height: 740 });
    const tap = async (selector: string): Promise<void> => {
      const found = await page.waitForSelector(selector, { visible: true });
      await found?.evaluate((one) => one.scrollIntoView({ block: "center" }));
      // Any sooner, and one at the same place would be half of a double tap.
      await pause(450);
      await found?.tap();
    };
    await tap(".picker ::-p-text(Ann)");
    await organiser.sees("Against whom?");
    assert.deepEqual(await buttons(organiser, ".picker"), ["Bo", "Di"]);
    await tap(".picker ::-p-text(Bo)");
    await tap(".hit.lit[data-hex=B1]");
    await tap(".foot ::-p-text(Done)");

    await page.waitForSelector(".latest");
    assert.match(await organiser.text(".latest"), /Ann.*Bo.*Sable/);
    const changed = await page.$$eval("[aria-label=Standings] .changed", (rows) =>
      rows.map((row) => [
        row.querySelector("[dir]")?.firstChild?.textContent,
        row.querySelector(".moved")?.textContent,
      ]),
    );
    assert.deepEqual(changed, [
      ["Ann", "+3"],
      ["Bo", "+1"],
    ]);
    await page.waitForSelector(".ring");
    assert.equal((await page.$$(".ring")).length, 1);
    assert.deepEqual(
      await page.$$eval(".levels text", (all) => all.map((one) => one.textContent)),
      ["C:1"],
    );
    await organiser.press("Copy the news");
    await organiser.press("Share the news");
    assert.match(String(await page.evaluate("window.copied")), /Ann.*Bo/);
    assert.equal(await page.evaluate("window.shared"), await page.evaluate("window.copied"));
    assert.deepEqual((await leagueStatus(organiser)).levels.B1, { Crown: 1, Rebels: 0 });

    await organiser.press("Undo");
    await page.waitForSelector(".latest", { hidden: true });
    await hasPoints(organiser, {});
  }));

test("a fixture is two taps, a double tap is one game, and a half-filled form outlives a reload", () =>
  inLeague("none", async (organiser) => {
    const [[one, other] = ["", ""]] = (await leagueStatus(organiser)).fixtures;
    await organiser.press(`Draw: ${one} and ${other}`);
    const done = await organiser.page.waitForSelector(".foot ::-p-text(Done)");
    await done?.evaluate((button) => {
      (button as HTMLElement).click();
      (button as HTMLElement).click();
    });
    await organiser.sees("1 game so far");
    await hasPoints(organiser, { [one]: 2, [other]: 2 });
    assert.equal((await organiser.page.$$(".fixture")).length, 1);
    await organiser.press("Undo");
    await organiser.sees("0 games so far");

    await organiser.press("Cy", ".picker");
    await organiser.sees("Against whom?");
    await organiser.press("Bo", ".picker");
    await organiser.press("More");
    await organiser.choose("Allies of Cy", "Ann");
    await organiser.press("A forfeit");
    await organiser.fill("Note", "They never came");
    await organiser.page.reload();
    await organiser.press("Done");
    await organiser.sees("1 game so far");
    await hasPoints(organiser, { Ann: 3, Cy: 3 });
    assert.match(await organiser.saved(), /note = "They never came"/);
    await organiser.press("Cy", ".picker");
    await organiser.sees("Against whom?");
  }));

test("a game is corrected, taken out or added late, in an open round or a closed one", () =>
  inLeague("shift", async (organiser) => {
    await enterWin(organiser, "Ann", "Bo", "Karsk");
    await enterWin(organiser, "Di", "Cy", "Tarn");
    await organiser.goTo("Results");
    await organiser.press("Take out: Di");
    await organiser.press("Take it out");
    await organiser.sees("Taken out: Di beat Cy");
    await organiser.page.waitForSelector("[aria-label^='Take out: Di']", { hidden: true });
    await hasPoints(organiser, { Ann: 3, Bo: 1 });

    await organiser.goTo("Campaign");
    await closeRound(organiser, 1);
    await organiser.goTo("Results");
    await organiser.choose("Round", "Round 1");
    await organiser.press("Correct: Ann");
    await organiser.press("Bo won");
    await organiser.press("Sable", ".worlds");
    await organiser.press("Done");
    await organiser.press("Correct it");
    await organiser.press("Add a late result");
    await organiser.press("Cy", ".picker");
    await organiser.sees("Against whom?");
    await organiser.press("Di", ".picker");
    await organiser.press("Tarn", ".worlds");
    await organiser.press("Done");
    await organiser.press("Add it");
    await organiser.sees("Add a late result");
    await hasPoints(organiser, { Ann: 1, Bo: 3, Cy: 3, Di: 1 });
    const { turn, sides } = await leagueStatus(organiser);
    const held = Object.fromEntries(sides.map(({ name, worlds }) => [name, worlds]));
    assert.deepEqual([turn, held], [2, { Crown: ["C1"], Rebels: ["B1"] }]);
  }));

test("a spreadsheet is pasted, and then dropped with a row more", () =>
  inLeague("none", async (organiser) => {
    const rows = ["Date,Winner,Loser", "06/03/2027,Ann,Bo", "07/03/2027,Di,Cy"];
    await organiser.press("A spreadsheet");
    await organiser.fill("Or paste", "Winner\tLoser\nAnn\tBob");
    await organiser.sees('"Bob"');
    await organiser.fill("Or paste", rows.join("\n").replaceAll(",", "\t"));
    await organiser.press("6 March");
    await organiser.sees("2 new games");
    await organiser.press("Add the new games");
    await organiser.sees("2 games so far");
    assert.match(await organiser.saved(), /2027-03-06/);

    await organiser.drop(
      organiser.file("results.csv", [...rows, "13/03/2027,Ann,Di"].join("\r\n")),
    );
    await organiser.sees("1 new game, 2 entered already");
    await organiser.press("Add the new games");
    await organiser.sees("3 games so far");
    await hasPoints(organiser, { Ann: 6, Bo: 1, Cy: 1, Di: 4 });

    await organiser.drop(organiser.file("other.toml", leagueOf("none").replace("Small", "Other")));
    await organiser.sees("The Other League");
  }));

test("extras and claims are entered, and closing asks before spoils are lost", () =>
  inLeague("take", async (organiser) => {
    await enterWin(organiser, "Ann", "Bo", "Karsk");
    await enterWin(organiser, "Di", "Cy");
    await organiser.press("Close round 1");
    await organiser.sees("will be lost");
    await organiser.press("Cancel");
    await organiser.press("A claim");
    await organiser.press("Bo", ".picker");
    await organiser.pickOnMap("[data-hex=C1]");
    await organiser.press("Done");
    await organiser.press("An extra");
    await organiser.fill("How many", "5");
    await organiser.press("Cy", ".picker");
    await organiser.press("Add it");
    await organiser.page.waitForSelector(".foot ::-p-text(Pick a player)");
    await organiser.press("Back to the table");
    await closeRound(organiser, 1);
    // Painting earns 1 point, three times at most.
    await hasPoints(organiser, { Ann: 3, Bo: 1, Cy: 4, Di: 3 });
    const { sides } = await leagueStatus(organiser);
    const held = Object.fromEntries(sides.map(({ name, worlds }) => [name, worlds]));
    assert.deepEqual(held, { Crown: ["A1"], Rebels: ["C1"] });
    await printsTheSame(organiser, "Kit");
  }));

test("sides, rounds and points are changed without the file", () =>
  inLeague("none", async (organiser) => {
    const set = async (label: string, text: string): Promise<void> => {
      await organiser.fill(label, text);
      await organiser.page.keyboard.press("Enter");
      await organiser.press("Dismiss");
    };
    await organiser.goTo("Rules");
    await set("Points for a win", "5");
    await set("Another extra", "piece of terrain");
    await set("Piece of terrain: points", "4");
    await organiser.press("Round 2");
    await set("Round 2: stakes", "3");
    await set("Round 2: name", "The Reckoning");
    await organiser.goTo("Players");
    await organiser.press("Crown", ".panel");
    await organiser.sees("Its players");
    await set("Name", "Throne");
    await organiser.goTo("Players");
    await organiser.press("Cy", ".panel");
    await organiser.choose("Side", "Rebels");
    await organiser.press("Dismiss");
    await organiser.goTo("Campaign");
    await closeRound(organiser, 1);
    await organiser.sees("Round 2: The Reckoning");
    await enterWin(organiser, "Ann", "Cy");
    await organiser.press("An extra");
    await organiser.press("Piece of terrain");
    await organiser.press("Bo", ".picker");
    await organiser.press("Add it");
    await organiser.page.waitForSelector(".latest");
    const { sides } = await leagueStatus(organiser);
    assert.deepEqual(Object.fromEntries(sides.map(({ name, points }) => [name, points])), {
      Throne: 15,
      Rebels: 7,
    });
  }));

test("a result is entered by keyboard alone", () =>
  inLeague("tally", async (organiser) => {
    for (const [words, then] of [
      ["Di", "Against whom?"],
      ["Ann", "Where?"],
      ["Tarn", "Done"],
      ["Done", "1 game so far"],
    ] as const) {
      await organiser.tabTo(words, "button");
      await organiser.page.keyboard.press("Enter");
      await organiser.sees(then);
    }
    await closeRound(organiser, 1);
    // First place on a world gains 2 levels, and second gains 1.
    assert.deepEqual((await leagueStatus(organiser)).levels.C1, { Crown: 1, Rebels: 2 });
  }));

test("a result that was left does not overrule the next tap, but its note is kept", () =>
  atThePage({}, async (organiser) => {
    const annBeatsBo = async (): Promise<void> => {
      await organiser.goTo("Campaign");
      await organiser.press("Ann", ".picker");
      await organiser.sees("Ann beat whom?");
      await organiser.press("Bo", ".picker");
    };
    await organiser.open(organiser.file("war.toml", leagueOf("none")));
    await annBeatsBo();
    await organiser.press("Bo won");
    await organiser.page.reload();
    await organiser.sees("Ann lost to Bo");
    await annBeatsBo();
    await organiser.press("More");
    await organiser.fill("Note", "A close one");
    await organiser.goTo("Campaign");
    await organiser.press("Ann", ".picker");
    await organiser.sees("begun earlier");
    await organiser.press("Done");
    await organiser.sees("Copy the news");
    await hasPoints(organiser, { Ann: 3, Bo: 1 });
    assert.match(await organiser.saved(), /note = "A close one"/);
  }));

test("a double tap picks one player, and half an extra outlives a reload", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await organiser.open(organiser.file("war.toml", leagueOf("none")));
    // Both halves are at one place, whatever lies there on this screen.
    for (const [detail, prompt] of ["Who won?", "Against whom?"].entries()) {
      await organiser.sees(prompt);
      await page.$eval(
        ".picker button",
        (button, detail) =>
          button.dispatchEvent(new MouseEvent("click", { detail, bubbles: true })),
        detail + 1,
      );
    }
    assert.equal(await organiser.text(".panel h2"), "Ann beat whom?");
    await organiser.goTo("Campaign");
    await organiser.press("An extra");
    await organiser.fill("How many", "2");
    await organiser.press("Cy", ".picker");
    await page.reload();
    await organiser.press("Add it");
    await organiser.sees("Cy earned");
    await hasPoints(organiser, { Cy: 2 });
  }));
