// Army lists at the page: the review before an import, and pick-up blips.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, openShortWar } from "./campaigns";
import { status } from "./command";
import { atThePage, type Organiser } from "./organiser";

const WHOLE = `Warden Lord - 110pts
10 Gate Wardens - 150pts
5 Ash Riders - 90pts
5 Ember Guard - 120pts
Total: 470`;
/** Its total is 120 points more than its units. */
const CUT_SHORT = WHOLE.replace("5 Ember Guard - 120pts\n", "");
const PHOTO = readFileSync(inProject("docs/pictures/page.png"));

async function reload({ page }: Organiser): Promise<void> {
  page.once("dialog", (leaving) => leaving.accept());
  await page.reload();
}

function isOffered({ page }: Organiser, words: string): Promise<boolean> {
  return page.$$eval(
    "dialog button",
    (buttons, wanted) => buttons.some((one) => one.textContent === wanted && !one.disabled),
    words,
  );
}

async function paste(organiser: Organiser, list: string): Promise<void> {
  await organiser.fill("Or paste the list", list);
  await organiser.press("Read the list");
  await organiser.sees("Untick a row");
}

async function goToAnn(organiser: Organiser): Promise<void> {
  await openShortWar(organiser);
  await organiser.goTo("Players");
  await organiser.press("Ann", ".panel");
}

async function unitsOfAnn(organiser: Organiser): Promise<string[] | undefined> {
  await organiser.page.waitForSelector("dialog", { hidden: true });
  const [ann] = (await status(organiser)).players;
  return ann?.armies[0]?.units.map(({ name }) => name);
}

test("a list in doubt waits until it is put right, and its review outlives a reload", () =>
  atThePage({}, async (organiser) => {
    await goToAnn(organiser);
    await organiser.press("Import an army list");
    await paste(organiser, CUT_SHORT);
    await organiser.sees("3 units, 350 points of a stated 470");
    assert.equal(await isOffered(organiser, "Import"), false);
    await organiser.press("Keep Ash Riders");
    await organiser.fill("Warden Lord: name", "Lord Ash");
    await organiser.sees("2 units, 260 points");

    await reload(organiser);
    await organiser.press("Import an army list");
    await organiser.sees("2 units, 260 points");
    await organiser.fill("Gate Wardens: points", "360");
    await organiser.sees("2 units, 470 points");
    await organiser.press("Import");
    assert.deepEqual(await unitsOfAnn(organiser), ["Lord Ash", "Gate Wardens"]);
  }));

test("an import over an army says first what it loses", () =>
  atThePage({}, async (organiser) => {
    await goToAnn(organiser);
    await organiser.press("Import an army list");
    await paste(organiser, WHOLE);
    await organiser.press("Import");
    assert.equal((await unitsOfAnn(organiser))?.length, 4);

    await organiser.press("Import an army list");
    await paste(organiser, CUT_SHORT);
    await organiser.press("I have checked it");
    await organiser.sees("will lose Ember Guard");
    await organiser.fill("Warden Lord: points", "110");
    await organiser.page.keyboard.press("Enter");
    await organiser.press("Another list");
    await organiser.press("Read the list");
    await organiser.sees("of a stated 470");
    await organiser.press("Cancel");
    assert.equal((await unitsOfAnn(organiser))?.length, 4);
  }));

async function addList(organiser: Organiser, list: string): Promise<void> {
  await organiser.press("Add its list");
  await paste(organiser, list);
  await organiser.press("Use this list");
  await organiser.page.waitForSelector("dialog", { hidden: true });
}

test("pick-up blips review a list, and keep it and its numbers until they are dealt again", () =>
  atThePage({}, async (organiser) => {
    const secretOfAnn = (): Promise<Buffer> => organiser.download("Download the PDF", ".card");
    await organiser.press("Make blips");
    await organiser.drop(organiser.file("army.png", PHOTO));
    await organiser.sees("is a picture, not an army list");
    await organiser.press("Cancel");

    await organiser.fill("Side 1", "Ann");
    await organiser.press("Add its list");
    await organiser.fill("Or paste the list", CUT_SHORT);
    await reload(organiser);
    await organiser.press("Read the list");
    await organiser.sees("of a stated 470");
    assert.equal(await isOffered(organiser, "Use this list"), false);
    await organiser.press("Cancel");
    await addList(organiser, WHOLE);
    await organiser.choose("Which unit is which blip", "Dealt at random");
    const first = await secretOfAnn();

    await addList(organiser, "Overseer - 80pts\n5 Diggers - 60pts\nTotal: 140");
    await reload(organiser);
    await organiser.sees("For Bravo's eyes only");
    assert.ok(first.equals(await secretOfAnn()));

    await organiser.press("Deal again");
    await organiser.sees("The file that Ann has is stale");
    assert.ok(!first.equals(await secretOfAnn()));
  }));

test("a review that outlives a reload still goes where it was sent", () =>
  atThePage({}, async (organiser) => {
    await goToAnn(organiser);
    await organiser.press("Import an army list");
    await paste(organiser, WHOLE);
    await organiser.press("Import");
    await unitsOfAnn(organiser);
    await organiser.press("Import an army list");
    await paste(organiser, "Iron Walker - 140pts\nTotal: 140");
    await organiser.choose("Its present units", "Keep them");
    await reload(organiser);
    await organiser.press("Import an army list");
    await organiser.sees("Untick a row");
    await organiser.press("Import");
    assert.equal((await unitsOfAnn(organiser))?.length, 5);
  }));
