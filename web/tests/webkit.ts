// WebKitGTK, which has Safari's engine. Puppeteer cannot drive it, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE_MS } from "./organiser";

export interface WebKit {
  send(command: string, body?: object): Promise<unknown>;
  /** Runs the body of a function in the page until it gives something. */
  until(script: string, ...args: unknown[]): Promise<unknown>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function post(url: string, body: object): Promise<unknown> {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

async function eventually<T>(attempt: () => Promise<T>): Promise<T | undefined> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await pause(100)) {
    const found = await attempt();
    if (found) {
      return found;
    }
  }
  return undefined;
}

export async function inWebKit(work: (browser: WebKit) => Promise<void>): Promise<void> {
  const port = await freePort();
  // A process group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  try {
    const root = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${root}/status`).catch(() => undefined));
    const session = (await post(`${root}/session`, { capabilities: {} })) as { sessionId: string };
    const send: WebKit["send"] = (command, body = {}) =>
      post(`${root}/session/${session.sessionId}/${command}`, body);
    const run = (script: string, args: unknown[] = []): Promise<unknown> =>
      send("execute/sync", { script, args });
    await work({
      send,
      until: async (script, ...args) =>
        (await eventually(() => run(script, args))) ??
        assert.fail(
          `${script} ${args}\nThe page says: ${await run("return document.body.innerText")}`,
        ),
    });
  } finally {
    process.kill(-Number(driver.pid));
  }
}
