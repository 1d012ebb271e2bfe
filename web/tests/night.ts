// Fills in a night's papers, going by the words on them.

import assert from "node:assert/strict";
import type { Organiser } from "./organiser";

export interface Box {
  /** The heading of its paper. */
  form: string;
  prompt: string;
  kind: string;
  /** How much it is needed, if it has no answer yet. */
  open?: string;
  /** Its answer. */
  words?: string;
  /** The names of its buttons. */
  buttons: string[];
  /** Its place on the paper. */
  index: number;
}

/** Those of the paper in hand, once every answer has been taken. There are none when the night has ended. */
export async function boxes({ page }: Organiser): Promise<Box[]> {
  await page.waitForSelector(".form[aria-busy=false], .ended, .panel > .notice.error");
  return page.$$eval(".form .box", (all) =>
    all.map((box, index) => ({
      form: document.querySelector(".form h3")?.textContent ?? "",
      prompt: box.querySelector(".prompt")?.textContent ?? "",
      kind: box.getAttribute("data-kind") ?? "",
      open: box.getAttribute("data-open") ?? undefined,
      words: box.getAttribute("data-answer") ?? undefined,
      buttons: [...box.querySelectorAll("button")].map(
        (button) => button.getAttribute("aria-label") ?? button.textContent ?? "",
      ),
      index,
    })),
  );
}

/** The first open box of the paper in hand. */
export async function asked(organiser: Organiser): Promise<Box | undefined> {
  return (await boxes(organiser)).find(({ open }) => open);
}

/** The first whose prompt starts with these words. An open one comes before the rest. */
export async function box(organiser: Organiser, prompt: string): Promise<Box> {
  const fitting = (await boxes(organiser)).filter((one) => one.prompt.startsWith(prompt));
  const found = fitting.find(({ open }) => open) ?? fitting[0];
  return found ?? assert.fail(`there is no box "${prompt}":\n${await organiser.text()}`);
}

export function within({ index }: Box): string {
  return `.form > fieldset:nth-of-type(${index + 1})`;
}

async function press(organiser: Organiser, box: Box, words: string): Promise<void> {
  if (/^(Change|Choose): /.test(box.buttons[0] ?? "")) {
    await organiser.press(box.buttons[0] ?? "", within(box));
  }
  await organiser.press(words, within(box));
  await boxes(organiser);
}

async function type(organiser: Organiser, box: Box, text: string): Promise<void> {
  const { keyboard } = organiser.page;
  await organiser.page.$eval(`${within(box)} input`, (input) => {
    input.focus();
    input.select();
  });
  await (text ? keyboard.sendCharacter(text) : keyboard.press("Backspace"));
  await keyboard.press("Enter");
  await boxes(organiser);
}

/** Presses each of these buttons of a box in turn, or types into it. It fails if that is refused. */
export async function answer(
  organiser: Organiser,
  prompt: string,
  ...words: string[]
): Promise<void> {
  const { index } = await box(organiser, prompt);
  for (const word of words) {
    const now = (await boxes(organiser))[index] as Box;
    const isTyped = /text|number/.test(now.kind) && !now.buttons.includes(word);
    await (isTyped ? type : press)(organiser, now, word);
  }
  assert.equal(await organiser.page.$(".form .error"), null, await organiser.text(".panel"));
}

/** The headings of the papers that are one press away, but for the one in hand. */
export function papers({ page }: Organiser): Promise<string[]> {
  return page.$$eval(".papers button", (all) =>
    all.map((one) => one.getAttribute("aria-label")?.replace(/^\w+: /, "") ?? ""),
  );
}

async function turning(organiser: Organiser, act: () => Promise<void>): Promise<void> {
  const form = await organiser.page.waitForSelector(".form");
  await act();
  await organiser.page.waitForFunction((old) => !old?.isConnected, { polling: 20 }, form);
}

export function nextPaper(organiser: Organiser): Promise<void> {
  return turning(organiser, () =>
    organiser.page.$eval(".foot .button:last-child", (next) => (next as HTMLElement).click()),
  );
}

/** Looks through each part of the night for the paper whose heading has these words. */
export async function turnTo(organiser: Organiser, heading: string): Promise<void> {
  await boxes(organiser);
  const parts = await organiser.page.$$eval(".parts button:enabled", (all) =>
    all.map((one) => one.textContent ?? ""),
  );
  for (const part of [undefined, ...parts]) {
    if (part) {
      await turning(organiser, () => organiser.press(part, ".parts"));
    }
    if ((await organiser.text(".form h3")).includes(heading)) {
      return;
    }
    const row = (await papers(organiser)).findIndex((other) => other.includes(heading));
    if (row >= 0) {
      const rows = await organiser.page.$$(".papers button");
      return turning(organiser, async () => rows[row]?.evaluate((one) => one.click()));
    }
  }
  assert.fail(`there is no paper "${heading}":\n${await organiser.text()}`);
}

const USUAL: Record<string, string> = {
  Action: "No more",
  "That upsets what came after it. What now?": "Take out what no longer holds",
  "Is that all?": "Yes",
  "Store this correction?": "Yes",
};

function isDue({ open }: Box): boolean {
  return open === "required" || open === "expected";
}

/**
 * Answers the first box that needs it, or else goes on to the next paper. The dice are rolled, and
 * otherwise the first choice is taken. False if the night has ended.
 */
export async function answerAsUsual(organiser: Organiser): Promise<boolean> {
  const all = await boxes(organiser);
  const due = all.find(isDue);
  if (!due) {
    return all.length > 0 && nextPaper(organiser).then(() => true);
  }
  const { prompt, kind, buttons, index } = due;
  if (/^Choose: /.test(buttons[0] ?? "")) {
    await organiser.press(buttons[0] ?? "", within(due));
  } else if (kind === "text" || kind === "number") {
    await type(organiser, due, kind === "text" ? `Leader ${index}` : "1000");
  } else {
    const usual = [USUAL[prompt], "Roll it for me"].find(
      (words) => words && buttons.some((button) => button.startsWith(words)),
    );
    await press(organiser, due, usual ?? buttons[0] ?? "");
  }
  assert.equal(await organiser.page.$(".form .error"), null, await organiser.text(".panel"));
  return true;
}

/** Answers as usual until the next open box has a prompt that starts with `prompt`, or else to the night's end. */
export async function playUntil(organiser: Organiser, prompt?: string): Promise<Box | undefined> {
  const isWanted = (one: Box): boolean =>
    Boolean(prompt && one.open && one.prompt.startsWith(prompt));
  for (let count = 0; count < 400; count++) {
    const next = (await boxes(organiser)).find((one) => isDue(one) || isWanted(one));
    if (next && isWanted(next)) {
      return next;
    }
    if (!(await answerAsUsual(organiser))) {
      assert.equal(prompt, undefined, await organiser.text());
      return undefined;
    }
  }
  return assert.fail(`the night never ends: ${await organiser.text()}`);
}
