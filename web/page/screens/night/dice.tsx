import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Choice, Die } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import type { Answering } from "./box";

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
                <circle key={pip} cx={3 + (pip % 3) * 3} cy={3 + Math.floor(pip / 3) * 3} r="1.1" />
              ))}
            </svg>
          </Button>
        );
      })}
    </div>
  );
}

interface Props extends Answering {
  die: Die;
  faces: Choice[];
}

export function Dice({ die, faces, answer, onAnswer }: Props): VNode {
  const shown = answer?.kind === "one" ? answer.value : undefined;
  const [tens, setTens] = useState(shown?.charAt(0));
  const has = (roll: string): boolean => faces.some(({ name }) => name === roll);
  const give = (value: string): void => onAnswer({ kind: "one", value });
  switch (die) {
    case "d6":
      return <Faces picked={shown} isLegal={has} onPick={give} />;
    case "2d6":
      return (
        <div class="faces">
          {faces.map(({ name }) => (
            <Button key={name} isPressed={name === shown} onClick={() => give(name)}>
              {name}
            </Button>
          ))}
        </div>
      );
    case "d66":
      return (
        <>
          <Faces label="First die" picked={tens} isLegal={() => true} onPick={setTens} />
          <Faces
            label="Second die"
            picked={shown?.charAt(0) === tens ? shown?.charAt(1) : undefined}
            isLegal={(face) => has(`${tens}${face}`)}
            onPick={(face) => give(`${tens}${face}`)}
          />
        </>
      );
  }
}
