import type { VNode } from "preact";
import { usePicture } from "./url";

/** It always comes with a name, so it says nothing itself. */
export function Badge({ svg }: { svg: string }): VNode {
  return <img class="badge" src={usePicture(svg)} alt="" />;
}
