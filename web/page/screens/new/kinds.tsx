// The first question: what kind of campaign does the club want?

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CATALOGUE } from "../../../generated/constants";
import type { Offer } from "../../../generated/engine";
import { Picture } from "./pictures";

function whoFits({ most_players, most_without_sides, has_sides }: Offer): string {
  const inSides = most_players > most_without_sides ? `${most_players} in sides` : "in sides";
  return `Up to ${most_without_sides} players${has_sides ? ` alone, or ${inSides}` : ""}`;
}

export function Kinds({ onPick }: { onPick: (offer: Offer) => void }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <main class="kinds">
      <div class="stack">
        <h2 ref={heading} tabIndex={-1}>
          What kind of campaign?
        </h2>
        <ul>
          {CATALOGUE.offers.map((offer) => (
            <li key={offer.rules}>
              <button type="button" class="button" onClick={() => onPick(offer)}>
                <Picture rules={offer.rules} />
                <span>
                  <b>{offer.title}</b>
                  {offer.line}
                  <span class="help">{whoFits(offer)}</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
