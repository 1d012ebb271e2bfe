export type ToWorker =
  /** The engine's size when it is unpacked, and what unpacks it. Its blocks follow. */
  | { kind: "start"; size: number; decoder: string }
  /** A piece of the packed engine. */
  | { kind: "block"; text: string }
  | { kind: "end" }
  /** A request and its reply are JSON. */
  | { kind: "call"; request: string };

export type FromWorker =
  { kind: "ready" } | { kind: "reply"; reply: string } | { kind: "crashed"; cause: string };
