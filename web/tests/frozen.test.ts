// What the released page stored in the browser opens whole. The sample was made by playing in that page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "./campaigns";
import { answer, box, playUntil, turnTo } from "./night";
import { atThePage, type Organiser } from "./organiser";

const SAMPLE = readFileSync(inProject("tests/frozen/browser/store-0.1.json"), "utf8");

interface Released {
  title: string;
  text: string;
  night: { base: string } | null;
}

/** Before the page's first look at the store, which therefore waits for it. */
const RESTORE = `{
  const { name, version, stores } = ${SAMPLE};
  indexedDB.open(name, version).onupgradeneeded = ({ target: { result } }) => {
    for (const [store, { keyPath, records }] of Object.entries(stores)) {
      const made = result.createObjectStore(store, { keyPath });
      records.forEach((record) => made.put(record));
    }
  };
}`;

async function goOnWith(organiser: Organiser, title: string): Promise<Released> {
  await organiser.press("Start screen");
  await organiser.press(title);
  await organiser.page.waitForSelector("[aria-label=Standings]");
  const campaigns: Released[] = JSON.parse(SAMPLE).stores.campaigns.records;
  return campaigns.find((one) => one.title === title) ?? assert.fail(title);
}

async function undoAsking(organiser: Organiser): Promise<void> {
  await organiser.press("Undo");
  await organiser.press("Take it back");
  await organiser.sees("Took back");
  await organiser.press("Dismiss");
}

test("the released page's store", (t) =>
  atThePage({ before: RESTORE }, async (organiser) => {
    await t.test("between nights: the text, its templates, its file and its undo", async () => {
      const { text } = await goOnWith(organiser, "Between Nights");
      await organiser.sees("Changes not yet in between.toml");
      assert.equal(await organiser.saved(), text);
      await organiser.goTo("Print");
      await organiser.sees("Print at actual size");
      await undoAsking(organiser);
      assert.doesNotMatch(await organiser.saved(), /"Cy"/);
      await undoAsking(organiser);
      assert.doesNotMatch(await organiser.saved(), /\[\[turn\]\]/);
    });

    await t.test("between two battles", async () => {
      const { text, night } = await goOnWith(organiser, "Between Battles");
      assert.equal(await organiser.saved(), text);
      await undoAsking(organiser);
      assert.equal(await organiser.saved(), night?.base);
      await organiser.press("Redo");
      await organiser.press("Go on entering phase 1");
      assert.equal((await playUntil(organiser, "Result"))?.form, "Ann's attack on Bo");
      await playUntil(organiser);
      await organiser.sees("Phase 1 is entered");
    });

    await t.test("in the middle of an order form", async () => {
      await goOnWith(organiser, "Half an Order");
      await organiser.press("Go on entering phase 1");
      await turnTo(organiser, "Ann's orders");
      assert.equal((await box(organiser, "My attacking tactic")).words, "Spearhead");
    });

    await t.test("changing an early answer, with two battles that its text had lost", async () => {
      const { text } = await goOnWith(organiser, "Changing an Answer");
      assert.doesNotMatch(text, /result/);
      await organiser.page.waitForSelector("a[href$='subject=Bo'] ::-p-text(4 worlds)");
      const whole = /storm = \["Anvil", "B1", "A2"\].*"A4".*"won".*\[56\].*"drawn".*\[36\]/s;
      assert.match(await organiser.saved(), whole);
    });

    await t.test("among a player's actions, none of which is taken twice", async () => {
      const { text } = await goOnWith(organiser, "The Lantern Deeps");
      await organiser.press("Go on entering turn 4");
      await playUntil(organiser, "Action");
      assert.equal(await organiser.saved(), text);
    });

    await t.test("in the middle of a correction", async () => {
      const { text } = await goOnWith(organiser, "Half a Correction");
      assert.equal(await organiser.saved(), text);
      await organiser.press("Go on entering the correction of phase 1");
      await turnTo(organiser, "Bo's attack");
      assert.equal((await box(organiser, "Result")).words, "We drew");
      await answer(organiser, "That upsets", "Take out");
      await turnTo(organiser, "Ann's attack");
      await playUntil(organiser, "Store this correction?");
      await answer(organiser, "Store this correction?", "Yes");
      assert.match(await organiser.saved(), /^result = "drawn"/m);
    });
  }));
