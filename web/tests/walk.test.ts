// A seeded random walk over two tabs and two files with one title. After every step, the stored text
// has all that was said and not taken back, and no file holds the other document's text.
// WARLEDGER_SEEDS=20 tries more walks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { connectDisk, onDisk, openWithHandle, PICKERS } from "./handles";
import { enterWin } from "./leagues";
import { answer, answerAsUsual, box, boxes, turnTo } from "./night";
import { ADDRESS, atThePage, type Organiser } from "./organiser";
import { chance, FILES, type FileName, type Said, saidIn } from "./walk-model";

const SEEDS = Number(process.env.WARLEDGER_SEEDS ?? 1);
const DEALS = 3;
const UPSET = "That upsets";
/** In the order of their buttons. */
const RESULTS = ["won", "lost", "drawn"];

/** What has been said, and the stored text and night that hold it. */
interface Moment {
  said: Said;
  stored: string;
}

interface Story {
  past: Moment[];
  now: Moment;
  undone: Moment[];
}

interface Stored {
  text: string;
  night: unknown;
}

class Walk {
  readonly stories = new Map<FileName, Story>();
  readonly shown = new Map<Organiser, FileName>();
  readonly pick: ReturnType<typeof chance>;
  count = 0;

  constructor(
    seed: number,
    public tab: Organiser,
    public otherTab: Organiser,
  ) {
    this.pick = chance(seed);
  }

  get name(): FileName {
    return this.shown.get(this.tab) ?? assert.fail("no file is open");
  }

  get story(): Story {
    return this.stories.get(this.name) ?? assert.fail("no file is open");
  }

  /** Straight from the browser's store. */
  async stored(name = this.name): Promise<Stored> {
    const all = (await this.tab.page.evaluate(`new Promise((resolve) => {
      indexedDB.open("warledger").onsuccess = ({ target: { result } }) => {
        const reading = result.transaction("campaigns").objectStore("campaigns").getAll();
        reading.onsuccess = () => resolve(reading.result);
      };
    })`)) as (Stored & { fileName: string })[];
    const [only, ...more] = all.filter(({ fileName }) => fileName === name);
    assert.ok(only && more.length === 0, `${name} is not one document`);
    return { text: only.text, night: only.night };
  }

  async moment(said: Said): Promise<Moment> {
    return { said, stored: JSON.stringify(await this.stored()) };
  }

  /** Something has been said, which Undo can take back. */
  async note(more: Said): Promise<void> {
    const { story } = this;
    const next = await this.moment({ ...story.now.said, ...more });
    if (next.stored !== story.now.stored) {
      story.past.push(story.now);
      story.undone = [];
    }
    story.now = next;
  }

  /** Does `act`, and waits for the page to say these words of it. */
  async told(words: string, act: () => Promise<void>): Promise<void> {
    const { page } = this.tab;
    await page.$$eval(".toast button", (all) => all[0]?.click());
    await page.waitForSelector(".toast", { hidden: true });
    await act();
    await page.waitForSelector(`.toast ::-p-text(${words})`);
  }

  async open(name: FileName): Promise<void> {
    await openWithHandle(this.tab, name);
    await this.tab.page.waitForSelector(`.saved ::-p-text(${name})`);
    this.shown.set(this.tab, name);
    if (!this.stories.has(name)) {
      this.stories.set(name, { past: [], now: await this.moment({}), undone: [] });
    }
  }

  async check(): Promise<void> {
    for (const [name, { now }] of this.stories) {
      const stored = await this.stored(name);
      assert.deepEqual(saidIn(stored.text), now.said, stored.text);
      assert.equal(JSON.stringify(stored), now.stored);
      for (const text of [stored.text, onDisk(this.tab, name)]) {
        assert.ok(text.startsWith(`# ${name}\n`), `${name} holds:\n${text}`);
      }
    }
    if (/^(Saved to|Same as)/.test(await this.tab.text(".saved"))) {
      assert.equal(onDisk(this.tab, this.name), (await this.stored()).text);
    }
  }
}

