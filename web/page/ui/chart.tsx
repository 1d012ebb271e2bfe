// The engine draws the map, which is shown as a picture. The page adds hit areas and highlights.
// They are for a pointer only: whatever can be picked here can be picked from a list too.

import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { MapPicture, MapSpot } from "../../generated/engine";
import { Button } from "./controls";
import type { Loaded } from "./task";
import { usePicture } from "./url";
import { Working } from "./working";

const ZOOMS = [1, 1.6, 2.5, 4];
const FINGER_PX = 44;

/** Spaces are named by their hexes. */
interface Marks {
  onPick?: (hex: string) => void;
  /** They light up, and nothing else can be picked. */
  legal?: string[];
  ringed?: (string | null | undefined)[];
  /** Also offer the empty hexes round the map. */
  hasVacant?: boolean;
  /** Drawn over each space. */
  over?: (spot: MapSpot) => VNode;
}

export function ChartView({
  chart,
  ...marks
}: Marks & { chart: Loaded<MapPicture> }): VNode | null {
  if (chart.value) {
    return <Drawing chart={chart.value} isStale={chart.isBusy} {...marks} />;
  }
  return chart.isBusy ? <Working what="Drawing the map" /> : null;
}

/** A little inside the hex, so that its border stays in view. */
function corners({ x, y, radius: whole }: MapSpot): string {
  const radius = whole * 0.92;
  const corner = (index: number): string => {
    const angle = (index * Math.PI) / 3;
    return `${x + radius * Math.cos(angle)},${y + radius * Math.sin(angle)}`;
  };
  return [0, 1, 2, 3, 4, 5].map(corner).join(" ");
}

function frame({ width, height }: MapPicture, spots: MapSpot[]): string {
  const reach = (spots[0]?.radius ?? 0) * 1.05;
  const left = Math.min(0, ...spots.map(({ x }) => x - reach));
  const top = Math.min(0, ...spots.map(({ y }) => y - reach));
  const right = Math.max(width, ...spots.map(({ x }) => x + reach));
  const bottom = Math.max(height, ...spots.map(({ y }) => y + reach));
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** What the lit hexes cover on the screen, and the width of one. */
function litArea(chart: HTMLElement | null): { area: DOMRect; hexWidth: number } | undefined {
  const hexes = [...(chart?.querySelectorAll(".lit") ?? [])].map((hex) =>
    hex.getBoundingClientRect(),
  );
  const left = Math.min(...hexes.map((hex) => hex.left));
  const top = Math.min(...hexes.map((hex) => hex.top));
  const right = Math.max(...hexes.map((hex) => hex.right));
  const bottom = Math.max(...hexes.map((hex) => hex.bottom));
  const hexWidth = hexes[0]?.width;
  return hexWidth
    ? { area: new DOMRect(left, top, right - left, bottom - top), hexWidth }
    : undefined;
}

/** Hexes too small for a finger are enlarged, as far as keeps all the lit ones in view. */
function useZoom(
  chart: RefObject<HTMLElement | null>,
  lit: string,
): [number, (zoom: number) => void] {
  const [zoom, setZoom] = useState(0);
  useLayoutEffect(() => {
    const found = litArea(chart.current);
    if (found && chart.current) {
      const { clientWidth, clientHeight } = chart.current;
      const scales = ZOOMS.map((other) => other / (ZOOMS[zoom] ?? 1));
      const most = Math.min(clientWidth / found.area.width, clientHeight / found.area.height);
      const fitting = scales.findLastIndex((scale) => scale <= most);
      const enough = scales.findIndex((scale) => scale * found.hexWidth >= FINGER_PX);
      setZoom(Math.max(enough < 0 ? fitting : Math.min(fitting, enough), 0));
    }
  }, [lit]);
  useLayoutEffect(() => {
    const area = litArea(chart.current)?.area;
    const view = chart.current?.getBoundingClientRect();
    if (area && view) {
      const across = area.left + area.right - view.left - view.right;
      const down = area.top + area.bottom - view.top - view.bottom;
      chart.current?.scrollBy(across / 2, down / 2);
    }
  }, [lit, zoom]);
  return [zoom, setZoom];
}

export function Drawing(props: Marks & { chart: MapPicture; isStale?: boolean }): VNode {
  const { chart, onPick, legal, ringed = [] } = props;
  const section = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useZoom(section, String(legal));
  const url = usePicture(chart.svg);
  const [loaded, setLoaded] = useState("");
  const vacant = props.hasVacant ? chart.vacant : [];
  const spots = [...chart.spaces, ...vacant];
  const hit = (spot: MapSpot): VNode => {
    const isLit = legal?.includes(spot.hex);
    const isOpen = onPick && (isLit ?? true);
    const looks = [isOpen && "open", isLit && "lit", vacant.includes(spot) && "vacant"];
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard picks from a list.
      <polygon
        key={spot.hex}
        class={["hit", ...looks.filter(Boolean)].join(" ")}
        data-hex={spot.hex}
        points={corners(spot)}
        onClick={() => isOpen && onPick(spot.hex)}
      >
        <title>{spot.hex}</title>
      </polygon>
    );
  };
  return (
    <>
      <section
        ref={section}
        class="chart"
        aria-label="Map"
        aria-busy={props.isStale || loaded !== url}
        tabIndex={zoom > 0 ? 0 : undefined}
      >
        <div style={{ "--zoom": ZOOMS[zoom] }}>
          <svg viewBox={frame(chart, spots)} role="img" aria-label="The campaign's map">
            <image
              href={url}
              width={chart.width}
              height={chart.height}
              onLoad={() => {
                performance.mark("map shown");
                setLoaded(url);
              }}
            />
            {spots.map(hit)}
            {props.over && chart.spaces.map(props.over)}
            {spots
              .filter(({ hex }) => ringed.includes(hex))
              .map(({ hex, x, y, radius }) => (
                <circle key={hex} class="ring" cx={x} cy={y} r={radius} />
              ))}
          </svg>
        </div>
      </section>
      <div class="zoom">
        <Button
          label="Zoom in"
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        >
          +
        </Button>
        <Button label="Zoom out" disabled={zoom === 0} onClick={() => setZoom(zoom - 1)}>
          −
        </Button>
      </div>
    </>
  );
}
