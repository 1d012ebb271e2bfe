import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Choice, Die } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import type { Answering } from "./answering";
import { OneOf } from "./choices";

/** Each face's pips, as places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

interface FacesProps {
  /** Which of two dice it is. */
  label?: string;
  picked?: string;
  isLegal: (face: string) => boolean;
  onPick: (face: string) => void;
}

function Faces({ label, picked, isLegal, onPick }: FacesProps): VNode {
  return (
    <div>
      {label && <p class="help">{label}</p>}
      <div class="faces">
        {PIPS.map((pips, index) => {
          const face = String(index + 1);
          return (
            <Button
              key={face}
              label={label ? `${label} ${face}` : face}
              disabled={!isLegal(face)}
              isPressed={picked === undefined ? undefined : picked === face}
              onClick={() => onPick(face)}
            >
              <svg viewBox="0 0 12 12" aria-hidden="true">
                {pips.map((pip) => (
                  <circle
                    key={pip}
                    cx={3 + (pip % 3) * 3}
                    cy={3 + Math.floor(pip / 3) * 3}
                    r="1.1"
                  />
                ))}
              </svg>
            </Button>
          );
        })}
      </div>
    </div>
  );
}

function Meanings({ faces }: { faces: Choice[] }): VNode {
  return (
    <ul class="help">
      {faces
        .filter(({ detail }) => detail)
        .map(({ name, detail }) => (
          <li key={name}>
            <b>{name}</b> {detail}
          </li>
        ))}
    </ul>
  );
}

export function Dice({
  die,
  faces,
  ...answering
}: Answering & { die: Die; faces: Choice[] }): VNode {
  const before = answering.previous?.kind === "one" ? answering.previous.value : undefined;
  const [tens, setTens] = useState(before?.charAt(0));
  const has = (roll: string): boolean => faces.some(({ name }) => name === roll);
  const answer = (value: string): void => answering.onAnswer({ kind: "one", value });
  switch (die) {
    case "2d6":
      return <OneOf choices={faces} {...answering} />;
    case "d6":
      return (
        <>
          <Faces picked={before} isLegal={has} onPick={answer} />
          <Meanings faces={faces} />
        </>
      );
    case "d66":
      return (
        <>
          <Faces
            label="First die"
            picked={tens}
            isLegal={(face) => faces.some(({ name }) => name.startsWith(face))}
            onPick={setTens}
          />
          <Faces
            label="Second die"
            isLegal={(face) => has(`${tens}${face}`)}
            onPick={(face) => answer(`${tens}${face}`)}
          />
          <Meanings faces={faces.filter(({ name }) => name.charAt(0) === tens)} />
        </>
      );
  }
}