async function giveResult(walk: Walk, heading: string): Promise<void> {
  const { buttons, words: given } = await box(walk.tab, "Result");
  const isNew = (one: string): boolean => !given?.includes(one.replace("drawn", "drew"));
  const result = walk.pick(RESULTS.filter(isNew));
  await answer(walk.tab, "Result", buttons[RESULTS.indexOf(result)] ?? "");
  if ((await boxes(walk.tab)).some(({ prompt }) => prompt.startsWith(UPSET))) {
    await walk.note({});
    await answer(walk.tab, UPSET, "Take out");
  }
  const turn = (await walk.tab.text(".panel h2")).match(/\d+/);
  await walk.note({ [`${turn} ${heading.match(/\w+/)}`]: result });
}

async function toTheNight({ tab }: Walk): Promise<void> {
  if (!(await tab.page.$(".form"))) {
    await tab.goTo("Campaign");
    await tab.goTo("Enter the night");
  }
}

async function answerInConquest(walk: Walk): Promise<void> {
  await toTheNight(walk);
  const due = (await boxes(walk.tab)).find(
    ({ open }) => open === "required" || open === "expected",
  );
  if (due?.prompt === "Result") {
    return giveResult(walk, due.form);
  }
  await answerAsUsual(walk.tab);
  await walk.note({});
}

async function answerInLeague(walk: Walk): Promise<void> {
  const [winner, loser] = walk.pick([
    ["Ann", "Bo"],
    ["Bo", "Cy"],
    ["Cy", "Ann"],
  ] as const);
  const games = Object.keys(walk.story.now.said).filter((key) => key.startsWith("game")).length;
  await walk.tab.goTo("Players");
  await walk.tab.goTo("Campaign");
  await enterWin(walk.tab, winner, loser);
  await walk.note({ [`game ${games + 1}`]: winner });
}

/** It was the other player who won. */
async function correctFirstGame(walk: Walk): Promise<void> {
  const { tab } = walk;
  const rows = await tab.page
    .waitForSelector("[aria-label^='Correct: ']")
    .then(() => tab.page.$$("[aria-label^='Correct: ']"));
  await rows.at(-1)?.evaluate((row) => (row as HTMLElement).click());
  await tab.page.waitForSelector(".verdict");
  const names = [...(await tab.text(".verdict")).matchAll(/(\w+) won/g)].map((found) => found[1]);
  const winner = names.find((name) => name !== walk.story.now.said["game 1"]) ?? "";
  await tab.press(`${winner} won`);
  await tab.press("Done");
  await tab.press("Correct it");
  await tab.page.waitForSelector(".verdict", { hidden: true });
  await walk.note({ "game 1": winner });
}

/** Undo and Redo each move along the story. A night's answers may go as one, if the page says so. */
async function travel(walk: Walk, button: "Undo" | "Redo"): Promise<void> {
  const { tab, story } = walk;
  const [from, to] = button === "Undo" ? [story.past, story.undone] : [story.undone, story.past];
  const label = await tab.page.$$eval(`header [aria-label^=${button}]`, (all) => all[0]?.ariaLabel);
  assert.equal(Boolean(label), from.length > 0, `${button} is "${label}"`);
  if (!label) {
    return;
  }
  await walk.told(button === "Undo" ? "Took back" : "Brought back", async () => {
    await tab.press(label, "header");
    if (/^Undo (all that|reading)/.test(label)) {
      await tab.press("Take it back");
    }
  });
  const { stored } = await walk.moment({});
  while (label.startsWith("Undo all that") && from.length > 1 && from.at(-1)?.stored !== stored) {
    from.pop();
  }
  to.push(story.now);
  story.now = from.pop() as Moment;
}

