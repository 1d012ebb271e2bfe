// Puts the page, its worker and the engine into one file. From file://, nothing else can be loaded.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";

import { ENGINE, LICENCES, LOADER, PAGE, WEB } from "./paths";

const MOST_BYTES = 18e6;
/** WebKit's time to parse a block grows with the square of its length. */
const BLOCK_BYTES = 96 * 1024;

async function bundle(entry: string): Promise<{ script: string; style: string }> {
  const built = await build({
    root: WEB,
    configFile: false,
    logLevel: "warn",
    build: {
      write: false,
      target: ["chrome111", "firefox121", "safari16.4"],
      // A library's fonts are inlined, and its script is a classic one.
      lib: { entry: join(WEB, entry), formats: ["iife"], name: "warledger", cssFileName: "page" },
    },
  });
  const files = [built].flat().flatMap((result) => ("output" in result ? result.output : []));
  return {
    script: files.map((file) => (file.type === "chunk" ? file.code : "")).join(""),
    style: files.map((file) => (file.type === "asset" ? file.source : "")).join(""),
  };
}

/** Neither of these may stand inside a script element. */
function inlined(script: string): string {
  return script.replace(/<(\/script|!--)/gi, "\\x3c$1");
}

function engineBlocks(): string {
  const packed = gzipSync(readFileSync(ENGINE), { level: 9 });
  const blocks: string[] = [];
  for (let start = 0; start < packed.length; start += BLOCK_BYTES) {
    const text = packed.subarray(start, start + BLOCK_BYTES).toString("base64");
    blocks.push(`<script type="text/plain" class="engine">${text}</script>`);
  }
  return blocks.join("\n");
}

function policy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src blob: data:",
    "font-src data:",
    // A PDF that is opened in a tab of its own inherits this policy.
    "object-src blob:",
    "frame-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

const page = await bundle("page/main.tsx");
const worker = await bundle("page/engine/worker.ts");
const script = inlined(page.script);

const parts: Record<string, string> = {
  policy: policy(script),
  style: `<style>${page.style}</style>`,
  script: `<script>${script}</script>`,
  worker: `<script type="text/plain" id="worker" data-size="${statSync(ENGINE).size}">${inlined(readFileSync(LOADER, "utf8") + worker.script)}</script>`,
  engine: engineBlocks(),
  licences: `<script type="text/plain" id="licences">${gzipSync(readFileSync(LICENCES)).toString("base64")}</script>`,
};
const frame = readFileSync(join(WEB, "page/frame.html"), "utf8");
const html = frame.replace(/(?:<!-- )?@(\w+)@(?: -->)?/g, (_, name: string) => parts[name] ?? "");

mkdirSync(dirname(PAGE), { recursive: true });
writeFileSync(PAGE, html);
const bytes = Buffer.byteLength(html);
console.log(`${PAGE}: ${(bytes / 1e6).toFixed(1)} MB`);
if (bytes > MOST_BYTES) {
  throw new Error(`the page is over its limit of ${MOST_BYTES / 1e6} MB`);
}
