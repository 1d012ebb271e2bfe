// Everyone's level on a world, and this round's points there, over the top of its hex.

import type { VNode } from "preact";
import type { LeagueOverview, MapSpot } from "../../../generated/engine";

const IN_A_ROW = 3;
/** In hundredths of a hex's radius. */
const ROOM = 112;
const LETTER = 11;
const PADDING = 10;
const HEIGHT = 32;

export function Levels({ league, spot }: { league: LeagueOverview; spot: MapSpot }): VNode {
  const contenders = [...league.sides, ...league.players];
  const levels = league.worlds.find(({ hex }) => hex === spot.hex)?.levels ?? [];
  const chips = levels
    .filter(({ level, tally }) => level > 0 || tally !== 0)
    .map(({ contender, level, tally }) => {
      const badge = contenders.find(({ name }) => name === contender)?.badge;
      const words = `${badge?.letter}:${level}${tally > 0 ? "+" : ""}${tally || ""}`;
      return { contender, words, colour: badge?.colour };
    });
  const width = Math.max(0, ...chips.map(({ words }) => words.length)) * LETTER + PADDING;
  const across = Math.min(chips.length, IN_A_ROW);
  const scale = (spot.radius / 100) * Math.min(1, ROOM / (across * width));
  const left = spot.x - (across * width * scale) / 2;
  return (
    <g
      class="levels"
      transform={`translate(${left} ${spot.y - 0.8 * spot.radius}) scale(${scale})`}
    >
      {chips.map(({ contender, words, colour }, index) => (
        <g
          key={contender}
          transform={`translate(${(index % across) * width} ${Math.floor(index / across) * HEIGHT})`}
        >
          <rect x="2" width={width - 4} height={HEIGHT - 4} rx="5" stroke={colour} />
          <text x={width / 2} y="21.5">
            {words}
          </text>
        </g>
      ))}
    </g>
  );
}
