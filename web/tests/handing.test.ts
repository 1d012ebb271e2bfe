// Files that are handed to the page other than by opening them, and the licences that it hands out.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, SHORT_WAR } from "./campaigns";
import { printsTheSame, status } from "./command";
import { atThePage } from "./organiser";

test("a dropped campaign opens, and a list dropped on a player is imported", () =>
  atThePage({}, async (organiser) => {
    await organiser.sees("Start a campaign");
    await organiser.drop(organiser.file("dropped.toml", SHORT_WAR));
    await organiser.sees("Phase 1 is next");
    await organiser.goTo("Players");
    await organiser.press("Ann", ".panel");
    await organiser.sees("Import an army list");
    await organiser.drop(organiser.file("list.csv", "Name,Points\nGate Wardens,150\n"));
    await organiser.sees("1 unit, 150 points");
    await organiser.press("Import");
    await organiser.sees("Dismiss");
    const [ann] = (await status(organiser)).players;
    assert.equal(ann?.armies[0]?.units[0]?.name, "Gate Wardens");
  }));

test("a campaign that names templates asks for them, and prints with them", () =>
  atThePage({}, async (organiser) => {
    mkdirSync(organiser.file("own"));
    organiser.file("own/map.typ", "Our own map");
    await organiser.open(organiser.file("own.toml", `${SHORT_WAR}\n[print]\ntemplates = "own"\n`));
    await organiser.goTo("Print");
    await organiser.give("Choose the folder own", organiser.file("own"));
    await printsTheSame(organiser, "Kit");
  }));

test("a template that eats memory is stopped, and the page goes on", () =>
  atThePage({}, async (organiser) => {
    mkdirSync(organiser.file("own"));
    organiser.file("own/map.typ", '#let text = "war"\n#for _ in range(60) { text += text }');
    await organiser.open(organiser.file("own.toml", `${SHORT_WAR}\n[print]\ntemplates = "own"\n`));
    await organiser.goTo("Print");
    await organiser.give("Choose the folder own", organiser.file("own"));
    await organiser.sees("your templates were stopped");
    await organiser.goTo("Campaign");
    await organiser.page.waitForSelector(".chart[aria-busy=false]");
  }));

test("the page hands out its own licence, and those of its fonts", () =>
  atThePage({}, async (organiser) => {
    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.goTo("File");
    const licences = (await organiser.download("The licences")).toString();
    for (const path of ["LICENSE", "fonts/OFL.txt", "fonts/OFL-Cinzel.txt"]) {
      assert.ok(licences.includes(readFileSync(inProject(path), "utf8").trim()), path);
    }
  }));
