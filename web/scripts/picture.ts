// Remakes the manual's picture of the page, from the built file. It needs Chromium and pngquant.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inProject } from "../tests/campaigns";
import { connectDisk, openWithHandle, PICKERS } from "../tests/handles";
import { playUntil } from "../tests/night";
import { atThePage } from "../tests/organiser";

await atThePage({ before: PICKERS }, async (organiser) => {
  await connectDisk(organiser);
  organiser.file("cinder.toml", readFileSync(inProject("campaigns/conquest.toml")));
  await openWithHandle(organiser, "cinder.toml");
  await organiser.goTo("Enter the night");
  await playUntil(organiser, "World I claim");
  await organiser.sees("Saved to cinder.toml");
  await organiser.page.waitForSelector(".chart[aria-busy=false]");
  const shot = organiser.file("page.png", await organiser.page.screenshot());
  const picture = inProject("docs/pictures/page.png");
  execFileSync("pngquant", ["--force", "--strip", "--nofs", "--output", picture, "256", shot]);
});
