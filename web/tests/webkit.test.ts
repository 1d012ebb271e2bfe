import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { SHORT_WAR } from "./campaigns";
import { ADDRESS, COMMAND } from "./organiser";
import { inWebKit } from "./webkit";

const SEES = "return document.body.innerText.toLowerCase().includes(arguments[0].toLowerCase())";
const PRESS = `
  const isIt = (one) => !one.disabled && one.textContent.trim().startsWith(arguments[0]);
  const control = [...document.querySelectorAll("button, a[href]")].find(isIt);
  control?.click();
  return Boolean(control);`;
const OPEN = `
  const input = document.querySelector("input[type=file]");
  const carried = new DataTransfer();
  carried.items.add(new File([arguments[0]], "war.toml"));
  if (input) input.files = carried.files;
  return input?.dispatchEvent(new Event("change", { bubbles: true }));`;
/** WebDriver cannot fetch a download, so the PDF is read as the page hands it over. */
const CATCH_PDF = `
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    if (blob.type === "application/pdf") {
      const reader = new FileReader();
      reader.onload = () => { window.pdf = reader.result.split(",")[1]; };
      reader.readAsDataURL(blob);
    }
    return create(blob);
  };
  addEventListener("click", (event) => event.target.download && event.preventDefault());
  return true;`;

function commandsKit(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "warledger-"));
  writeFileSync(join(folder, "war.toml"), SHORT_WAR);
  execFileSync(COMMAND, ["print", "war.toml", "-o", "kit.pdf"], { cwd: folder });
  const kit = readFileSync(join(folder, "kit.pdf"));
  rmSync(folder, { recursive: true });
  return kit;
}

test("WebKit opens a campaign, keeps it across a reload, and prints the command's kit", () =>
  inWebKit(async ({ send, until }) => {
    await send("url", { url: ADDRESS });
    await until(OPEN, SHORT_WAR);
    await until('return Boolean(document.querySelector("[aria-label=Standings]"))');
    await send("refresh");
    await until(SEES, "The Short War");
    await until(PRESS, "Enter the night");
    await until('return Boolean(document.querySelector("main fieldset"))');
    await until(CATCH_PDF);
    await until(PRESS, "Print");
    await until('return Boolean(document.querySelector(".pages img"))');
    await until(PRESS, "Download the PDF");
    const pdf = Buffer.from(String(await until("return window.pdf")), "base64");
    assert.ok(pdf.equals(commandsKit()));
  }));
