// A paper is one screen, on a phone as on a laptop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHORT_WAR } from "./campaigns";
import { status } from "./command";
import { answer, answerAsUsual, box, boxes, nextPaper, playUntil, turnTo, within } from "./night";
import { atThePage, type Organiser } from "./organiser";

const PHONE = { width: 360, height: 640, hasTouch: true };

async function enter(organiser: Organiser, text = SHORT_WAR): Promise<void> {
  await organiser.open(organiser.file("war.toml", text));
  await organiser.goTo("Enter the night");
}

async function middleOf({ page }: Organiser, selector: string): Promise<[number, number]> {
  const place = await (await page.waitForSelector(selector))?.boundingBox();
  assert.ok(place);
  return [place.x + place.width / 2, place.y + place.height / 2];
}

test("a night for seven is a screen for each paper, with a bye that claims twice", () =>
  atThePage({}, async (organiser) => {
    const players = "Ann,Bo,Cy,Di,Ed,Fay,Gil";
    organiser.command(
      ...`new seven.toml --rules conquest --players ${players} --games one-each --seed 1`.split(
        " ",
      ),
    );
    await organiser.open(organiser.file("seven.toml"));
    await organiser.goTo("Enter the night");
    const seen = new Map<string, string[]>();
    for (const [index, player] of players.split(",").entries()) {
      await turnTo(organiser, `${player}'s orders`);
      await answer(organiser, "Whom I attack", players.split(",")[(index + 1) % 7] ?? "");
    }
    await turnTo(organiser, "Before phase 1");
    do {
      const all = await boxes(organiser);
      const prompts = all.map(({ prompt }) => prompt);
      if (all[0]) {
        seen.set(all[0].form, prompts);
      }
    } while (await answerAsUsual(organiser));
    // The set-up, the start, seven order forms, the storm, the claims, three battles and the end.
    assert.equal(seen.size, 15, [...seen.keys()].join());
    assert.equal(seen.get("Claims")?.filter((prompt) => prompt.startsWith("Second")).length, 1);
    assert.ok(!seen.get("Ann's orders")?.includes("My War Master"));
    assert.equal((await status(organiser)).turn, 2);
  }));

test("an early answer is changed after the night was left, and nothing else changes", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await playUntil(organiser, "Is that all?");
    await answer(organiser, "Is that all?", "For now");
    const before = await organiser.saved();
    await organiser.goTo("Campaign");
    await organiser.goTo("Enter the night");
    await turnTo(organiser, "Ann's orders");
    await answer(organiser, "My defending tactic", "Fortify");
    assert.notEqual(await organiser.saved(), before);
    assert.equal(await organiser.saved(), before.replace("Hold the line", "Fortify"));
    await turnTo(organiser, "Bo's attack");
    await organiser.press("Undo");
    await organiser.page.waitForSelector('.form [data-answer="Hold the line"]');
    assert.equal(await organiser.saved(), before);
  }));

test("one player's orders are not shown beside another's until all are in", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await playUntil(organiser, "My defending tactic");
    await answerAsUsual(organiser);
    await nextPaper(organiser);
    assert.match(await organiser.text(".papers"), /^Ann's orders in\s+Change$/);
  }));

test("half a form, and half a sentence, outlive a reload", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await turnTo(organiser, "Bo's orders");
    await answer(organiser, "My defending tactic", "Hold the line");
    await organiser.page.reload();
    assert.equal((await box(organiser, "My defending tactic")).words, "Hold the line");
    await turnTo(organiser, "Ann's orders");
    await playUntil(organiser, "The moment of the game");
    await organiser.fill("The moment of the game", "Oru held the");
    await organiser.page.reload();
    await organiser.page.waitForSelector('[data-answer="Oru held the"]');
    assert.match(await organiser.saved(), /note = "Oru held the"/);
  }));

test("on a phone the map stays in view, a tap picks a world, and a drag does not", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await page.setViewport(PHONE);
    await enter(organiser);
    await playUntil(organiser, "World I claim");
    await page.waitForSelector(".chart[aria-busy=false]");
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const hex = await page.$eval(".hit.lit", (lit) => lit.getAttribute("data-hex"));
    const [x, y] = await middleOf(organiser, ".hit.lit");
    await page.mouse.move(x + 90, y);
    await page.mouse.down();
    await page.mouse.move(x + 25, y);
    await page.mouse.up();
    assert.equal((await box(organiser, "World I claim")).words, undefined);
    await page.touchscreen.tap(x, y);
    await page.waitForSelector(`.box.last[data-answer*="${hex}"]`);
    assert.match(await organiser.text(".caption"), new RegExp(`World I claim: .*${hex}`));
  }));

