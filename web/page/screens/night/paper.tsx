// One paper, with every box in view.

import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Answer, NightForm, Question } from "../../../generated/engine";
import { Notices } from "../../ui/notices";
import { capitalised } from "../../words";
import { Box } from "./box";
import type { Night } from "./filling";
import type { Hand } from "./hand";
import { isDeliberate, type Typing } from "./typed";

interface Props {
  form: NightForm;
  night: Night;
  hand: Hand;
  /** Of the player whose paper it is. */
  colour?: string;
  isUnusual: boolean;
  /** It is the one that ends the night. */
  isLast: boolean;
  typing: Typing | null;
  onTyping: (typing: Typing | null) => void;
  children: ComponentChildren;
}

/** A box that is seldom needed is shown once it holds something. */
function isShown(question: Question, { isUnusual, isLast }: Props): boolean {
  const { need, answered, input } = question;
  const isFilled = answered != null && answered.answer.kind !== "skip";
  const hasNothingLegal = "choices" in input && input.choices.length === 0;
  return need !== "on_request" || isFilled || isUnusual || (isLast && !hasNothingLegal);
}

function isOnePress(question?: Question): boolean {
  return ["one_of", "space", "die"].includes(question?.input.kind ?? "");
}

/** What followed from each answer. That of the boxes above the last one stays, so that nothing moves under the finger. */
function useNews(form: NightForm, { entered, lastKey, problems }: Night): Map<string, string[]> {
  const { current: news } = useRef(new Map<string, string[]>());
  const position = form.questions.findIndex(({ key }) => key === lastKey);
  for (const { key } of form.questions.slice(position + 1)) {
    news.delete(key);
  }
  if (lastKey && entered && problems.length === 0) {
    const told = form.questions.flatMap(({ effects }) => effects);
    news.set(
      lastKey,
      entered.news.filter((sentence) => !told.includes(sentence)),
    );
  }
  return news;
}

export function Paper(props: Props): VNode {
  const { form, night, hand, typing, onTyping } = props;
  const card = useRef<HTMLElement>(null);
  const questions = form.questions.filter((question) => isShown(question, props));
  const last = questions.find(({ key }) => key === night.lastKey);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.closest(".panel")?.scrollTo(0, 0);
    scrollBy(0, Math.min(card.current?.closest("main")?.getBoundingClientRect().top ?? 0, 0));
    card.current?.querySelector(".box")?.scrollIntoView({ block: "nearest" });
  }, []);
  // A box is not always told that it has been left: not by a reload, nor by a tap on some phones.
  const takeTyping = (): void => {
    const all = night.entered?.view.forms.flatMap((other) => other.questions);
    const question = all?.find(({ key }) => key === typing?.key);
    if (typing && question && !isDeliberate(question)) {
      onTyping(null);
      night.fill(typing.key, { kind: "text", value: typing.text });
    }
  };
  useEffect(takeTyping, []);
  const fill = (key: string, answer: Answer): void => {
    if (key !== typing?.key) {
      takeTyping();
    }
    night.fill(key, answer);
  };
  // After an answer, the next thing to do is brought into view.
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined =>
      card.current?.querySelector<HTMLElement>(selector);
    const due =
      find(".box:has(.error)") ??
      find(".box[data-open]:has(.notice)") ??
      find(".box.last[data-open]") ??
      find(".box.last ~ .box[data-open]") ??
      find(".box.in-hand");
    // More ticks may follow, and a text is taken when the hand has already gone elsewhere.
    if (night.problems.length > 0 || due?.querySelector(".notice") || isOnePress(last)) {
      due?.scrollIntoView({ block: "nearest" });
    }
    // The button that was pressed may have been folded away.
    if (document.activeElement === document.body) {
      (due ?? find(".box.last") ?? card.current)?.focus({ preventScroll: true });
    }
  }, [night.entered, night.problems]);
  useLayoutEffect(() => {
    const box = card.current?.querySelector<HTMLElement>(".box.in-hand");
    if (hand.isTaken) {
      box?.scrollIntoView({ block: "nearest" });
    }
    if (document.activeElement === document.body) {
      box?.focus({ preventScroll: true });
    }
  }, [hand.key, hand.isTaken, hand.narrowedTo, hand.trail.length]);
  const news = useNews(form, night);
  return (
    <section
      ref={card}
      class={`form card marked stack ${props.isLast ? "closing" : ""}`}
      style={{ "--mark": props.colour }}
      tabIndex={-1}
      aria-label={form.heading}
      aria-busy={night.pending.length > 0}
    >
      <div>
        <h3>{form.heading}</h3>
        {form.detail && <p class="help">{capitalised(form.detail)}</p>}
      </div>
      {props.children}
      {!last && <Notices notices={night.problems} />}
      {questions.map((question, index) => {
        const { key, heading } = question;
        const above = questions[index - 1]?.heading ?? form.heading;
        const pending = night.pending.findLast((filling) => filling.key === key);
        return (
          <Fragment key={key}>
            {heading !== above && (heading === form.heading ? <hr /> : <h4>{heading}</h4>)}
            <Box
              question={question}
              answer={pending?.answer ?? question.answered?.answer}
              onAnswer={(answer) => fill(key, answer)}
              hand={hand}
              isUnusual={props.isUnusual}
              isLast={question === last}
              typed={typing?.key === key ? typing.text : undefined}
              onTyping={(text) => onTyping(text === undefined ? null : { key, text })}
              news={news.get(key) ?? []}
              problems={question === last ? night.problems : []}
            />
          </Fragment>
        );
      })}
    </section>
  );
}
