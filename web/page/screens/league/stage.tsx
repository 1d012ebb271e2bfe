// A league's screen: the map or the table beside the paper.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { LeagueOverview } from "../../../generated/engine";
import { useChart } from "../../reading";
import { ChartView } from "../../ui/chart";
import { Screen } from "../../ui/screen";
import { latest } from "./entering";
import { Levels } from "./levels";
import { Board } from "./table";

interface Marks {
  onPick?: (hex: string) => void;
  legal?: string[];
  ringed?: string[];
}

interface Props extends Marks {
  league: LeagueOverview;
  title: string;
  back?: ComponentChildren;
  foot?: ComponentChildren;
  children: ComponentChildren;
}

function changedWorlds({ worlds }: LeagueOverview): string[] {
  const before = new Set((latest.value?.before.worlds ?? worlds).map((one) => JSON.stringify(one)));
  return worlds.filter((world) => !before.has(JSON.stringify(world))).map(({ hex }) => hex);
}

/** A phone shows it only where it can be tapped, and keeps it in view while a world is wanted. */
function Front({ league, ...marks }: Marks & { league: LeagueOverview }): VNode {
  const chart = useChart();
  return (
    <div class={`front ${marks.onPick ? "open" : ""} ${marks.legal ? "wanted" : ""}`}>
      <ChartView
        chart={chart}
        over={(spot) => <Levels key={spot.hex} league={league} spot={spot} />}
        {...marks}
      />
    </div>
  );
}

export function LeagueScreen({ league, onPick, legal, ringed, ...screen }: Props): VNode {
  useLayoutEffect(() => scrollTo(0, 0), [screen.title]);
  const stage =
    league.contest === "none" ? (
      <Board league={league} />
    ) : (
      <Front
        league={league}
        onPick={onPick}
        legal={legal}
        ringed={ringed ?? changedWorlds(league)}
      />
    );
  return <Screen stage={stage} {...screen} />;
}
