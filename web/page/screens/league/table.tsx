// The standings, with what the latest entry did to them.

import type { VNode } from "preact";
import type { LeagueOverview, LeagueRow, Overview } from "../../../generated/engine";
import { addressOf, within } from "../../route";
import { Badge } from "../../ui/badge";
import { latest } from "./entering";

interface Props {
  league: LeagueOverview;
  of: "sides" | "players";
}

function Moved({ by }: { by: number }): VNode | null {
  return by === 0 ? null : <span class="moved">{by > 0 ? `+${by}` : `−${-by}`}</span>;
}

export function Table({ league, of }: Props): VNode | null {
  const rows = league[of];
  const before = new Map(latest.value?.before[of].map((row) => [row.name, row]));
  const areContenders = of === "sides" || league.sides.length === 0;
  const hasWorlds = areContenders && league.contest !== "none";
  const line = (row: LeagueRow): VNode => {
    const was = before.get(row.name) ?? row;
    const figures = ["score", "worlds", "won", "drawn", "lost"] as const;
    return (
      <tr key={row.name} class={figures.some((key) => row[key] !== was[key]) ? "changed" : ""}>
        <td class="rank quiet">{row.has_left ? "" : row.rank}</td>
        <th scope="row">
          <a href={addressOf(within("campaign", row.name))}>
            <Badge svg={(league.sides.find(({ name }) => name === row.side) ?? row).badge.svg} />
            <span dir="auto">
              {row.name}
              {row.has_left && <span class="quiet"> (left)</span>}
              {row.side && <span class="unseen">, {row.side}</span>}
            </span>
          </a>
        </th>
        {of === "players" && (
          <td class="figure quiet">
            {row.won}–{row.drawn}–{row.lost}
          </td>
        )}
        {hasWorlds && <td class="figure quiet">{row.worlds}</td>}
        <td class="figure">
          <Moved by={row.score - was.score} /> <span class="score">{row.score}</span>
        </td>
      </tr>
    );
  };
  return rows.length === 0 ? null : (
    <table class="standings" aria-label={of === "sides" ? "Sides" : "Standings"}>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            {of === "sides" ? "Side" : "Player"}
          </th>
          {of === "players" && (
            <th scope="col" class="figure">
              <abbr title="Won, drawn and lost">W–D–L</abbr>
            </th>
          )}
          {hasWorlds && (
            <th scope="col" class="figure">
              Worlds
            </th>
          )}
          <th scope="col" class="figure">
            {areContenders && league.scoring !== "points" ? "Score" : "Points"}
          </th>
        </tr>
      </thead>
      <tbody>{rows.map(line)}</tbody>
    </table>
  );
}

/** It takes the map's place where there is none. */
export function Board({ league }: { league: LeagueOverview }): VNode {
  return (
    <section class="board" aria-label="The table">
      <div class="stack">
        <Table league={league} of="sides" />
        <Table league={league} of="players" />
      </div>
    </section>
  );
}

/** What a screen that every campaign has puts beside its paper. */
export function mapOrTable({ league }: Overview, map: VNode): VNode {
  return league?.contest === "none" ? <Board league={league} /> : map;
}
