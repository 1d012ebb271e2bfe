// Never lose a campaign.

import assert from "node:assert/strict";
import { test } from "node:test";
import type { WebWorker } from "puppeteer-core";
import { addPlayer, openShortWar, SHORT_WAR } from "./campaigns";
import { asked, boxes, playUntil } from "./night";
import { atThePage, type Organiser } from "./organiser";

test("a reload in mid-night keeps every answer, and undo takes the night back", () =>
  atThePage({}, async (organiser) => {
    await openShortWar(organiser);
    await organiser.goTo("Enter the night");
    const before = await playUntil(organiser, "Result");
    const answers = async (): Promise<unknown> =>
      (await boxes(organiser)).map(({ words }) => words);
    const given = await answers();
    await organiser.page.reload();
    assert.equal((await asked(organiser))?.form, before?.form);
    assert.deepEqual(await answers(), given);
    await playUntil(organiser);
    await organiser.sees("Phase 1 is entered");
    await organiser.sees("Download the campaign's file");
    await organiser.page.reload();
    await organiser.press("Undo");
    await organiser.sees("Took back");
    await organiser.press("Undo all that was entered for phase 1");
    await organiser.sees("Without it: Phase 1 is next, 0 games played");
    await organiser.press("Take it back");
    await organiser.sees("As opened from war.toml");
    assert.equal(await organiser.saved(), SHORT_WAR);
    await organiser.page.reload();
    await organiser.press("Redo all that was entered");
    await organiser.sees("Brought back");
    await organiser.press("Redo");
    await organiser.goTo("Campaign");
    await organiser.sees("Phase 2 is next");
  }));

test("an older tab gives way to a newer one", () =>
  atThePage({}, async (older) => {
    await openShortWar(older);
    const newer = await older.inAnotherTab();
    await addPlayer(newer, "Cy");
    await older.page.bringToFront();
    await older.sees("open in another tab");
    await older.press("Go on here");
    await addPlayer(older, "Di");
    assert.match(await older.saved(), /name = "Cy".*name = "Di"/s);
    await newer.page.bringToFront();
    await newer.sees("open in another tab");
  }));

const BROKEN_STORAGE = {
  "storage is full": `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };`,
  "storing nothing": "delete window.indexedDB;",
};

for (const [words, before] of Object.entries(BROKEN_STORAGE)) {
  test(`"${words}" is said, and the work goes on in memory`, () =>
    atThePage({ before }, async (organiser) => {
      await openShortWar(organiser);
      await addPlayer(organiser, "Cy");
      await organiser.sees(words);
      await organiser.press("Start screen");
      await organiser.press("Conquest");
      await organiser.press("Go back, and save them");
      assert.match(await organiser.saved(), /name = "Cy"/);
      await organiser.press("Undo");
      await organiser.sees("Took back");
      assert.equal(await organiser.saved(), SHORT_WAR);
    }));
}

/** Once it has warmed up, so that its next call is the test's. */
async function idleEngine({ page }: Organiser): Promise<WebWorker | undefined> {
  await page.waitForFunction(() => performance.getEntriesByName("press warm").length > 0);
  return page.workers()[0];
}

test("a crashed engine starts again, even while an earlier answer is being changed", () =>
  atThePage({}, async (organiser) => {
    await openShortWar(organiser);
    await organiser.goTo("Enter the night");
    await playUntil(organiser, "My defending tactic");
    await organiser.page.waitForSelector(".chart[aria-busy=false]");
    const worker = await idleEngine(organiser);
    await worker?.evaluate(
      `wasm_bindgen.Engine.prototype.call = () => { throw new WebAssembly.RuntimeError("unreachable"); }`,
    );
    await organiser.press("Leads my defence");
    await organiser.sees("has been started again");
    await organiser.press("Leads my defence");
    await organiser.page.waitForSelector('[data-answer="leads my defence"]');
    await playUntil(organiser);
    assert.match(await organiser.saved(), /player = "Ann".*war_master = "defend"/);
  }));

test("long work can be cancelled, and the campaign is as it was", () =>
  atThePage({}, async (organiser) => {
    await openShortWar(organiser);
    await organiser.page.waitForSelector(".chart[aria-busy=false]");
    const worker = await idleEngine(organiser);
    await worker?.evaluate(`{
      const { call } = wasm_bindgen.Engine.prototype;
      wasm_bindgen.Engine.prototype.call = function (request) {
        while (request.startsWith('["print"')) {}
        return call.call(this, request);
      };
    }`);
    await organiser.goTo("Print");
    await organiser.press("Cancel");
    await organiser.press("Try again");
    assert.equal((await organiser.download("Download the PDF")).toString("latin1", 0, 4), "%PDF");
    assert.equal(await organiser.saved(), SHORT_WAR);
  }));
