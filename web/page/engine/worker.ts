// The engine's thread. It is bundled after wasm-bindgen's loader, which defines `wasm_bindgen`.

import { unpacked } from "../bytes";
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

async function start(packed: string[]): Promise<Engine> {
  await wasm_bindgen({ module_or_path: await unpacked(packed).arrayBuffer() });
  return new wasm_bindgen.Engine();
}

let engine: Promise<Engine> | undefined;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.kind === "start") {
      engine = start(data.packed);
      await engine;
      reply({ kind: "ready" });
    } else if (engine) {
      reply({ kind: "reply", reply: (await engine).call(data.request) });
    }
  } catch (error) {
    reply({ kind: "crashed", cause: String(error) });
  }
});
