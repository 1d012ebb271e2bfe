import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import { capitalised } from "../../words";
import type { Answering } from "./answering";

/** Longer than this, and each choice has a line of its own. */
const MOST_BESIDE = 34;

function layoutOf(choices: Choice[]): string {
  const isWordy = choices.some(
    ({ name, detail }) => Math.max(name.length * 1.4, detail.length) > MOST_BESIDE,
  );
  return isWordy ? "choices wordy" : "choices";
}

function Words({ choice, place }: { choice: Choice; place?: number }): VNode {
  return (
    <>
      <span>
        {place !== undefined && <b>{place}. </b>}
        {choice.player || choice.space ? choice.name : capitalised(choice.name)}
      </span>
      {choice.detail && <span class="help">{choice.detail}</span>}
    </>
  );
}

export function OneOf({ choices, previous, onAnswer }: Answering & { choices: Choice[] }): VNode {
  return (
    <div class={layoutOf(choices)}>
      {choices.map((choice) => (
        <Button
          key={choice.name}
          isPressed={previous?.kind === "one" ? previous.value === choice.name : undefined}
          onClick={() => onAnswer({ kind: "one", value: choice.name })}
        >
          <Words choice={choice} />
        </Button>
      ))}
    </div>
  );
}

interface SeveralProps extends Answering {
  choices: Choice[];
  /** All of them are picked, from first to last. */
  isOrdered: boolean;
}

export function SeveralOf({ choices, isOrdered, previous, onAnswer }: SeveralProps): VNode {
  const names = choices.map(({ name }) => name);
  const before = previous?.kind === "several" ? previous.value : [];
  const [picked, setPicked] = useState(before.filter((name) => names.includes(name)));
  const toggle = (name: string): void =>
    setPicked((now) => (now.includes(name) ? now.filter((one) => one !== name) : [...now, name]));
  const left = names.filter((name) => !picked.includes(name));
  return (
    <>
      {isOrdered && <p class="help">Pick them from first to last.</p>}
      <div class={layoutOf(choices)}>
        {choices.map((choice) => {
          const place = picked.indexOf(choice.name) + 1;
          return (
            <Button key={choice.name} isPressed={place > 0} onClick={() => toggle(choice.name)}>
              <Words choice={choice} place={isOrdered && place > 0 ? place : undefined} />
            </Button>
          );
        })}
      </div>
      <Button
        look="primary"
        disabled={isOrdered && left.length > 1}
        onClick={() =>
          onAnswer({ kind: "several", value: isOrdered ? [...picked, ...left] : picked })
        }
      >
        {picked.length === 0 && !isOrdered ? "None of them" : "Next"}
      </Button>
    </>
  );
}
