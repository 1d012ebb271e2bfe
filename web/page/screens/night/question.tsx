// One box of the paper, with the control that suits it.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, Choice, Input, NightView, Question } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import type { Task } from "../../ui/task";
import { capitalised } from "../../words";
import { Answers, papersOf } from "./answers";
import { OneOf, SeveralOf } from "./choices";
import { Dice } from "./dice";
import { Typed } from "./typed";
import { Units } from "./units";

export function choicesOf(input: Input): Choice[] {
  return "choices" in input ? input.choices : [];
}

interface Props {
  view: NightView;
  question: Question;
  /** Of the player whose paper it is. */
  colour?: string;
  narrowedTo?: string;
  task: Task;
  onAnswer: (answer: Answer) => void;
  onChange: (position: number) => void;
}

function Control({ view, question, narrowedTo, onAnswer }: Props): VNode {
  const { input, prompt } = question;
  const shared = { previous: view.previous ?? undefined, onAnswer };
  switch (input.kind) {
    case "one_of":
    case "space": {
      const choices = input.choices.filter(({ space }) => !narrowedTo || space === narrowedTo);
      return <OneOf choices={choices} {...shared} />;
    }
    case "several_of":
      return <SeveralOf choices={input.choices} isOrdered={input.ordered} {...shared} />;
    case "die":
      return <Dice die={input.die} faces={input.faces} {...shared} />;
    case "units":
      return <Units units={input.units} {...shared} />;
    default:
      return <Typed label={prompt} input={input} {...shared} />;
  }
}

export function QuestionCard(props: Props): VNode {
  const { view, question, task, onAnswer } = props;
  const { topic, skip } = question;
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const typed = box.current?.querySelector<HTMLElement>("input[type=text]");
    (typed ?? box.current)?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const { inHand } = papersOf(view);
  const isOnMap =
    question.input.kind !== "several_of" && choicesOf(question.input).some(({ space }) => space);
  const help = [question.help, isOnMap && "pick it here or on the map"].filter(Boolean);
  // Those of the paper in hand are shown beside their answers.
  const said = inHand.length === 0 ? (view.answered.at(-1)?.effects ?? []) : [];
  return (
    <>
      {said.length > 0 && <p class="help lines">{said.join("\n")}</p>}
      <div
        class="question card marked stack"
        style={{ "--mark": props.colour }}
        aria-busy={task.isBusy}
      >
        <div>
          <h3>{topic.heading}</h3>
          {topic.detail && <p class="help">{topic.detail}</p>}
        </div>
        {inHand.length > 0 && <Answers answers={inHand} onChange={props.onChange} />}
        <fieldset ref={box} tabIndex={-1} data-kind={question.input.kind}>
          <legend>
            <span class="prompt lines">{question.prompt}</span>
            {help.length > 0 && <span class="help lines">{capitalised(help.join(" · "))}</span>}
          </legend>
          <div class="stack">
            {question.warnings.map((warning) => (
              <p key={warning} class="notice card marked lines">
                {warning}
              </p>
            ))}
            <Control {...props} />
            {(skip || question.can_roll) && (
              <div class="segments">
                {question.can_roll && (
                  <Button onClick={() => onAnswer({ kind: "roll" })}>Roll it for me</Button>
                )}
                {skip && (
                  <Button onClick={() => onAnswer({ kind: "skip" })}>{capitalised(skip)}</Button>
                )}
              </div>
            )}
            <Notices notices={task.problems} />
          </div>
        </fieldset>
      </div>
    </>
  );
}
