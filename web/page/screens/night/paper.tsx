// One paper, with every box in view.

import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Form, Question } from "../../../generated/engine";
import { Notices } from "../../ui/notices";
import { capitalised } from "../../words";
import { Box } from "./box";
import type { Night } from "./filling";
import type { Hand } from "./hand";
import type { Typing } from "./typed";

interface Props {
  form: Form;
  night: Night;
  hand: Hand;
  /** Of the player whose paper it is. */
  colour?: string;
  isUnusual: boolean;
  /** The boxes that are seldom wanted are shown too. */
  showsAll: boolean;
  typing: Typing | null;
  onTyping: (typing: Typing | null) => void;
  children: ComponentChildren;
}

function isWanted({ need, answered }: Question): boolean {
  return need !== "on_request" || (answered != null && answered.answer.kind !== "skip");
}

export function Paper(props: Props): VNode {
  const { form, night, hand, typing, onTyping } = props;
  const card = useRef<HTMLElement>(null);
  const questions = form.questions.filter((question) => props.showsAll || isWanted(question));
  const last = questions.find(({ key }) => key === night.lastKey);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.closest(".panel")?.scrollTo(0, 0);
    card.current?.closest("main")?.scrollIntoView({ block: "start" });
    card.current?.querySelector(".box")?.scrollIntoView({ block: "nearest" });
  }, []);
  // What was being typed when the page was last left.
  useEffect(() => {
    if (typing && questions.some(({ key }) => key === typing.key)) {
      night.fill(typing.key, { kind: "text", value: typing.text });
    }
    if (typing) {
      onTyping(null);
    }
  }, []);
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
    if (night.lastKey) {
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
  const told = form.questions.flatMap(({ effects }) => effects);
  const news = (night.entered?.news ?? []).filter((sentence) => !told.includes(sentence));
  return (
    <section
      ref={card}
      class="form card marked stack"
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
              onAnswer={(answer) => night.fill(key, answer)}
              hand={hand}
              isUnusual={props.isUnusual}
              isLast={question === last}
              typed={typing?.key === key ? typing.text : undefined}
              onTyping={(text) => onTyping(text === undefined ? null : { key, text })}
              news={question === last ? news : []}
              problems={question === last ? night.problems : []}
            />
          </Fragment>
        );
      })}
    </section>
  );
}
