import type { VNode } from "preact";
import { cancel, engineState } from "../engine/client";
import { Button } from "./controls";

interface Props {
  what: string;
  canCancel?: boolean;
}

/** It fades in, so that quick work shows nothing. */
export function Working({ what, canCancel }: Props): VNode {
  const words = engineState.value === "loading" ? "Getting ready" : what;
  return (
    <div class="working middle stack" role="status">
      <p>{words}…</p>
      <progress aria-label={words} />
      {canCancel && <Button onClick={cancel}>Cancel</Button>}
    </div>
  );
}
