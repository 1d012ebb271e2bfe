// Asks the engine for its types, and for what the page shows before the engine has loaded.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { compile } from "json-schema-to-typescript";
import { ENGINE, LOADER, WEB } from "./paths";

interface Loader {
  (source: { module_or_path: Uint8Array }): Promise<unknown>;
  Engine: new () => { call(request: string): string };
  schema(): string;
}

const loader: Loader = runInThisContext(`${readFileSync(LOADER, "utf8")}; wasm_bindgen`);
await loader({ module_or_path: readFileSync(ENGINE) });
const engine = new loader.Engine();

function call(name: string, request: unknown): string {
  const reply: { Ok?: unknown } = JSON.parse(engine.call(JSON.stringify([name, request])));
  if (!reply.Ok) {
    throw new Error(JSON.stringify(reply));
  }
  return JSON.stringify(reply.Ok);
}

const types = await compile(JSON.parse(loader.schema()), "Calls", {
  additionalProperties: false,
  bannerComment: "// Generated from the Rust types by scripts/generate.ts.",
});
const name = "conquest.toml";
const text = readFileSync(join(WEB, "../campaigns", name), "utf8");
const constants = `import type { Catalogue, MapPicture } from "./engine";
export const CATALOGUE: Catalogue = ${call("catalogue", null)};
export const FIRST_CHART: MapPicture = ${call("chart", { file: { name, text, beside: {} } })};
`;

mkdirSync(join(WEB, "generated"), { recursive: true });
writeFileSync(join(WEB, "generated/engine.ts"), types);
writeFileSync(join(WEB, "generated/constants.ts"), constants);
