// One box of a paper, with the control that suits it.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Notice, Question } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { capitalised } from "../../words";
import { OneOf, SeveralOf } from "./choices";
import { Dice } from "./dice";
import { choicesOf, type Hand, isFoldable } from "./hand";
import { Typed } from "./typed";
import { Units } from "./units";

/** What every control is given. */
export interface Answering {
  question: Question;
  /** What is in the box, or is on its way there. */
  answer?: Answer;
  onAnswer: (answer: Answer) => void;
}

interface Props extends Answering {
  hand: Hand;
  /** The choices that the rules refuse are listed too. */
  isUnusual: boolean;
  /** It is the one that was last answered. */
  isLast: boolean;
  typed?: string;
  onTyping: (text?: string) => void;
  news: string[];
  problems: Notice[];
}

const SKIP: Answer = { kind: "skip" };
const ORIGINS = { given: "", rolled: "rolled for you", assumed: "the only choice" };

/** The answers that are not among its choices. */
function Instead({ question, answer, onAnswer }: Answering): VNode {
  const { can_roll, skip, need } = question;
  // A box that nobody would miss is left empty by passing it over.
  const isWorthSaying =
    need === "required" || need === "expected" || (answer ?? SKIP).kind !== "skip";
  return (
    <>
      {can_roll && <Button onClick={() => onAnswer({ kind: "roll" })}>Roll it for me</Button>}
      {skip && isWorthSaying && (
        <Button isPressed={answer?.kind === "skip"} onClick={() => onAnswer(SKIP)}>
          {capitalised(skip)}
        </Button>
      )}
    </>
  );
}

function Control(props: Props): VNode | null {
  const { question, hand } = props;
  const { input } = question;
  const others = question.others.filter(
    ({ name }) => props.isUnusual || name === question.answered?.words,
  );
  const instead = <Instead {...props} />;
  switch (input.kind) {
    case "one_of":
    case "space":
      return (
        <OneOf
          {...props}
          choices={choicesOf(question)}
          others={others}
          hand={hand.key === question.key ? hand : undefined}
          instead={instead}
        />
      );
    case "several_of":
      return (
        <SeveralOf {...props} choices={input.choices} isOrdered={input.ordered} instead={instead} />
      );
    case "die":
      return (
        <>
          <Dice {...props} die={input.die} faces={input.faces} />
          <OneOf {...props} choices={[]} others={others} hand={undefined} instead={instead} />
        </>
      );
    case "units":
      return <Units {...props} units={input.units} />;
    case "waiting":
      return null;
    default:
      return <Typed {...props} input={input} />;
  }
}

export function Box(props: Props): VNode {
  const { question, hand } = props;
  const { input, prompt, answered } = question;
  const isInHand = hand.key === question.key;
  // A die is folded once it has been rolled, until it is wanted again.
  const [unfoldedAt, unfoldAt] = useState<Answer>();
  const isFolded =
    input.kind === "die"
      ? !question.is_open && unfoldedAt !== answered?.answer
      : isFoldable(question) && !isInHand;
  const unfold = (): void =>
    input.kind === "die" ? unfoldAt(answered?.answer) : hand.take(question);
  const isOnMap = isInHand && hand.lit.length > 0;
  const help = [
    input.kind !== "date" && !isFolded && question.help,
    isOnMap && "pick it here or on the map",
    answered && ORIGINS[answered.origin],
  ].filter(Boolean);
  const said = [...question.effects, ...props.news];
  const looks = [isInHand && "in-hand", props.isLast && "last"].filter(Boolean);
  return (
    <fieldset
      class={["box", ...looks].join(" ")}
      tabIndex={-1}
      data-kind={input.kind}
      data-open={question.is_open && question.need !== "on_request" ? question.need : undefined}
      data-answer={answered?.words}
    >
      <legend>
        <span class="prompt lines">{prompt}</span> <span class="help">{help.join(" · ")}</span>
      </legend>
      <div class="stack">
        {question.warnings.length > 0 && (
          <div class="notice card marked stack" role="status">
            {question.warnings.map((warning) => (
              <p key={warning} class="lines">
                {warning}
              </p>
            ))}
          </div>
        )}
        {isFolded ? (
          <div class={answered ? "folded filled" : "folded"}>
            <Button label={`${answered ? "Change" : "Choose"}: ${prompt}`} onClick={unfold}>
              <span class="grow">{answered && capitalised(answered.words)}</span>
              <u>{answered ? "Change" : "Choose"}</u>
            </Button>
          </div>
        ) : (
          <Control {...props} />
        )}
        {said.length > 0 && <p class="help lines">{said.join("\n")}</p>}
        <Notices notices={props.problems} />
      </div>
    </fieldset>
  );
}
