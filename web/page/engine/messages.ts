/** `packed` is the engine, gzipped, as pieces of base64. A request and its reply are JSON. */
export type ToWorker = { kind: "start"; packed: string[] } | { kind: "call"; request: string };

export type FromWorker =
  { kind: "ready" } | { kind: "reply"; reply: string } | { kind: "crashed"; cause: string };
