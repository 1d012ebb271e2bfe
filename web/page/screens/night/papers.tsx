// The pile of papers: where the night has got to, the paper in hand, and the way to the others.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NightForm, NightView } from "../../../generated/engine";
import { call } from "../../engine/client";
import { dropNight } from "../../keep/session";
import { go, within } from "../../route";
import { ChartView } from "../../ui/chart";
import { Button } from "../../ui/controls";
import type { Bind } from "../../ui/fields";
import { Screen } from "../../ui/screen";
import { useLoaded } from "../../ui/task";
import { attempt } from "../../ui/toast";
import { capitalised } from "../../words";
import { type Entered, inTurn } from "./entering";
import type { Night } from "./filling";
import { useHand } from "./hand";
import { Paper } from "./paper";
import type { Typing } from "./typed";

/** The first paper that wants something. A night begins at its first, and so does a correction. */
function firstDue({ view, at }: Entered): number {
  const hasBegun = view.forms.some(({ questions }) =>
    questions.some(({ answered }) => answered && answered.origin !== "assumed"),
  );
  const due = view.forms.findIndex(({ is_finished }) => !is_finished);
  return hasBegun && !at.correcting ? Math.max(due, 0) : 0;
}

/** The papers of its part. The last lists those that hold it up, and a correction begins with a list of all. */
function listedWith(form: NightForm, { view: { forms }, at }: Entered): NightForm[] {
  if (form === forms.at(-1)) {
    return forms.filter((other) => other === form || !other.is_finished);
  }
  const listsAll = at.correcting && form === forms[0];
  return listsAll ? forms.slice(0, -1) : forms.filter(({ part }) => part === form.part);
}

function summaryOf(form: NightForm): string {
  if (!form.is_finished || form.is_secret) {
    return form.is_finished ? "in" : "";
  }
  const said = form.questions.flatMap(({ answered, input }) => {
    if (!answered || answered.answer.kind === "skip") {
      return [];
    }
    const choice = "choices" in input && input.choices.find(({ name }) => name === answered.words);
    return choice && choice.trail.length === 1 ? choice.trail : [answered.words];
  });
  return said.join(" · ");
}

interface TurningProps {
  onTurn: (form: NightForm) => void;
}

