import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { asking } from "./ask";
import { Button } from "./controls";

interface DialogProps {
  title: string;
  /** Without it, the dialog cannot be dismissed. */
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="paper"
      aria-labelledby={id}
      onClose={({ currentTarget }) => {
        if (currentTarget.isConnected) {
          onClose ? onClose() : currentTarget.showModal();
        }
      }}
    >
      <div class="stack">
        <h2 id={id}>{title}</h2>
        {children}
      </div>
    </dialog>
  );
}

/** Shows the question of `ask`. */
export function Asking(): VNode | null {
  const question = asking.value;
  return (
    question && (
      <Dialog key={question.title} title={question.title} onClose={() => question.answer()}>
        {question.lines.map((line) => (
          <p key={line} class="lines">
            {line}
          </p>
        ))}
        <div class="row">
          {Object.entries(question.choices).map(([key, words], index) => (
            <Button
              key={key}
              look={index === 0 ? "primary" : undefined}
              onClick={() => question.answer(key)}
            >
              {words}
            </Button>
          ))}
          <Button onClick={() => question.answer()}>Cancel</Button>
        </div>
      </Dialog>
    )
  );
}
