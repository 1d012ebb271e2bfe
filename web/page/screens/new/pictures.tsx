// Each kind of campaign at a glance. The words beside a picture say all that it does.

import type { VNode } from "preact";

const RED = "#e8701a";
const BLUE = "#3b97d3";
const GREEN = "#1fb487";
const NOBODY = "#5b6070";

function hex(column: number, row: number, colour: string): VNode {
  const [x, y] = [36 + column * 24, 22 + row * 27.7 + (column % 2) * 13.85];
  return (
    <path
      d={`M${x - 15} ${y}l7.5-13h15l7.5 13-7.5 13h-15z`}
      fill={colour}
      fill-opacity={colour === NOBODY ? 0.1 : 0.45}
      stroke={colour}
    />
  );
}

function world(x: number, y: number, r: number, colour = "currentColor"): VNode {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="var(--night)" stroke={colour} stroke-width="2" />
      <path
        d={`M${x} ${y - r}a${r} ${r} 0 0 1 0 ${2 * r}a${r * 1.3} ${r * 1.3} 0 0 0 0 ${-2 * r}`}
        fill={colour}
      />
    </>
  );
}

function arrow(x: number, y: number, degrees: number, colour: string): VNode {
  return (
    <path
      d="M0 0l-11-9v5h-17v8h17v5z"
      transform={`translate(${x} ${y}) rotate(${degrees})`}
      fill={colour}
    />
  );
}

function bar(x: number, y: number, width: number, colour: string): VNode {
  return <rect x={x} y={y} width={width} height="9" rx="1.5" fill={colour} />;
}

function hexes(columns: string[][]): VNode[] {
  return columns.flatMap((column, x) => column.map((colour, y) => hex(x, y, colour)));
}

const PICTURES: Record<string, () => VNode> = {
  league: () => (
    <>
      {[RED, BLUE, GREEN, NOBODY].map((colour, place) => (
        <g key={colour}>
          <circle
            cx="26"
            cy={21 + place * 19}
            r="5"
            fill={place === 0 ? "var(--gold)" : "currentColor"}
          />
          {bar(38, 16.5 + place * 19, 86 - place * 19, colour)}
        </g>
      ))}
    </>
  ),
  fronts: () => (
    <>
      {world(40, 38, 22, RED)}
      {world(104, 38, 22, BLUE)}
      {bar(16, 72, 34, RED)}
      {bar(52, 72, 12, BLUE)}
      {bar(80, 72, 18, RED)}
      {bar(100, 72, 28, BLUE)}
    </>
  ),
  sieges: () => (
    <>
      {world(72, 42, 19)}
      <circle cx="72" cy="42" r="26" fill="none" stroke="var(--gold)" stroke-dasharray="4 3" />
      {arrow(43, 35, 15, RED)}
      {arrow(101, 35, 165, BLUE)}
      {arrow(72, 71, -90, GREEN)}
    </>
  ),
  empires: () => (
    <>
      {hexes([
        [RED, RED, RED],
        [RED, RED],
        [BLUE, RED, GREEN],
        [BLUE, GREEN],
      ])}
      <path d="M80 59v-20l13 5-13 5" fill="var(--gold)" stroke="var(--gold)" stroke-width="2" />
    </>
  ),
  conquest: () => (
    <>
      {hexes([
        [RED, RED, NOBODY],
        [NOBODY, BLUE],
        [NOBODY, BLUE, BLUE],
      ])}
      <g transform="rotate(8 112 40)" stroke="var(--night)" stroke-width="1.5">
        <path d="M90 24h44v30H90z" fill="currentColor" />
        <path d="M90 24l22 17 22-17" fill="none" />
        <circle cx="112" cy="41" r="5" fill={RED} />
      </g>
      {arrow(62, 64, 30, "var(--gold)")}
    </>
  ),
  stellar: () => (
    <>
      <path
        d="M24 72l26-46 40 26 32-30M24 72l66-20 28 28"
        fill="none"
        stroke={NOBODY}
        stroke-width="2"
      />
      {world(24, 72, 10, RED)}
      {world(50, 26, 8, RED)}
      {world(90, 52, 11)}
      {world(122, 22, 10, BLUE)}
      {world(118, 80, 7, BLUE)}
      {arrow(72, 57.5, -17, "var(--gold)")}
    </>
  ),
};

export function Picture({ rules }: { rules: string }): VNode {
  return (
    <svg class="kind-picture" viewBox="0 0 144 100" aria-hidden="true">
      {PICTURES[rules]?.()}
    </svg>
  );
}
