// The worker and the engine, as scripts/assemble.ts put them into the document.

import type { ToWorker } from "./messages";

function workerBlock(): HTMLElement | null {
  return document.getElementById("worker");
}

export function workerScript(): Blob {
  return new Blob([workerBlock()?.textContent ?? ""], { type: "text/javascript" });
}

/** Sends each block as soon as the browser has read it, so that reading and unpacking overlap. */
export function sendEngine(send: (message: ToWorker) => void): void {
  const blocks = document.getElementsByClassName("engine");
  let sent = 0;
  const sendUpTo = (count: number): void => {
    for (; sent < count; sent++) {
      send({ kind: "block", text: blocks[sent]?.textContent ?? "" });
    }
  };
  // The last block may be only half read.
  const reading = new MutationObserver(() => sendUpTo(blocks.length - 1));
  const finish = (): void => {
    reading.disconnect();
    sendUpTo(blocks.length);
    send({ kind: "end" });
  };
  const { size, decoder = "" } = workerBlock()?.dataset ?? {};
  send({ kind: "start", size: Number(size), decoder });
  if (document.readyState === "loading") {
    reading.observe(document.body, { childList: true });
    addEventListener("DOMContentLoaded", finish);
  } else {
    finish();
  }
}
