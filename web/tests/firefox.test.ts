import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { SHORT_WAR } from "./campaigns";
import { asked, playUntil } from "./night";
import { atThePage } from "./organiser";

test("Firefox enters a night across a reload, and prints the command's kit", () =>
  atThePage({ browser: "firefox" }, async (organiser) => {
    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.goTo("Enter the night");
    const before = await playUntil(organiser, "Result");
    await organiser.page.reload();
    assert.deepEqual(await asked(organiser), before);
    await playUntil(organiser);
    organiser.file("war.toml", await organiser.download("Download the campaign's file"));
    assert.equal(JSON.parse(organiser.command("status", "war.toml", "--json")).turn, 2);
    await organiser.goTo("Print");
    const pdf = await organiser.download("Download the PDF");
    organiser.command("print", "war.toml", "-o", "kit.pdf");
    assert.ok(pdf.equals(readFileSync(organiser.file("kit.pdf"))));
  }));
