// One open document is one file, and "Saved" means that the file has this text.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { test } from "node:test";
import { addPlayer, openShortWar, SHORT_WAR } from "./campaigns";
import { connectDisk, onDisk, openWithHandle, PICKERS, pick } from "./handles";
import { atThePage, type Organiser } from "./organiser";

const HAMMER = SHORT_WAR.replace("Anvil", "Hammer");

/** With war.toml open, and a change saved to it. */
function withHandles(work: (organiser: Organiser) => Promise<void>): Promise<void> {
  return atThePage({ before: PICKERS }, async (organiser) => {
    await connectDisk(organiser);
    organiser.file("war.toml", SHORT_WAR);
    await openWithHandle(organiser, "war.toml");
    await addPlayer(organiser, "Cy");
    await organiser.sees("Saved to war.toml");
    assert.match(onDisk(organiser, "war.toml"), /name = "Cy"/);
    await work(organiser);
  });
}

async function rowsAtStart(organiser: Organiser): Promise<string[]> {
  await organiser.press("Start screen");
  await organiser.page.reload();
  await organiser.sees("Continue");
  await organiser.page.waitForFunction(() => !document.body.innerText.includes("· …"));
  return organiser.page.$$eval("a.entry", (rows) => rows.map((row) => row.innerText));
}

test("a file with the same title is another document, and the same file is the same one", () =>
  withHandles(async (organiser) => {
    const war = onDisk(organiser, "war.toml");
    organiser.file("backup.toml", SHORT_WAR);
    await openWithHandle(organiser, "backup.toml");
    await organiser.sees("Same as backup.toml");
    await addPlayer(organiser, "Di");
    await organiser.sees("Saved to backup.toml");
    assert.equal(onDisk(organiser, "war.toml"), war);
    assert.doesNotMatch(onDisk(organiser, "backup.toml"), /"Cy"/);

    await openWithHandle(organiser, "war.toml");
    await organiser.press("Undo this change: Cy joins");
    await organiser.sees("Took back");
    await organiser.sees("Saved to war.toml");
    assert.equal(onDisk(organiser, "war.toml"), SHORT_WAR);
    assert.equal((await rowsAtStart(organiser)).length, 2);
  }));

test("a file that something else has changed is read again, on Continue and on coming back", () =>
  withHandles(async (organiser) => {
    await organiser.press("Start screen");
    organiser.command("player", "add", "war.toml", "Di");
    await organiser.press("The Short War");
    await organiser.sees("war.toml had changed");
    await organiser.page.waitForSelector('.panel a[href$="subject=Di"]');

    organiser.command("rename", "war.toml", "Di", "Dee");
    await organiser.page.evaluate('dispatchEvent(new Event("focus"))');
    await organiser.page.waitForSelector('.panel a[href$="subject=Dee"]');

    // Chrome's leave to read ends with its last tab, and only a click can ask for it again.
    await organiser.page.evaluate('sessionStorage.denied = "for now"');
    organiser.command("rename", "war.toml", "Dee", "Dot");
    await organiser.page.reload();
    await organiser.sees("Not checked against war.toml");
    await organiser.page.evaluate('sessionStorage.denied = "until asked"');
    await organiser.press("Save", "header");
    await organiser.page.waitForSelector('.panel a[href$="subject=Dot"]');

    rmSync(organiser.file("war.toml"));
    await organiser.page.reload();
    await organiser.sees("war.toml has moved");
    await pick(organiser, "Save", "new.toml");
    await organiser.sees("Saved to new.toml");
    assert.match(onDisk(organiser, "new.toml"), /"Dot"/);
  }));

