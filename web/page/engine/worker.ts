// The engine's thread. It is bundled after wasm-bindgen's loader, which defines `wasm_bindgen`.

import type { FromWorker, ToWorker } from "./messages";
import { Unpacker } from "./unpacker";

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

let unpacker: Unpacker | undefined;
let engine: Engine | undefined;

async function receive(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "start":
      unpacker = await Unpacker.start(message.decoder, message.size);
      break;
    case "block":
      unpacker?.add(message.text);
      break;
    case "end":
      if (unpacker) {
        await wasm_bindgen({ module_or_path: unpacker.finish() });
        unpacker = undefined;
        engine = new wasm_bindgen.Engine();
        reply({ kind: "ready" });
      }
      break;
    case "call":
      if (engine) {
        reply({ kind: "reply", reply: engine.call(message.request) });
      }
  }
}

/** Each message waits for the one before it, and none is heeded after a crash. */
let received = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  received = received
    .then(() => receive(data))
    .catch((error) => {
      reply({ kind: "crashed", cause: String(error) });
      return new Promise<void>(() => {});
    });
});
