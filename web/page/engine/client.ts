// Calls to the engine. Each carries the campaign's text, so a new engine can take over at any call.

import { signal } from "@preact/signals";
import type { Calls, Notice } from "../../generated/engine";
import { Crash, Refusal, refusal } from "../refusal";
import { sendEngine, workerScript } from "./blocks";
import type { FromWorker, ToWorker } from "./messages";

export type Request<Name extends keyof Calls> = Calls[Name]["request"];
export type Reply<Name extends keyof Calls> = Calls[Name]["reply"];

interface Waiting {
  request: string;
  /** Whether it runs a user's templates, which may never end. */
  hasTemplates: boolean;
  resolve: (reply: string) => void;
  reject: (cause: Error) => void;
}

/** Longer than the gaps between the calls that one press makes. */
const LULL_MS = 80;
const TEMPLATE_SECONDS = 60;

export class Cancelled extends Error {}

export const engineState = signal<"loading" | "ready" | "unsupported">("loading");

/** The first is the one that the engine is working on. */
const queue: Waiting[] = [];
let worker: Worker | undefined;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let heardAt = Number.POSITIVE_INFINITY;

function send(message: ToWorker): void {
  worker?.postMessage(message);
}

function sendFirst(): void {
  const [first] = queue;
  if (first && engineState.value === "ready") {
    send({ kind: "call", request: first.request });
    if (first.hasTemplates) {
      const stop = (): void => restart(runaway(`at the limit of ${TEMPLATE_SECONDS} seconds`));
      watchdog = setTimeout(stop, TEMPLATE_SECONDS * 1000);
    }
  }
}

function runaway(why: string): Refusal {
  return refusal(
    `your templates were stopped ${why}`,
    "look for a loop that runs away; your campaign is as it was",
  );
}

function runsTemplates<Name extends keyof Calls>(name: Name, request: Request<Name>): boolean {
  const beside = name === "print" ? (request as Request<"print">).file.beside : {};
  return Object.keys(beside).some((path) => path.endsWith(".typ"));
}

function unsupported(...hints: string[]): Refusal {
  return refusal(
    "this browser cannot run warledger",
    "open the page in an up-to-date Chrome, Edge or Firefox",
    ...hints,
  );
}

function crashed(cause: string): void {
  if (engineState.value !== "ready") {
    engineState.value = "unsupported";
    for (const waiting of queue.splice(0)) {
      waiting.reject(unsupported(`the browser said: ${cause}`));
    }
    return;
  }
  if (queue[0]?.hasTemplates) {
    restart(runaway("for taking too much memory"));
    return;
  }
  const { notices } = refusal(
    "warledger's engine stopped, and has been started again",
    "your campaign is as it was before this step, so you can try again",
    `the browser said: ${cause}`,
  );
  restart(new Crash(notices));
}

function receive(message: FromWorker): void {
  heardAt = performance.now();
  clearTimeout(watchdog);
  switch (message.kind) {
    case "ready":
      engineState.value = "ready";
      performance.mark("engine ready");
      sendFirst();
      break;
    case "reply":
      queue.shift()?.resolve(message.reply);
      sendFirst();
      break;
    case "crashed":
      crashed(message.cause);
  }
}

function restart(cause: Error): void {
  queue.shift()?.reject(cause);
  startEngine();
}

export function startEngine(): void {
  worker?.terminate();
  clearTimeout(watchdog);
  engineState.value = "loading";
  worker = new Worker(URL.createObjectURL(workerScript()));
  worker.onmessage = (event: MessageEvent<FromWorker>) => receive(event.data);
  worker.onerror = (event) => crashed(event.message);
  sendEngine(send);
}

/** Stops the work in hand. Nothing can interrupt the engine, so it is replaced. */
export function cancel(): void {
  if (engineState.value === "ready" && queue.length > 0) {
    restart(new Cancelled());
  } else {
    queue.shift()?.reject(new Cancelled());
  }
}

/** Throws a `Refusal` if the engine has problems with the request. */
export async function call<Name extends keyof Calls>(
  name: Name,
  request: Request<Name>,
): Promise<Reply<Name>> {
  if (engineState.value === "unsupported") {
    throw unsupported();
  }
  const text = await new Promise<string>((resolve, reject) => {
    const hasTemplates = runsTemplates(name, request);
    queue.push({ request: JSON.stringify([name, request]), hasTemplates, resolve, reject });
    if (queue.length === 1) {
      sendFirst();
    }
  });
  const reply: { Ok: Reply<Name> } | { Err: Notice[] } = JSON.parse(text);
  if ("Err" in reply) {
    throw new Refusal(reply.Err);
  }
  return reply.Ok;
}

/** Waits until the engine has been free for a moment. */
export async function lull(): Promise<void> {
  while (queue.length > 0 || performance.now() < heardAt + LULL_MS) {
    await new Promise((resolve) => setTimeout(resolve, LULL_MS / 4));
  }
}

/** The engine has no randomness of its own. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
