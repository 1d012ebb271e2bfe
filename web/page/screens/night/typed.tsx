import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Input } from "../../../generated/engine";
import { Button, Form } from "../../ui/controls";
import type { Answering } from "./answering";

interface Props extends Answering {
  label: string;
  input: Extract<Input, { kind: "number" | "date" | "text" }>;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function Typed({ label, input, previous, onAnswer }: Props): VNode {
  const before = previous?.kind === "text" || previous?.kind === "number" ? previous.value : null;
  const [typed, setTyped] = useState(String(before ?? (input.kind === "date" ? today() : "")));
  const shared = {
    "aria-label": label,
    value: typed,
    required: true,
    onInput: (event: { currentTarget: { value: string } }) => setTyped(event.currentTarget.value),
  };
  // A phone's number pad has no minus.
  const isCount = input.kind === "number" && input.least >= 0;
  return (
    <Form onSubmit={() => onAnswer({ kind: "text", value: typed })}>
      <div class="row">
        <div class="grow">
          {input.kind === "date" ? (
            <input type="date" {...shared} />
          ) : (
            <input
              type="text"
              autocomplete="off"
              inputMode={isCount ? "numeric" : "text"}
              {...shared}
            />
          )}
        </div>
        <Button look="primary">Next</Button>
      </div>
    </Form>
  );
}
