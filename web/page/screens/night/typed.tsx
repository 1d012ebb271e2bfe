import type { VNode } from "preact";
import type { Input, Question } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import { capitalised } from "../../words";
import type { Answering } from "./box";

/** What has been typed into a box that has not been left yet. */
export interface Typing {
  key: string;
  text: string;
}

interface Props extends Answering {
  input: Extract<Input, { kind: "number" | "date" | "text" }>;
  typed?: string;
  /** Without a text, the typing is over. */
  onTyping: (text?: string) => void;
}

/** The reason for breaking a rule is not given by merely looking away. */
export function isDeliberate({ warnings }: Question): boolean {
  return warnings.length > 0;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function Typed({ question, input, answer, typed, onTyping, onAnswer }: Props): VNode {
  const { prompt, skip, need, answered } = question;
  const isDate = input.kind === "date";
  const given = answer?.kind === "text" || answer?.kind === "number" ? String(answer.value) : "";
  const send = (value: string): void => {
    onTyping();
    onAnswer({ kind: "text", value });
  };
  const shared = {
    "aria-label": prompt,
    value: typed ?? given,
    onInput: (event: { currentTarget: HTMLInputElement }) => onTyping(event.currentTarget.value),
    onBlur: (event: { currentTarget: HTMLInputElement }) => {
      // It keeps the focus if it is the whole window that was left, perhaps for good.
      const isLeft = document.activeElement !== event.currentTarget;
      if (typed !== undefined && isLeft && !isDeliberate(question)) {
        send(typed);
      }
    },
  };
  const offersSkip = skip && (need === "expected" || need === "required");
  return (
    <form
      class="row"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        send(typed ?? given);
      }}
    >
      <div class="grow">
        {isDate ? (
          <input
            type="date"
            max="9999-12-31"
            // A year that begins with a nought is still being typed.
            onChange={({ currentTarget: { value } }) => /^[1-9]/.test(value) && send(value)}
            {...shared}
          />
        ) : (
          <input
            type="text"
            dir="auto"
            autocomplete="off"
            enterkeyhint="done"
            // A phone's number pad has no minus.
            inputMode={input.kind === "number" && input.least >= 0 ? "numeric" : "text"}
            placeholder={skip && !offersSkip ? capitalised(skip) : undefined}
            {...shared}
          />
        )}
      </div>
      {isDate && <Button onClick={() => send(today())}>Today</Button>}
      {(isDeliberate(question) || (!isDate && !answered && need === "required")) && (
        <Button>OK</Button>
      )}
      {offersSkip && (
        <Button
          isPressed={answer?.kind === "skip"}
          onClick={() => {
            onTyping();
            onAnswer({ kind: "skip" });
          }}
        >
          {capitalised(skip)}
        </Button>
      )}
    </form>
  );
}
