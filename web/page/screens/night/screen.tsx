// Entering a night, or correcting one: a screen for each paper.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Changed, NightView } from "../../../generated/engine";
import { ownSummary } from "../../own-words";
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
    const onNext = entered.at.correcting ? undefined : night.beginNext;
    return <Ended view={entered.view} ended={entered.ended} onNext={onNext} />;
  }
  return <Papers night={night} entered={entered} bind={bind} />;
}

function PresentMap(): VNode {
  return <ChartView chart={useChart()} />;
}

interface EndedProps {
  view: NightView;
  ended: Changed;
  onNext?: () => void;
}

function Ended({ view, ended, onNext }: EndedProps): VNode {
  const lines = ownSummary(ended.summary).split("\n");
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
        <Lines lines={lines.filter((line) => line && line !== turn)} />
      </div>
      {onNext && (
        <Button onClick={onNext}>{view.is_closed ? "Enter another night" : "Enter more"}</Button>
      )}
    </Screen>
  );
}
