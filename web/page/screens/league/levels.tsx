// Everyone's level on a world, and this round's points there, over the top of its hex.

import type { VNode } from "preact";
import type { LeagueOverview, MapSpot } from "../../../generated/engine";

/** In hundredths of a hex's radius. */
const ROOM = 112;
const LETTER = 12;
const PADDING = 12;

export function Levels({ league, spot }: { league: LeagueOverview; spot: MapSpot }): VNode {
  const contenders = [...league.sides, ...league.players];
  const levels = league.worlds.find(({ hex }) => hex === spot.hex)?.levels ?? [];
  let width = 0;
  const chips = levels
    .filter(({ level, tally }) => level > 0 || tally !== 0)
    .map(({ contender, level, tally }) => {
      const badge = contenders.find(({ name }) => name === contender)?.badge;
      const words = `${badge?.letter} ${level}${tally > 0 ? "+" : ""}${tally || ""}`;
      const own = (words.length - 0.5) * LETTER + PADDING;
      const left = width;
      width += own;
      return (
        <g key={contender} transform={`translate(${left})`}>
          <rect x="1.5" y="-14" width={own - 3} height="28" rx="5" stroke={badge?.colour} />
          <text x={own / 2} y="7.5">
            {words}
          </text>
        </g>
      );
    });
  const scale = (spot.radius / 100) * Math.min(1, ROOM / Math.max(width, 1));
  const top = spot.y - 0.67 * spot.radius;
  return (
    <g
      class="levels"
      transform={`translate(${spot.x - (width * scale) / 2} ${top}) scale(${scale})`}
    >
      {chips}
    </g>
  );
}
