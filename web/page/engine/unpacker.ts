// The engine's blocks to its WebAssembly. It is packed with Brotli, which not every browser unpacks itself.

import { BrotliStreamResultCode, DecompressStream, initSync } from "brotli-dec-wasm/web";
import { unpacked } from "../bytes";
import { fromDenseText } from "./dense-text";

const PIECE_BYTES = 1 << 20;

export class Unpacker {
  private readonly stream = new DecompressStream();
  private filled = 0;

  /** One buffer of the right size is twice as quick as gathering the pieces. */
  private constructor(private readonly whole: Uint8Array<ArrayBuffer>) {}

  /** `decoder` is Brotli's own WebAssembly, gzipped, as base64. */
  static async start(decoder: string, size: number): Promise<Unpacker> {
    initSync({ module: await unpacked(decoder).arrayBuffer() });
    return new Unpacker(new Uint8Array(size));
  }

  add(block: string): void {
    let packed = fromDenseText(block);
    for (let hasMore = true; hasMore; ) {
      const result = this.stream.decompress(packed, PIECE_BYTES);
      const piece = result.buf;
      this.whole.set(piece, this.filled);
      this.filled += piece.length;
      packed = packed.subarray(result.input_offset);
      hasMore = result.code === BrotliStreamResultCode.NeedsMoreOutput;
      result.free();
    }
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.stream.free();
    if (this.filled < this.whole.length) {
      throw new Error("the page's file is cut short, so get a new copy of it");
    }
    return this.whole;
  }
}
