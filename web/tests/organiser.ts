// Someone at the built page, opened from its file with the network off. They go by the words on it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer, { type Browser, type ElementHandle, type Page } from "puppeteer-core";
import { PAGE, ROOT } from "../scripts/paths";

export const ADDRESS = pathToFileURL(PAGE).href;
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 180_000);
export const COMMAND = process.env.WARLEDGER ?? join(ROOT, "target/debug/warledger");
const CONTROLS = "button, a[href], label.button, summary";

function program(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return (
    process.env[variable] ??
    paths.find(existsSync) ??
    assert.fail(`install ${names[0]}, or set ${variable}`)
  );
}

function launch(name: "chrome" | "firefox", downloads: string): Promise<Browser> {
  const shared = {
    timeout: PATIENCE_MS,
    protocolTimeout: 2 * PATIENCE_MS,
    defaultViewport: { width: 1360, height: 900 },
  };
  if (name === "firefox") {
    const extraPrefsFirefox = {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "pdfjs.disabled": true,
    };
    const executablePath = program("FIREFOX", "firefox-esr", "firefox");
    return puppeteer.launch({ ...shared, browser: name, executablePath, extraPrefsFirefox });
  }
  return puppeteer.launch({
    ...shared,
    executablePath: program("CHROMIUM", "chromium"),
    // Its sandbox cannot start for root.
    args: ["--disable-gpu", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
}

export interface Options {
  browser?: "chrome" | "firefox";
  /** Runs in every tab before the page does. */
  before?: string;
  /** Where a test serves the hosted page, which is then opened in place of the file. */
  site?: string;
}

/** No test can work the system's file picker, so the page is to download, as it does in Firefox. */
const NO_PICKERS = "delete window.showSaveFilePicker; delete window.showOpenFilePicker;";

/**
 * The same maps and dice in every run, and others with `WARLEDGER_FIRST_SEED`. A seed is one number,
 * and an id, which is left to chance, is two.
 */
const SEEDED = `{
  const random = crypto.getRandomValues.bind(crypto);
  let seed = ${Number(process.env.WARLEDGER_FIRST_SEED ?? 0)};
  crypto.getRandomValues = (array) => (array.length === 1 ? array.fill(++seed) : random(array));
}`;

/** A browser of its own, and an empty folder. It fails if the page throws, or asks for the network. */
export async function atThePage(
  options: Options,
  work: (organiser: Organiser) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "warledger-"));
  const downloads = mkdtempSync(join(folder, "downloads-"));
  const browser = await launch(options.browser ?? "chrome", downloads);
  const desk = { ...options, running: browser, folder, downloads, faults: [] };
  try {
    await work(await Organiser.inNewTab(desk));
    assert.deepEqual(desk.faults, []);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}

interface Desk extends Options {
  running: Browser;
  folder: string;
  downloads: string;
  faults: string[];
}

export class Organiser {
  warningsOnLeaving = 0;

  private constructor(
    readonly page: Page,
    private readonly desk: Desk,
  ) {}

  static async inNewTab(desk: Desk, address = desk.site ?? ADDRESS): Promise<Organiser> {
    const page = await desk.running.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => desk.faults.push(String(error)));
    const organiser = new Organiser(page, desk);
    page.on("dialog", (dialog) => {
      organiser.warningsOnLeaving++;
      dialog.accept().catch(() => undefined);
    });
    // The page goes by the clock to choose between A4 and Letter.
    await page.emulateTimezone("Europe/London").catch(() => undefined);
    if (desk.browser !== "firefox" && !desk.site) {
      await page.setOfflineMode(true);
      page.on(
        "request",
        (request) => /^(file|blob|data):/.test(request.url()) || desk.faults.push(request.url()),
      );
    }
    // tsx wraps the functions that are sent to the page in a call to `__name`.
    await page.evaluateOnNewDocument(
      `window.__name = (named) => named; ${NO_PICKERS} ${SEEDED} ${desk.before ?? ""}`,
    );
    await page.goto(address);
    return organiser;
  }

  inAnotherTab(address = this.page.url()): Promise<Organiser> {
    return Organiser.inNewTab(this.desk, address);
  }

  /** The path of a file in the folder, which is written if `content` is given. */
  file(name: string, content?: string | Uint8Array): string {
    const path = join(this.desk.folder, name);
    if (content !== undefined) {
      writeFileSync(path, content);
    }
    return path;
  }

  /** Runs the command in the folder. */
  command(...words: string[]): string {
    return execFileSync(COMMAND, words, { cwd: this.desk.folder, encoding: "utf8", stdio: "pipe" });
  }

  text(selector = "body"): Promise<string> {
    return this.page.$eval(selector, (element) => (element as HTMLElement).innerText);
  }

  private async failing(what: string, cause: unknown): Promise<never> {
    throw new Error(
      `${what}. The page says:\n${await this.text()}\n${this.desk.faults.join("\n")}`,
      { cause },
    );
  }

  async sees(words: string): Promise<void> {
    await this.page
      .waitForFunction(
        (wanted) => document.body.innerText.toLowerCase().includes(wanted),
        { polling: 50 },
        words.toLowerCase(),
      )
      .catch((cause) => this.failing(`"${words}" never appeared`, cause));
  }

  /** The enabled control whose name is, or else starts with, these words. A dialog hides the rest. */
  private async control(words: string, selector: string): Promise<ElementHandle<HTMLInputElement>> {
    const find = (wanted: string, among: string): Element | undefined => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const nameOf = (one: HTMLInputElement): string =>
        (one.getAttribute("aria-label") ?? (one.labels?.[0] ?? one).textContent ?? "").trim();
      const all = [...scope.querySelectorAll<HTMLInputElement>(among)].filter(
        (one) => !one.disabled && one.checkVisibility(),
      );
      return (
        all.find((one) => nameOf(one) === wanted) ??
        all.find((one) => nameOf(one).startsWith(wanted))
      );
    };
    const found = await this.page
      .waitForFunction(find, { polling: 50 }, words, selector)
      .catch((cause) => this.failing(`there is no control "${words}"`, cause));
    return found as ElementHandle<HTMLInputElement>;
  }

  async press(words: string, within = ""): Promise<void> {
    const control = await this.control(words, `${within} :is(${CONTROLS}, input[type=checkbox])`);
    await control.evaluate((one) => one.click());
  }

  /** Presses Tab until it reaches the control whose words start with these. */
  async tabTo(words: string, selector = "*"): Promise<void> {
    await this.sees(words);
    const isReached = (wanted: string, among: string): boolean | undefined => {
      const one = document.querySelector<HTMLInputElement>(`${among}:focus`);
      return (one?.labels?.[0] ?? one)?.textContent?.startsWith(wanted);
    };
    for (let presses = 0; presses < 40; presses++) {
      await this.page.keyboard.press("Tab");
      if (await this.page.evaluate(isReached, words, selector)) {
        return;
      }
    }
    await this.failing(`Tab never reaches "${words}"`, undefined);
  }

  async goTo(screen: string): Promise<void> {
    await this.press(screen, "nav");
    await this.control(screen, "[aria-current]");
  }

  async fill(label: string, text: string): Promise<void> {
    const box = await this.control(label, "input[type=text], textarea");
    await box.focus();
    await box.evaluate((one) => one.select());
    await (text ? this.page.keyboard.sendCharacter(text) : this.page.keyboard.press("Backspace"));
  }

  async choose(label: string, words: string): Promise<void> {
    const list = await this.control(label, "select");
    const value = await list.$$eval(
      "option",
      (all, wanted) => all.find((one) => one.text.startsWith(wanted))?.value,
      words,
    );
    await list.select(value ?? assert.fail(`${label} has no "${words}"`));
  }

  async pickOnMap(selector: string): Promise<void> {
    await this.page.locator(`.hit.open${selector}`).click();
  }

  async give(label: string, ...paths: string[]): Promise<void> {
    await (await this.control(label, "input[type=file]")).uploadFile(...paths);
  }

  /** Drags a file from the desktop onto the page. Only Chromium can be made to. */
  async drop(path: string): Promise<void> {
    const browser = await this.page.createCDPSession();
    const data = { items: [], files: [path], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await browser.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
    }
  }

  async open(path: string): Promise<void> {
    await this.press("Start screen");
    await this.give("Open a campaign file", path);
  }

  /** Presses a button, and gives the one file that comes of it. */
  async download(words: string, within = ""): Promise<Buffer> {
    const { downloads } = this.desk;
    await this.press(words, within);
    for (let waited = 0; waited < PATIENCE_MS; waited += 100) {
      const paths = readdirSync(downloads).map((name) => join(downloads, name));
      const [path] = paths;
      // Firefox begins with an empty file of another name, which may be gone at any moment.
      const size = path && statSync(path, { throwIfNoEntry: false })?.size;
      if (path && size && paths.length === 1 && /\.(toml|pdf|png|txt)$/.test(path)) {
        const bytes = readFileSync(path);
        rmSync(path);
        return bytes;
      }
      await pause(100);
    }
    return this.failing(`"${words}" downloaded nothing`, undefined);
  }

  async saved(): Promise<string> {
    return (await this.download("Download", "header")).toString();
  }
}
