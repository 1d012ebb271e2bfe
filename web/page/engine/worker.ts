// The engine's thread. It is bundled after wasm-bindgen's loader, which defines `wasm_bindgen`.

import { fromBase64 } from "../bytes";
import type { FromWorker, ToWorker } from "./messages";

interface Engine {
  call(request: string): string;
}

declare const wasm_bindgen: {
  (source: { module_or_path: BufferSource }): Promise<unknown>;
  Engine: new () => Engine;
};

function reply(message: FromWorker): void {
  postMessage(message);
}

const unpacker = new DecompressionStream("gzip");
const packed = unpacker.writable.getWriter();

/** Into one buffer of the right size, which is twice as quick as gathering the pieces. */
async function unpacked(size: number): Promise<Uint8Array<ArrayBuffer>> {
  const whole = new Uint8Array(size);
  const pieces = unpacker.readable.getReader();
  let filled = 0;
  for (let piece = await pieces.read(); !piece.done; piece = await pieces.read()) {
    whole.set(piece.value, filled);
    filled += piece.value.length;
  }
  return whole;
}

let engine: Engine | undefined;

async function receive(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "start":
      await wasm_bindgen({ module_or_path: await unpacked(message.size) });
      engine = new wasm_bindgen.Engine();
      reply({ kind: "ready" });
      break;
    case "block":
      await packed.write(fromBase64(message.text));
      break;
    case "end":
      await packed.close();
      break;
    case "call":
      if (engine) {
        reply({ kind: "reply", reply: engine.call(message.request) });
      }
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  receive(data).catch((error) => reply({ kind: "crashed", cause: String(error) }));
});
