// Earlier answers stay in view, and any can be changed.

import type { VNode } from "preact";
import type { Answered, NightView, Topic } from "../../../generated/engine";
import { Button } from "../../ui/controls";

/** An answer, and its position among all of the night's. */
export type Placed = readonly [answered: Answered, position: number];

interface Paper {
  topic: Topic;
  answers: Placed[];
}

const ORIGINS = { given: "", rolled: " (rolled for you)", assumed: " (the only choice)" };

/** The answers by piece of paper: those that are done, and those on the one in hand. */
export function papersOf(view: NightView): { done: Paper[]; inHand: Placed[] } {
  const papers: Paper[] = [];
  view.answered.forEach((answered, position) => {
    if (papers.at(-1)?.topic.heading !== answered.topic.heading) {
      papers.push({ topic: answered.topic, answers: [] });
    }
    papers.at(-1)?.answers.push([answered, position]);
  });
  const isInHand = papers.at(-1)?.topic.heading === view.question?.topic.heading;
  return { inHand: (isInHand && papers.pop()?.answers) || [], done: papers };
}

interface AnswersProps {
  answers: Placed[];
  onChange: (position: number) => void;
}

export function Answers({ answers, onChange }: AnswersProps): VNode {
  return (
    <ul class="ruled answers">
      {answers.map(([{ prompt, words, origin, effects }, position]) => (
        <li key={position}>
          <span class="grow">
            {prompt.replace(/\?$/, "")}: <b>{words}</b>
            {ORIGINS[origin]}
            {effects.length > 0 && <span class="help lines">{effects.join("\n")}</span>}
          </span>
          <Button look="link" label={`Change: ${prompt}`} onClick={() => onChange(position)}>
            Change
          </Button>
        </li>
      ))}
    </ul>
  );
}

interface EarlierProps {
  view: NightView;
  onChange: (position: number) => void;
}

export function Earlier({ view, onChange }: EarlierProps): VNode {
  return (
    <div class="earlier">
      <ul class="ruled answers" aria-label="Earlier answers">
        {papersOf(view).done.map(({ topic, answers }) => (
          <li key={answers[0]?.[1]}>
            <details>
              <summary>
                <span class="grow brief">
                  {topic.heading}: {answers.map(([{ words }]) => words).join(" · ")}
                </span>
                <span class="button link">Change</span>
              </summary>
              <Answers answers={answers} onChange={onChange} />
            </details>{" "}
          </li>
        ))}{" "}
      </ul>
    </div>
  );
}
