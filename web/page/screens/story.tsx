// Turn by turn, with the map as each left it.

import type { VNode } from "preact";
import { call } from "../engine/client";
import { useChart, useReading } from "../reading";
import { redirect, within } from "../route";
import { ChartView } from "../ui/chart";
import { Button, Link, Select } from "../ui/controls";
import { Notices } from "../ui/notices";
import { Screen, type ScreenProps } from "../ui/screen";
import { Lines } from "./history";
import { toResults } from "./league/places";
import { mapOrTable } from "./league/table";

export function Story({ overview, subject }: ScreenProps): VNode {
  const { turns } = overview;
  const last = turns.length - 1;
  const shown = Math.min(Number(subject ?? last) || 0, last);
  const turn = turns[shown];
  const chart = useChart(turn?.is_settled || shown === 0 ? shown : undefined);
  const stories = useReading((file) => call("stories", { file }));
  const chapter = stories.value?.[0]?.chapters.find((one) => one.turn === shown);
  const show = (number: number): void => redirect(within("story", String(number)));
  return (
    <Screen
      title="The story so far"
      stage={mapOrTable(overview, <ChartView chart={chart} />)}
      foot={
        <>
          <Link to={within("print", "chronicle")}>Print the chronicle</Link>
          {turn?.is_settled && (
            <Link
              look="primary"
              to={overview.league ? toResults({ round: shown }) : within("night", String(shown))}
            >
              Correct {turn.label}
            </Link>
          )}
        </>
      }
    >
      <div class="row ends">
        <Button label="Earlier" disabled={shown === 0} onClick={() => show(shown - 1)}>
          ‹
        </Button>
        <div class="grow">
          <Select
            label={overview.spaces.length > 0 ? "The map after" : "The story of"}
            value={String(shown)}
            options={turns.map(({ label }, number) => [String(number), label] as const)}
            onChange={(number) => show(Number(number))}
          />
        </div>
        <Button label="Later" disabled={shown === last} onClick={() => show(shown + 1)}>
          ›
        </Button>
      </div>
      <Notices notices={[...stories.problems, ...chart.problems]} />
      {shown === 0 && overview.story && <p class="lines">{overview.story}</p>}
      {chapter ? (
        <div>
          <h3>{chapter.heading}</h3>
          <Lines lines={chapter.lines} />
        </div>
      ) : (
        !stories.isBusy && <p>Nothing has happened here yet.</p>
      )}
    </Screen>
  );
}
