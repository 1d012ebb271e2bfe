// A screen on a phone and a laptop: it fits, and has no serious fault of accessibility.
// With SHOTS set to a folder, it leaves a picture of each there.

import assert from "node:assert/strict";
import { join } from "node:path";
import axe from "axe-core";
import type { Organiser } from "./organiser";

export async function inspect({ page }: Organiser, name: string): Promise<void> {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true], .working"));
  await page.evaluate(axe.source);
  for (const [width, height] of [
    [360, 740],
    [1360, 900],
  ] as const) {
    await page.setViewport({ width, height });
    if (process.env.SHOTS) {
      await page.screenshot({ path: `${join(process.env.SHOTS, `${name}-${width}`)}.png` });
    }
    const { violations } = (await page.evaluate("axe.run({ preload: false })")) as axe.AxeResults;
    const serious = violations.filter(
      ({ impact }) => impact === "serious" || impact === "critical",
    );
    const faults = serious.map(
      ({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`,
    );
    assert.deepEqual(faults, [], `${name} at ${width}`);
    const tooWide = await page.$$eval("html, .panel, dialog", (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName),
    );
    assert.deepEqual(tooWide, [], `${name} at ${width}`);
  }
}