test("when the file and the page have both changed, it says how far on each is, and keeps both", () =>
  withHandles(async (organiser) => {
    const theirs = onDisk(organiser, "war.toml").replace("Anvil", "Hammer");
    organiser.file("war.toml", theirs);
    await addPlayer(organiser, "Di");
    await organiser.sees("changed by something else");
    assert.equal(onDisk(organiser, "war.toml"), theirs);
    await organiser.press("Save", ".banner");
    await organiser.sees("The file: Phase 1 is next, 0 games played. Changed");
    await organiser.press("Go on with this page's");
    await organiser.sees("Saved to war.toml");
    assert.match(onDisk(organiser, "war.toml"), /name = "Di"/);
    await organiser.press("Start screen");
    await organiser.press("The Short Warwar-file-copy.toml");
    await organiser.goTo("File");
    assert.equal(String(await organiser.download("Download a copy")), theirs);
  }));

test("a document that is saved over another's file takes that file from it", () =>
  withHandles(async (organiser) => {
    await organiser.press("Start screen");
    await organiser.press("Stellar");
    await pick(organiser, "Save", "war.toml");
    await organiser.sees("Saved to war.toml");
    const stellar = onDisk(organiser, "war.toml");
    await organiser.press("Start screen");
    await organiser.press("The Short War");
    await organiser.sees("Not yet saved to a file");
    await addPlayer(organiser, "Di");
    assert.equal(onDisk(organiser, "war.toml"), stellar);
  }));

test("a browser that only downloads knows a file by its text, and never by its title", () =>
  atThePage({}, async (organiser) => {
    await openShortWar(organiser);
    await addPlayer(organiser, "Cy");
    await organiser.open(organiser.file("war.toml", HAMMER));
    await organiser.sees("As opened from war.toml");
    assert.equal(await organiser.saved(), HAMMER);

    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.sees("This browser has changes that are not in war.toml");
    await organiser.press("Go on with the changes");
    await organiser.sees("Changes not yet in war.toml");
    await organiser.open(organiser.file("war (1).toml", await organiser.saved()));
    await organiser.sees("Downloaded as war.toml");
    assert.equal((await rowsAtStart(organiser)).length, 2);
  }));

test("closing warns of changes that are in no file, and an untouched example is not one", () =>
  atThePage({}, async (organiser) => {
    for (const example of ["Conquest", "Stellar", "Conquest"]) {
      await organiser.press("Start screen");
      await organiser.press(example);
      await organiser.sees("An example");
    }
    await organiser.page.reload();
    await organiser.sees("An example");
    await openShortWar(organiser);
    assert.equal((await rowsAtStart(organiser)).length, 1);
    assert.equal(organiser.warningsOnLeaving, 0);

    await organiser.press("The Short War");
    await addPlayer(organiser, "Cy");
    const [row] = await rowsAtStart(organiser);
    assert.equal(organiser.warningsOnLeaving, 1);
    assert.match(row ?? "", /Phase 1 is next, 0 games played.*changes that are not in the file/s);
  }));

test("what is half typed outlives a reload, and Undo takes typing back a line at a time", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await openShortWar(organiser);
    await organiser.goTo("Players");
    await organiser.press("Ann", ".panel");
    await organiser.sees("All players");
    await organiser.fill("Faction", "Gate Wardens");
    await organiser.goTo("Rules");
    await organiser.fill("Story", "It began with");
    await page.reload();
    await organiser.press("Keep what is typed here");
    await organiser.sees("The story is set");
    await organiser.goTo("Players");
    await organiser.press("Ann", ".panel");
    await organiser.press("Keep these changes");
    await organiser.sees("Gate Wardens");
    await page.waitForSelector("[aria-label*='Undo'][aria-label*=Ann]");
    const before = await organiser.saved();
    assert.match(before, /It began with.*faction = "Gate Wardens"/s);

    await organiser.goTo("File");
    await page.$eval("textarea", (box) => {
      box.focus();
      box.setSelectionRange(0, 0);
    });
    await page.keyboard.type("# one\n# two\n");
    await organiser.press("Undo the typing on line 3");
    await organiser.press("Undo the typing on line 2");
    await page.waitForSelector("[aria-label='Undo the typing on line 1']");
    assert.equal(await organiser.saved(), `# one${before}`);
  }));
