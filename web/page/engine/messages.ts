export type ToWorker =
  /** The engine's size when it is unpacked. Its blocks follow. */
  | { kind: "start"; size: number }
  /** A piece of the gzipped engine, as base64. */
  | { kind: "block"; text: string }
  | { kind: "end" }
  /** A request and its reply are JSON. */
  | { kind: "call"; request: string };

export type FromWorker =
  { kind: "ready" } | { kind: "reply"; reply: string } | { kind: "crashed"; cause: string };
