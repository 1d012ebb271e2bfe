// One sample of each of the page's jobs, in Chromium, as JSON in milliseconds. bench/page.py runs it.
// Its arguments are the campaign whose kit is printed, and those in which a night is entered.

import { answerAsUsual, asked } from "../tests/night";
import { ADDRESS, atThePage, type Organiser } from "../tests/organiser";

const ANSWERS = 60;
const AT_REST = "body:not(:has([aria-busy=true]))";

/** Notes how long the page takes from each press until nothing on it is waiting. */
const STOPWATCH = `
  window.laps = [];
  let pressed;
  addEventListener("click", () => { pressed = performance.now(); }, true);
  new MutationObserver(() => {
    if (pressed && document.querySelector(window.finish ?? "none")) {
      laps.push(performance.now() - pressed);
      pressed = undefined;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });`;

async function mark({ page }: Organiser, name: string): Promise<number> {
  const found = await page.waitForFunction(
    (own) => performance.getEntriesByName(own)[0]?.startTime,
    { polling: 200 },
    name,
  );
  return Number(await found.jsonValue());
}

async function lap({ page }: Organiser, finish: string, act: () => Promise<void>): Promise<number> {
  await page.evaluate(`laps = []; finish = ${JSON.stringify(finish)}`);
  await act();
  return Number(await (await page.waitForFunction("laps[0]", { polling: 200 })).jsonValue());
}

async function open(organiser: Organiser, file: string): Promise<void> {
  await organiser.open(file);
  await organiser.page.waitForSelector("[aria-label=Standings]");
  await organiser.page.waitForSelector(".chart[aria-busy=false]");
}

/** The mean, so that the few answers that change the map count in full. */
async function anAnswer(organiser: Organiser): Promise<number> {
  await organiser.goTo("Enter the night");
  let total = 0;
  for (let count = 0; count < ANSWERS; count++) {
    const question = await asked(organiser);
    if (question?.prompt === "Is that all?") {
      return total / count;
    }
    await organiser.page.waitForSelector(AT_REST);
    total += await lap(organiser, AT_REST, async () => {
      await answerAsUsual(organiser);
    });
  }
  return total / ANSWERS;
}

const [kit = "", ...nights] = process.argv.slice(2);
const timings: Record<string, number> = {};
await atThePage({ before: STOPWATCH }, async (organiser) => {
  await mark(organiser, "engine ready");
  // The start screen's map is drawn when the page is built, so the engine's first is the one on New.
  await organiser.page.goto("about:blank");
  await organiser.page.goto(`${ADDRESS}#screen=new`);
  await organiser.press("Conquest");
  timings.map = await mark(organiser, "map shown");
  timings.start = await mark(organiser, "start screen");
  timings.engine = await mark(organiser, "engine ready");
  await open(organiser, kit);
  timings.kit = await lap(organiser, ".count b", () => organiser.goTo("Print"));
});
for (const night of nights) {
  await atThePage({ before: STOPWATCH }, async (organiser) => {
    await open(organiser, night);
    timings[night] = await anAnswer(organiser);
  });
}
console.log(JSON.stringify(timings));
