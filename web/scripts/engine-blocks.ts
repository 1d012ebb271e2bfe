// The engine as text that the page can hold. page/engine/unpacker.ts undoes this.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { DENSE_UNIT, toDenseText } from "../page/engine/dense-text";
import { ENGINE } from "./paths";

/** For work on the page: packing takes a second, not minutes, and the file is larger. */
export const IS_QUICK = process.env.WARLEDGER_PACKING === "quick";
/** WebKit's time to parse a block grows with the square of its length. */
const BLOCK_BYTES = DENSE_UNIT * 14 * 1024;

function pack(engine: Buffer, quality: number): Buffer {
  return brotliCompressSync(engine, {
    params: {
      [constants.BROTLI_PARAM_QUALITY]: quality,
      [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
    },
  });
}

/** The result is kept beside the engine, after that engine's hash, since it takes minutes. */
function packTightly(engine: Buffer): Buffer {
  const path = `${ENGINE}.packed`;
  const hash = createHash("sha256").update(engine).digest();
  if (!existsSync(path) || !hash.equals(readFileSync(path).subarray(0, hash.length))) {
    writeFileSync(path, Buffer.concat([hash, pack(engine, constants.BROTLI_MAX_QUALITY)]));
  }
  return readFileSync(path).subarray(hash.length);
}

export function engineBlocks(): string {
  const engine = readFileSync(ENGINE);
  const packed = IS_QUICK ? pack(engine, 2) : packTightly(engine);
  const blocks: string[] = [];
  for (let start = 0; start < packed.length; start += BLOCK_BYTES) {
    const text = toDenseText(packed.subarray(start, start + BLOCK_BYTES));
    blocks.push(`<script type="text/plain" class="engine">${text}</script>`);
  }
  return blocks.join("\n");
}