test("a double tap is one answer", () =>
  atThePage({}, async (organiser) => {
    const { page } = organiser;
    await enter(organiser);
    await turnTo(organiser, "Phase 1");
    const absent = within(await box(organiser, "Who is absent"));
    await page.mouse.click(...(await middleOf(organiser, `${absent} button`)), { count: 2 });
    assert.equal((await box(organiser, "Who is absent")).words, "Ann");
    await page.mouse.click(...(await middleOf(organiser, ".foot .primary")), { count: 2 });
    assert.equal((await boxes(organiser))[0]?.form, "Bo's orders");
  }));

test("two presses within one frame turn two papers", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await turnTo(organiser, "Phase 1");
    await organiser.page.evaluate(async () => {
      for (const _ of [1, 2]) {
        const form = document.querySelector(".form");
        document.querySelector<HTMLElement>(".foot .button:last-child")?.click();
        while (form?.isConnected) {
          await Promise.resolve();
        }
      }
    });
    assert.equal((await boxes(organiser))[0]?.form, "Bo's orders");
  }));

test("a claim against the rules gives its reason, and a year needs four digits", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await turnTo(organiser, "Phase 1");
    await organiser.page.type("input[type=date]", "030626");
    await organiser.page.focus(".form");
    await organiser.sees("lacks its full year");
    await nextPaper(organiser);
    await playUntil(organiser, "World I claim");
    await organiser.press("Something else happened");
    const { buttons } = await box(organiser, "World I claim");
    await answer(organiser, "World I claim", buttons.findLast((name) => /Throne/.test(name)) ?? "");
    await organiser.sees("cannot claim");
    await answer(organiser, "Why does it stand?", "Leave it as it was");
    assert.doesNotMatch(await organiser.saved(), /do = "claim"/);
  }));

test("ending the campaign asks first, and can be corrected", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await playUntil(organiser, "Is that all?");
    await answer(organiser, "Is that all?", "Last");
    assert.equal((await status(organiser)).over, false);
    await answer(organiser, "End the campaign?", "Yes");
    assert.equal((await status(organiser)).over, true);
    await organiser.goTo("Story");
    await organiser.press("Correct phase 1");
    await turnTo(organiser, "The end of the correction");
    await answer(organiser, "The campaign ends here", "No");
    await answer(organiser, "Store this correction?", "Yes");
    assert.equal((await status(organiser)).over, false);
  }));

test("a postponed game is entered on the next night, and one who comes back has orders again", () =>
  atThePage({}, async (organiser) => {
    const cy = `\n[[player]]\nname = "Cy"\nhome = "A4"\nleaves = 2\nreturns = 3\n`;
    await enter(organiser, SHORT_WAR + cy);
    // A game of Cy's would lapse when Cy leaves (C19).
    while ((await playUntil(organiser, "Result"))?.form.includes("Cy")) {
      await answer(organiser, "Result", "Draw");
    }
    const { form } = await box(organiser, "Result");
    await answer(organiser, "Result", "Postponed");
    await playUntil(organiser);
    assert.equal((await status(organiser)).games.length, 1);
    await organiser.goTo("Campaign");
    await organiser.goTo("Enter the night");
    await answer(organiser, form, "It has been played");
    await nextPaper(organiser);
    assert.equal((await box(organiser, "Result")).form, `${form}, from phase 1`);
    await playUntil(organiser);
    assert.equal((await status(organiser)).games.length, 0);
    await organiser.goTo("Campaign");
    await organiser.goTo("Enter the night");
    await turnTo(organiser, "Cy's orders");
  }));

test("a rename asks before it loses half a paper, and one night leads to the next", () =>
  atThePage({}, async (organiser) => {
    await enter(organiser);
    await turnTo(organiser, "Bo's orders");
    await answer(organiser, "My defending tactic", "Hold the line");
    await organiser.goTo("Players");
    await organiser.press("Bo", ".panel");
    await organiser.sees("All players");
    await organiser.fill("Name", "Bob");
    await organiser.press("Keep these changes");
    await organiser.sees("half filled in");
    await organiser.press("Cancel");
    await organiser.goTo("Enter the night");
    assert.equal((await box(organiser, "My defending tactic")).words, "Hold the line");
    await turnTo(organiser, "Phase 1");
    await playUntil(organiser);
    await organiser.press("Enter another night");
    await organiser.page.waitForSelector(".form");
    assert.match(await organiser.text(".panel h2"), /^Phase 2$/i);
  }));

test("the tab for the night comes, though the first screen was left before it was ready", () =>
  atThePage({}, async (organiser) => {
    await organiser.page.evaluate(() => {
      const hurry = new MutationObserver(() => {
        const tab = document.querySelector<HTMLElement>("nav a[href*=file]");
        if (tab) {
          hurry.disconnect();
          requestAnimationFrame(() => setTimeout(() => tab.click()));
        }
      });
      hurry.observe(document.body, { childList: true, subtree: true });
    });
    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.page.waitForSelector("nav a[href*=file][aria-current]");
    await organiser.goTo("Enter the night");
    assert.ok((await boxes(organiser)).length > 0);
  }));
