// Puts the page, its worker and the engine into one file. From file://, nothing else can be loaded.
// The folder for a host has the same file, with a manifest and a service worker beside it.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { bundle } from "./bundle";
import { engineBlocks, IS_QUICK } from "./engine-blocks";
import { BROTLI_DECODER, ENGINE, LICENCES, LOADER, PAGE, SITE, WEB } from "./paths";

const MOST_BYTES = 12.5e6;
const HOSTED_FILES = ["manifest.json", "icon-192.png", "icon-512.png"];

/** Neither of these may stand inside a script element. */
function inlined(script: string): string {
  return script.replace(/<(\/script|!--)/gi, "\\x3c$1");
}

function gzipped(path: string): string {
  return gzipSync(readFileSync(path), { level: 9 }).toString("base64");
}

function policy(scripts: string[], isHosted: boolean): string {
  const hashes = scripts.map(
    (script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`,
  );
  const host = isHosted ? " 'self'" : "";
  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    `worker-src blob:${host}`,
    "style-src 'unsafe-inline'",
    `img-src blob: data:${host}`,
    "font-src data:",
    // A PDF that is opened in a tab of its own inherits this policy.
    "object-src blob:",
    "frame-src blob:",
    "base-uri 'none'",
    "form-action 'none'",
    ...(isHosted ? ["manifest-src 'self'"] : []),
  ].join("; ");
}

function fillFrame(parts: Record<string, string>): string {
  const frame = readFileSync(join(WEB, "page/frame.html"), "utf8");
  return frame.replace(/(?:<!-- )?@(\w+)@(?: -->)?/g, (_, name: string) => parts[name] ?? "");
}

async function writeSite(parts: Record<string, string>, script: string): Promise<void> {
  const register = inlined((await bundle("page/hosted/register.ts")).script);
  const serviceWorker = (await bundle("page/hosted/service-worker.ts")).script;
  const hash = createHash("sha256").update(fillFrame(parts)).update(register);
  for (const name of HOSTED_FILES) {
    copyFileSync(join(WEB, "page/hosted", name), join(SITE, name));
    hash.update(readFileSync(join(SITE, name)));
  }
  const version = hash.update(serviceWorker).digest("hex").slice(0, 16);
  const hosting = [
    `<meta name="version" content="${version}">`,
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
    `<script>${register}</script>`,
  ].join("\n");
  const index = fillFrame({ ...parts, hosting, policy: policy([script, register], true) });
  writeFileSync(join(SITE, "index.html"), index);
  const files = JSON.stringify(["./", ...HOSTED_FILES]);
  const constants = `const VERSION = "${version}";\nconst FILES = ${files};\n`;
  writeFileSync(join(SITE, "service-worker.js"), constants + serviceWorker);
}

const page = await bundle("page/main.tsx");
const worker = await bundle("page/engine/worker.ts");
const script = inlined(page.script);
const workerData = `data-size="${statSync(ENGINE).size}" data-decoder="${gzipped(BROTLI_DECODER)}"`;

const parts: Record<string, string> = {
  policy: policy([script], false),
  style: `<style>${page.style}</style>`,
  script: `<script>${script}</script>`,
  worker: `<script type="text/plain" id="worker" ${workerData}>${inlined(readFileSync(LOADER, "utf8") + worker.script)}</script>`,
  engine: engineBlocks(),
  licences: `<script type="text/plain" id="licences">${gzipped(LICENCES)}</script>`,
};

mkdirSync(SITE, { recursive: true });
writeFileSync(PAGE, fillFrame(parts));
await writeSite(parts, script);

const bytes = statSync(PAGE).size;
console.log(`${PAGE}: ${(bytes / 1e6).toFixed(2)} MB`);
if (bytes > MOST_BYTES && !IS_QUICK) {
  throw new Error(`the page is over its limit of ${MOST_BYTES / 1e6} MB`);
}