function Rows({ forms, onTurn }: TurningProps & { forms: NightForm[] }): VNode | null {
  return forms.length === 0 ? null : (
    <ul class="ruled papers">
      {forms.map((form) => {
        const verb = form.is_finished ? "Change" : "Enter";
        return (
          <li key={form.heading}>
            <span class="grow">
              {form.heading} <span class="quiet">{summaryOf(form)}</span>
            </span>
            <Button look="link" label={`${verb}: ${form.heading}`} onClick={() => onTurn(form)}>
              {verb}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

function Parts({ view, form, onTurn }: TurningProps & { view: NightView; form: NightForm }): VNode {
  const link = (part: string): VNode => {
    const forms = view.forms.filter((other) => other.part === part);
    const first = forms.find(({ is_finished }) => !is_finished) ?? forms[0];
    if (part === form.part) {
      const count = forms.length > 1 ? `, ${forms.indexOf(form) + 1} of ${forms.length}` : "";
      return <b aria-current="step">{part + count}</b>;
    }
    return (
      <Button look="link" disabled={!first} onClick={() => first && onTurn(first)}>
        {part}
      </Button>
    );
  };
  const share = (part: string): number => {
    const forms = view.forms.filter((other) => other.part === part);
    return forms.filter(({ is_finished }) => is_finished).length / (forms.length || 1);
  };
  return (
    <div class="stack parts">
      <ol class="help">
        {view.parts.map((part) => (
          <li key={part}>{link(part)}</li>
        ))}
      </ol>
      <progress
        aria-label="How much of the night is entered"
        max={view.parts.length}
        value={view.parts.reduce((sum, part) => sum + share(part), 0)}
      />
    </div>
  );
}

/** Where the organiser last was. Each has the title of the night that it is about. */
export interface Place {
  paper?: { title: string; heading: string };
  typing?: { title: string; typed: Typing | null };
}

interface Props {
  night: Night;
  entered: Entered;
  bind: Bind<Place>;
}

/** The first paper whose answers are not as they were. */
function changedSince(before: NightView, now: NightView): NightForm | undefined {
  const answers = (form?: NightForm): string =>
    JSON.stringify(form?.questions.flatMap(({ answered }) => answered?.answer ?? []));
  const earlier = (form: NightForm): NightForm | undefined =>
    before.forms.find(({ heading }) => heading === form.heading);
  return now.forms.find((form) => answers(form) !== answers(earlier(form)));
}

export function Papers({ night, entered, bind }: Props): VNode {
  const { view, at } = entered;
  const { forms } = view;
  const title = capitalised(at.correcting ? `correcting ${view.turn_label}` : view.turn_label);
  const [paper, typing] = [bind("paper"), bind("typing")];
  const turn = ({ heading }: NightForm): void => paper.onChange({ title, heading });
  // An answer may change its own paper's heading.
  const lastPosition = useRef(0);
  const form =
    forms.find(({ heading }) => paper.value?.title === title && paper.value.heading === heading) ??
    forms[night.lastKey ? lastPosition.current : firstDue(entered)] ??
    (forms[0] as NightForm);
  lastPosition.current = forms.indexOf(form);
  const last = forms.at(-1) as NightForm;
  const next = forms[forms.indexOf(form) + 1];
  // It stays in hand once it is finished. An effect that waited for the paint could come after
  // the next press and turn back, and the two would then undo each other for ever.
  useLayoutEffect(() => turn(form), [title, form.heading]);
  const [unusualOn, setUnusualOn] = useState<string>();
  const isUnusual = unusualOn === form.heading;
  const hand = useHand(form, night, isUnusual);
  // Undo and Redo show what they did.
  const shown = useRef(view);
  useLayoutEffect(() => {
    const changed = night.lastKey ? undefined : changedSince(shown.current, view);
    shown.current = view;
    if (changed) {
      turn(changed);
    }
  }, [view]);

  const mapped = at.correcting ? view.progress : view.text;
  const chart = useLoaded(() => call("night_chart", at), [mapped]);
  const { value: overview } = useLoaded(() => call("overview", at.file), []);
  const player = overview?.players.find(({ name }) => name === form.player);

  const beside = listedWith(form, entered);
  const position = beside.indexOf(form);
  const giveUp = async (): Promise<void> => {
    await inTurn(dropNight);
    go(within("story"));
  };
  return (
    <Screen
      title={title}
      look={`night ${hand.mapLook}`}
      stage={
        <>
          <ChartView chart={chart} legal={hand.lit} ringed={hand.ringed} onPick={hand.pickOnMap} />
          <p class="caption" role="status">
            {hand.caption}
          </p>
        </>
      }
      foot={
        <>
          {form === last && at.correcting ? (
            <Button onClick={() => attempt(giveUp)}>Drop the correction</Button>
          ) : (
            <Button
              isPressed={isUnusual}
              onClick={() => setUnusualOn(isUnusual ? undefined : form.heading)}
            >
              Something else happened
            </Button>
          )}
          {next && at.correcting && view.has_unwritten_answers ? (
            <Button look="primary" onClick={() => turn(last)}>
              See what follows
            </Button>
          ) : (
            next && (
              <Button look={form.is_finished ? "primary" : undefined} onClick={() => turn(next)}>
                <span class="onward">
                  {form.is_finished ? "Next" : "Skip to"}: {next.heading}
                </span>
              </Button>
            )
          )}
        </>
      }
    >
      <Parts view={view} form={form} onTurn={turn} />
      <Rows forms={beside.slice(0, position)} onTurn={turn} />
      <Paper
        key={form.heading}
        form={form}
        night={night}
        hand={hand}
        colour={player?.badge.colour}
        isUnusual={isUnusual}
        isLast={form === last}
        typing={typing.value?.title === title ? typing.value.typed : null}
        onTyping={(typed) => typing.onChange({ title, typed })}
      >
        {isUnusual && (
          <p class="notice card marked">
            Choices that the rules refuse are now listed too, and ask for a reason. A world, a score
            or a unit is set by hand under {last.part}.
          </p>
        )}
      </Paper>
      <Rows forms={beside.slice(position + 1)} onTurn={turn} />
    </Screen>
  );
}
