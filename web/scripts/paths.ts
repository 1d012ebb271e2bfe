import { join } from "node:path";

export const WEB = join(import.meta.dirname, "..");
export const ROOT = join(WEB, "..");
/** What wasm-bindgen wrote. */
export const LOADER = join(ROOT, "target/web/engine/engine.js");
export const ENGINE = join(ROOT, "target/web/engine/engine_bg.wasm");
export const PAGE = join(ROOT, "target/dist/warledger.html");
/** The page for a static host. */
export const SITE = join(ROOT, "target/dist/site");
export const BROTLI_DECODER = join(WEB, "node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm");
export const LICENCES = join(ROOT, "target/web/licences.txt");
