// Entering a night, or correcting one: a screen for each paper.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Changed, NightView } from "../../../generated/engine";
import { useChart } from "../../reading";
import { within } from "../../route";
import { ChartView } from "../../ui/chart";
import { Button, Link } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { Screen } from "../../ui/screen";
import { Working } from "../../ui/working";
import { capitalised } from "../../words";
import { Lines } from "../history";
import { SaveReminder } from "../save-reminder";
import { useNight } from "./filling";
import { Papers, type Place } from "./papers";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 20;

/** An answer may move another button under the finger, so the second half of a double tap is ignored. */
function useSingleTaps(): void {
  const last = useRef<MouseEvent>(undefined);
  useEffect(() => {
    const guard = (tap: MouseEvent): void => {
      // A key makes a click with no count.
      if (tap.detail === 0 || !(tap.target as Element).closest(".panel, .chart")) {
        return;
      }
      const before = last.current;
      last.current = tap;
      const isSecond =
        before &&
        Math.hypot(tap.clientX - before.clientX, tap.clientY - before.clientY) < DOUBLE_TAP_PX &&
        (tap.detail === 2 || tap.timeStamp - before.timeStamp < DOUBLE_TAP_MS);
      if (isSecond) {
        tap.preventDefault();
        tap.stopPropagation();
      }
    };
    addEventListener("click", guard, true);
    return () => removeEventListener("click", guard, true);
  }, []);
}

/** `subject` is the settled turn to correct. */
export function Night({ subject }: { subject?: string }): VNode {
  const night = useNight(Number(subject) || null);
  const { entered, problems } = night;
  const [, bind, forget] = useDraft<Place>("night", {});
  useEffect(() => {
    if (entered?.ended) {
      forget();
    }
  }, [entered]);
  useSingleTaps();
  if (!entered) {
    const isRefused = problems.length > 0;
    return (
      <Screen
        title="Enter the night"
        stage={isRefused ? <PresentMap /> : <Working what="Reading the campaign" />}
        foot={isRefused && <Button onClick={night.refresh}>Try again</Button>}
      >
        <Notices notices={problems} />
      </Screen>
    );
  }
  if (entered.ended) {
    return <Ended view={entered.view} ended={entered.ended} />;
  }
  return <Papers night={night} entered={entered} bind={bind} />;
}

function PresentMap(): VNode {
  return <ChartView chart={useChart()} />;
}

function Ended({ view, ended }: { view: NightView; ended: Changed }): VNode {
  const turn = capitalised(view.turn_label);
  return (
    <Screen
      title={view.is_closed ? `${turn} is entered` : `${turn} stays open`}
      stage={<PresentMap />}
      foot={
        <>
          {view.is_closed && <Link to={within("print", "news")}>Share the news</Link>}
          <Link look="primary" to={within("campaign")}>
            See the standings
          </Link>
        </>
      }
    >
      <SaveReminder />
      <Notices notices={ended.warnings} />
      <div class="ended">
        <Lines lines={ended.summary.split("\n").filter((line) => line && line !== turn)} />
      </div>
    </Screen>
  );
}
