// An answer may move another button under the finger, so the second half of a double tap is ignored.

import { useLayoutEffect } from "preact/hooks";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 20;

let last: MouseEvent | undefined;

function ignoreSecond(tap: MouseEvent): void {
  // A key makes a click with no count.
  if (tap.detail === 0 || !(tap.target as Element).closest(".panel, .chart, dialog")) {
    return;
  }
  const before = last;
  last = tap;
  const isSecond =
    before &&
    Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP_PX &&
    (tap.detail === 2 || tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS);
  if (isSecond) {
    tap.preventDefault();
    tap.stopPropagation();
  }
}

export function useSingleTaps(isWanted: boolean): void {
  useLayoutEffect(() => {
    if (isWanted) {
      addEventListener("click", ignoreSecond, true);
    }
    return () => removeEventListener("click", ignoreSecond, true);
  }, [isWanted]);
}
