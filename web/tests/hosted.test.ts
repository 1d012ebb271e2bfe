// The folder for a static host: it installs, works with no network, and takes an update in mid-night.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { test } from "node:test";
import { SITE } from "../scripts/paths";
import { SHORT_WAR } from "./campaigns";
import { status } from "./command";
import { asked, playUntil } from "./night";
import { atThePage, type Organiser } from "./organiser";

/** As on GitHub Pages, the site is not at the root. */
const FOLDER = "/warledger/";
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

class Host {
  readonly files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  readonly server = createServer((request, response) => {
    const name = request.url?.replace(FOLDER, "") || "index.html";
    const file = this.files.get(name);
    response.writeHead(file ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(file);
  });

  async start(): Promise<string> {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${FOLDER}`;
  }

  cutNetwork(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Makes one file that of a new version. */
  release(name: string, oldVersion: string): void {
    this.files.set(name, Buffer.from(String(this.files.get(name)).replace(oldVersion, "newer")));
  }
}

function version({ page }: Organiser): Promise<string> {
  return page.$eval("meta[name=version]", (meta) => (meta as HTMLMetaElement).content);
}

/** Looks for a new version, and gives the state in which its service worker ends. */
function update({ page }: Organiser): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return String(worker?.state);
  });
}

async function atTheSite(work: (organiser: Organiser, host: Host) => Promise<void>): Promise<void> {
  const host = new Host();
  try {
    await atThePage({ site: await host.start() }, async (organiser) => {
      assert.equal(await update(organiser), "activated");
      await work(organiser, host);
    });
  } finally {
    host.cutNetwork();
  }
}

test("the hosted page can be installed, and then opens and prints with no network", () =>
  atTheSite(async (organiser, host) => {
    const browser = await organiser.page.createCDPSession();
    assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
    assert.deepEqual((await browser.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    host.cutNetwork();
    await organiser.page.goto(new URL("index.html?from=chat", organiser.page.url()).href);
    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.goTo("Print");
    assert.equal((await organiser.download("Download the PDF")).toString("latin1", 0, 4), "%PDF");
  }));

test("an update in the middle of a night disturbs nothing, and shows at the next opening", () =>
  atTheSite(async (organiser, host) => {
    const old = await version(organiser);
    await organiser.open(organiser.file("war.toml", SHORT_WAR));
    await organiser.goTo("Enter the night");
    const reached = await playUntil(organiser, "Result");

    host.release("service-worker.js", old);
    assert.equal(await update(organiser), "redundant", "half a release was taken");
    host.release("index.html", old);
    assert.equal(await update(organiser), "activated");
    assert.equal(await version(organiser), old);
    assert.deepEqual(await asked(organiser), reached);

    host.cutNetwork();
    await organiser.page.reload();
    assert.equal(await version(organiser), "newer");
    assert.equal((await organiser.page.evaluate(() => caches.keys())).length, 1);
    assert.deepEqual(await asked(organiser), reached);
    await playUntil(organiser);
    assert.equal((await status(organiser)).turn, 2);
  }));