const STEPS_BY_NAME: Record<string, (walk: Walk) => Promise<void>> = {
  async answer(walk) {
    for (let left = walk.name === "war.toml" ? 4 : 1; left > 0; left--) {
      await (walk.name === "war.toml" ? answerInConquest : answerInLeague)(walk);
      await walk.check();
    }
  },
  /** The first result, which is given first if there is none yet. */
  async change(walk) {
    if (walk.name === "league.toml") {
      if (!walk.story.now.said["game 1"]) {
        await answerInLeague(walk);
      }
      await walk.tab.goTo("Results");
      await correctFirstGame(walk);
    } else if (!(await walk.stored()).text.includes("[turn.result]")) {
      while (!walk.story.now.said["1 Ann"]) {
        await answerInConquest(walk);
      }
      await toTheNight(walk);
      await turnTo(walk.tab, "Ann's attack");
      await giveResult(walk, "Ann");
    }
  },
  stop: ({ tab }) => tab.goTo("Story"),
  async edit(walk) {
    const { tab } = walk;
    const faction = `Faction ${++walk.count}`;
    await tab.goTo("Players");
    await tab.press("Cy", ".panel");
    await tab.fill("Faction", faction);
    await walk.told(faction, () => tab.press("Keep these changes"));
    await walk.note({ faction });
  },
  undo: (walk) => travel(walk, "Undo"),
  redo: (walk) => travel(walk, "Redo"),
  /** Chrome may forget that the page could write, so the file falls behind until Save. */
  async reload({ tab, pick }) {
    await tab.page.evaluate(`sessionStorage.denied = "${pick(["", "for now"])}"`);
    await tab.page.reload();
    await tab.page.waitForSelector("nav");
  },
  open: (walk) => walk.open(walk.name === "war.toml" ? "league.toml" : "war.toml"),
  async save({ tab }) {
    await tab.page.evaluate('sessionStorage.denied &&= "until asked"');
    await tab.page.$$eval("header button", (all) =>
      all.find(({ textContent }) => textContent === "Save")?.click(),
    );
    await tab.page.waitForSelector(".saved:not(.behind)");
  },
  async "change the file"(walk) {
    await STEPS_BY_NAME.save?.(walk);
    const remark = `Remark ${++walk.count}`;
    await walk.told("had changed", async () => {
      const text = onDisk(walk.tab, walk.name).replace(/\n(# Remark .*\n)?/, `\n# ${remark}\n`);
      walk.tab.file(walk.name, text);
      await walk.tab.page.evaluate('dispatchEvent(new Event("focus"))');
    });
    await walk.note({ remark });
  },
  async "other tab"(walk) {
    const { name } = walk;
    [walk.tab, walk.otherTab] = [walk.otherTab, walk.tab];
    await walk.tab.page.bringToFront();
    if (!walk.shown.has(walk.tab)) {
      await walk.open(name);
    } else if (walk.name === name || (await walk.tab.page.$("dialog[open]"))) {
      await walk.tab.press("Go on here");
      await walk.tab.page.waitForSelector("dialog", { hidden: true });
    }
  },
};

/** Steps are dealt from it, so that each kind is taken. */
const DECK = [...Object.keys(STEPS_BY_NAME), "answer", "answer", "answer", "undo", "open"];

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`walk ${seed} loses no answer, and mixes no files`, () =>
    atThePage({ before: PICKERS }, async (first) => {
      for (const [name, text] of Object.entries(FILES)) {
        first.file(name, text);
      }
      const second = await first.inAnotherTab(ADDRESS);
      const walk = new Walk(seed, await connectDisk(second), await connectDisk(first));
      await walk.open("war.toml");
      const taken: string[] = [];
      try {
        const left = Array.from({ length: DEALS }, () => DECK).flat();
        while (left.length > 0) {
          const name = walk.pick(left);
          left.splice(left.indexOf(name), 1);
          taken.push(`${name} (${walk.name})`);
          await STEPS_BY_NAME[name]?.(walk);
          await walk.check();
        }
      } catch (cause) {
        throw new Error(`after ${taken.join(", ")}:\n${await walk.tab.text()}`, { cause });
      }
    }));
}
