import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import { capitalised } from "../../words";
import type { Answering } from "./box";
import { type Hand, isUnder } from "./hand";

interface Props extends Answering {
  choices: Choice[];
  /** The buttons for a roll and for an empty box. */
  instead: VNode;
}

interface OneProps extends Props {
  others: Choice[];
  /** If this is the box in hand, the map follows the groups that are opened. */
  hand?: Hand;
}

/** Longer lists scroll, so that the next box stays near. */
const MOST_UNSCROLLED = 16;

function Words({ choice, words }: { choice: Choice; words: string }): VNode {
  const detail = choice.space || choice.trail.length === 0 ? choice.detail : "";
  return (
    <>
      <span>{choice.player ? words : capitalised(words)}</span>
      {detail && <span class="help">{detail}</span>}
    </>
  );
}

/** A row of buttons for each group that is open, as the columns of a line on paper. */
export function OneOf({ choices, others, hand, instead, answer, onAnswer }: OneProps): VNode {
  const [ownTrail, setOwnTrail] = useState<string[]>();
  const all = [...choices, ...others];
  const picked = all.find(({ name }) => answer?.kind === "one" && answer.value === name);
  const trail = hand?.trail ?? ownTrail ?? picked?.trail.slice(0, -1) ?? [];
  const setTrail = hand?.setTrail ?? setOwnTrail;
  const leaf = (choice: Choice, words: string): VNode => (
    <Button
      key={choice.name}
      look={others.includes(choice) ? "danger" : undefined}
      isPressed={choice === picked}
      onClick={() => {
        setOwnTrail(undefined);
        onAnswer({ kind: "one", value: choice.name });
      }}
    >
      <Words choice={choice} words={words} />
    </Button>
  );
  if (hand?.narrowedTo) {
    const there = all.filter(
      (choice) => choice.space === hand.narrowedTo && isUnder(choice, trail),
    );
    return (
      <div class="choices">
        {there.map((choice) => leaf(choice, choice.trail.slice(0, -1).join(": ") || choice.name))}
        <Button onClick={() => setTrail(trail)}>Somewhere else</Button>
      </div>
    );
  }
  const row = (depth: number): VNode => {
    const above = trail.slice(0, depth);
    const groups = new Set<string>();
    const buttons = all
      .filter((choice) => isUnder(choice, above))
      .flatMap((choice) => {
        const words = choice.trail[depth] ?? choice.name;
        if (choice.trail.length <= depth + 1) {
          return leaf(choice, words);
        }
        if (groups.has(words)) {
          return [];
        }
        groups.add(words);
        const isOpen = trail[depth] === words;
        return (
          <button
            key={`group ${words}`}
            type="button"
            class="button"
            aria-expanded={isOpen}
            onClick={() => setTrail(isOpen ? above : [...above, words])}
          >
            {capitalised(words)}
          </button>
        );
      });
    const isLong = buttons.length > MOST_UNSCROLLED;
    return (
      <div key={depth} class={`choices ${isLong ? "long" : ""} ${depth > 0 ? "nested" : ""}`}>
        {depth === 0 && isLong && instead}
        {buttons}
        {depth === 0 && !isLong && instead}
      </div>
    );
  };
  return <>{Array.from({ length: trail.length + 1 }, (_, depth) => row(depth))}</>;
}

interface SeveralProps extends Props {
  /** All of them are picked, from first to last. */
  isOrdered: boolean;
}

export function SeveralOf({ choices, isOrdered, instead, answer, onAnswer }: SeveralProps): VNode {
  const picked = answer?.kind === "several" ? answer.value : [];
  const longest = Math.max(...choices.map(({ name }) => name.length));
  const give = (value: string[]): void => onAnswer({ kind: "several", value });
  const toggle = (name: string): void => {
    if (picked.includes(name)) {
      give(picked.filter((other) => other !== name));
      return;
    }
    const more = [...picked, name];
    const left = choices.map((choice) => choice.name).filter((other) => !more.includes(other));
    // The last place needs no picking.
    give(isOrdered && left.length === 1 ? [...more, ...left] : more);
  };
  return (
    <>
      <div class="choices even" style={{ "--longest": longest }}>
        {choices.map((choice) => {
          const place = picked.indexOf(choice.name) + 1;
          const words = isOrdered && place > 0 ? `${place}. ${choice.name}` : choice.name;
          return (
            <Button key={choice.name} isPressed={place > 0} onClick={() => toggle(choice.name)}>
              <Words choice={choice} words={words} />
            </Button>
          );
        })}
      </div>
      {isOrdered && (
        <div class="choices">
          {picked.length > 0 && <Button onClick={() => give([])}>Start again</Button>}
          {instead}
        </div>
      )}
    </>
  );
}
