import type { VNode } from "preact";
import type { Step } from "../keep/database";
import { inHand, nextRedo, nextUndo, redo, undo } from "../keep/session";
import { reached } from "../keep/telling";
import { ask } from "../ui/ask";
import { Button } from "../ui/controls";
import { attempt, toast } from "../ui/toast";
import { sentence } from "../words";

async function isMeant(step: Step): Promise<boolean> {
  const before = await reached({ ...inHand(), text: step.text });
  const lines = [
    `This takes back ${step.label}.`,
    `Without it: ${before}.`,
    "Redo brings it back.",
  ];
  return Boolean(
    await ask({ title: "Undo all of that?", lines, choices: { yes: "Take it back" } }),
  );
}

async function takeBack(step: Step): Promise<void> {
  if (step.size !== "night" || (await isMeant(step))) {
    await undo(step);
    toast.value = { text: sentence(`took back ${step.label}`) };
  }
}

async function bringBack(step: Step): Promise<void> {
  await redo(step);
  toast.value = { text: sentence(`brought back ${step.label}`) };
}

export function UndoButtons(): VNode {
  const [last, next] = [nextUndo.value, nextRedo.value];
  return (
    <>
      <Button
        disabled={!last}
        label={last && `Undo ${last.label}`}
        onClick={() => last && attempt(() => takeBack(last))}
      >
        Undo
      </Button>
      {next && (
        <Button label={`Redo ${next.label}`} onClick={() => attempt(() => bringBack(next))}>
          Redo
        </Button>
      )}
    </>
  );
}
