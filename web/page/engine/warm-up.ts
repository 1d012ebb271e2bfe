// A browser compiles the engine as it runs, so the first print would take twice as long as the next.
// While the organiser reads or types, the engine prints a few pages that nobody sees.

import type { CreateOptions, SheetName } from "../../generated/engine";
import { call, lull } from "./client";

const OPTIONS = { name: "Trial", rules: "stellar", players: ["A", "B"] } as CreateOptions;
/** One at a time, so that real work can come between them. */
const BATCHES: SheetName[][] = [["orders"], ["map", "night"], ["battle", "pools"]];

async function printUnseen(): Promise<void> {
  await lull();
  const created = await call("create", { file_name: "trial.toml", options: OPTIONS, seed: 0 });
  const file = { name: created.file_name, text: created.text, beside: {} };
  for (const only of BATCHES) {
    await call("print", { file, options: { only, previews: 1 }, seed: 0 });
  }
  performance.mark("press warm");
}

export function warmUp(): void {
  // It only saves time. Any fault will be told when real work meets it.
  printUnseen().catch(() => {});
}
