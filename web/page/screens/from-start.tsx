import type { VNode } from "preact";
import type { Overview } from "../../generated/engine";
import { Tick } from "../ui/controls";

interface Props {
  overview: Overview;
  value: boolean;
  onChange: (value: boolean) => void;
}

/** In mid-campaign: says from which turn a change holds, and offers to rewrite the past instead. */
export function FromStart({ overview, value, onChange }: Props): VNode | null {
  if (!overview.has_begun) {
    return null;
  }
  return (
    <div class="notice card marked stack">
      <p>
        A change that affects play holds from <b>{value ? "the start" : overview.changes_from}</b>.
      </p>
      <Tick
        label="Rewrite the past instead"
        help="You see what follows before it is stored."
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
