// Answers a night's questions as they come.

import assert from "node:assert/strict";
import type { Organiser } from "./organiser";

const BOX = ".question fieldset";

export interface Asked {
  heading: string;
  prompt: string;
  kind: string;
  /** The words of every button. */
  buttons: string[];
}

/** Nothing once the night has ended. */
export async function asked({ page }: Organiser): Promise<Asked | undefined> {
  await page.waitForSelector(`${BOX}, .ended, .notice.error`);
  return page.evaluate((selector) => {
    const box = document.querySelector<HTMLElement>(selector);
    const words = (element?: Element | null): string => element?.textContent ?? "";
    return box
      ? {
          heading: words(document.querySelector(".question h3")),
          prompt: words(box.querySelector(".prompt")),
          kind: box.dataset.kind ?? "",
          buttons: [...box.querySelectorAll("button")].map(words),
        }
      : undefined;
  }, BOX);
}

/** Does `act`, and waits for the question that follows. */
export async function answering(organiser: Organiser, act: () => Promise<void>): Promise<void> {
  const box = await organiser.page.waitForSelector(BOX);
  await act();
  const isOver = (old: Element | null): boolean =>
    !old?.isConnected || old.querySelector(".error") !== null;
  await organiser.page.waitForFunction(isOver, { polling: 20 }, box);
  assert.equal(await box?.evaluate((old) => old.isConnected && old.textContent), false);
}

export function answer(organiser: Organiser, words: string): Promise<void> {
  return answering(organiser, () => organiser.press(words, BOX));
}

const USUAL: Record<string, string> = {
  Action: "No more",
  "Replace or upgrade": "Nothing",
  "Roll-off": "Not recorded",
  "Is that all?": "Yes",
};

/** The dice are rolled, nothing is ticked, and otherwise the first choice is taken. */
export async function answerAsUsual(organiser: Organiser, question: Asked): Promise<void> {
  const { prompt, kind, buttons } = question;
  const usual = [USUAL[prompt], "Roll it for me", "None of them", "Nothing is ticked"];
  const words = usual.find((one) => one && buttons.some((button) => button.startsWith(one)));
  if (words) {
    await answer(organiser, words);
  } else if (kind === "text" || kind === "number") {
    await organiser.fill(prompt, kind === "text" ? `Leader ${question.heading.charAt(0)}` : "1000");
    await answer(organiser, "Next");
  } else {
    await answer(organiser, buttons[0] ?? "");
  }
}

/** Answers as usual until a question's prompt starts with `prompt`, or else to the night's end. */
export async function playUntil(organiser: Organiser, prompt?: string): Promise<Asked | undefined> {
  for (let count = 0; count < 400; count++) {
    const question = await asked(organiser);
    if (!question || (prompt && question.prompt.startsWith(prompt))) {
      assert.equal(Boolean(question), Boolean(prompt), await organiser.text());
      return question;
    }
    await answerAsUsual(organiser, question);
  }
  return assert.fail(`the night never ends: ${await organiser.text()}`);
}
