// Files that are old, wrong or hostile.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject, SHORT_WAR } from "./campaigns";
import { atThePage } from "./organiser";

test("the frozen campaigns, and one from Notepad, are saved as they were opened", () =>
  atThePage({}, async (organiser) => {
    const notepad = organiser.file("notepad.toml", `\ufeff${SHORT_WAR.replaceAll("\n", "\r\n")}`);
    const frozen = ["conquest", "stellar"].map((name) =>
      inProject(`tests/frozen/format-1/${name}.toml`),
    );
    for (const path of [...frozen, notepad]) {
      await organiser.open(path);
      await organiser.page.waitForSelector("[aria-label=Standings]");
      assert.deepEqual(await organiser.download("Download", "header"), readFileSync(path));
    }
  }));

test("a wrong, damaged or oversized file is refused with its cause", () =>
  atThePage({}, async (organiser) => {
    const files: [string, string | Uint8Array, string][] = [
      ["kit.pdf", "%PDF-1.7\n", "kit.pdf is not plain text"],
      [
        "list.txt",
        readFileSync(inProject("tests/lists/app.txt")),
        "list.txt is not a campaign file",
      ],
      ["empty.toml", "", "empty.toml is not a campaign file"],
      ["damaged.toml", `${SHORT_WAR}\0\0\0\0`, "damaged.toml is not plain text"],
      ["huge.toml", `${SHORT_WAR}${"#".repeat(17 << 20)}`, "larger than the limit of 16 MB"],
      ["film.toml", new Uint8Array(70e6), "film.toml is 70 MB"],
    ];
    for (const [name, content, cause] of files) {
      await organiser.open(organiser.file(name, content));
      await organiser.sees(cause);
    }
    assert.doesNotMatch(await organiser.text(), /Continue/);
  }));

test("a file with an error opens at its text, where it can be mended", () =>
  atThePage({}, async (organiser) => {
    const broken = SHORT_WAR.replace('home = "C4"', 'home = "Anvel"');
    await organiser.open(organiser.file("war.toml", broken));
    await organiser.sees("Anvel");
    await organiser.sees("Show line 21 of the file");
    assert.equal(
      await organiser.page.$eval("mark.error", (mark) => mark.style.getPropertyValue("--line")),
      "21",
    );
    await organiser.fill("The campaign's text", SHORT_WAR);
    await organiser.press("See the campaign");
    await organiser.sees("Phase 1 is next");
    assert.equal(await organiser.saved(), SHORT_WAR);
  }));

test("a campaign that names a rule pack asks for it", () =>
  atThePage({}, async (organiser) => {
    organiser.command("eject", "own");
    const pack = readFileSync(organiser.file("own/rules/conquest.toml"), "utf8");
    await organiser.open(
      organiser.file("war.toml", SHORT_WAR.replace('"conquest"', '"ours.toml"')),
    );
    await organiser.give(
      "Choose the file ours.toml",
      organiser.file("ours.toml", pack.replace('turn_name = "phase"', 'turn_name = "moon"')),
    );
    await organiser.press("See the campaign");
    await organiser.sees("Moon 1 is next");
  }));

test("a name full of HTML is text on every screen, and nothing may connect", () =>
  atThePage({}, async (organiser) => {
    const name = "<img src=x onerror=alert(1)></script><b>";
    const text = SHORT_WAR.replace("The Short War", name)
      .replace("Anvil", `${name}2`)
      .replace("Ann", `${name}3`);
    await organiser.open(organiser.file("war.toml", text));
    await organiser.sees(`${name}3`);
    for (const screen of ["Players", "Map", "Rules", "Story", "Enter the night", "Campaign"]) {
      await organiser.goTo(screen);
      await organiser.page.waitForSelector(".chart[aria-busy=false]");
      assert.equal(await organiser.page.$("img[src=x]"), null);
    }
    assert.equal(await organiser.page.$eval("h1", (heading) => heading.textContent), name);
    // It needs no network, so only the policy can refuse it.
    const fetched = await organiser.page.evaluate(() =>
      fetch("data:,").then(
        () => "allowed",
        () => "refused",
      ),
    );
    assert.equal(fetched, "refused");
  }));
