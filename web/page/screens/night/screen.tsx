// The engine's questions, in the paper's order.

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Answer, Changed, Move, NightView } from "../../../generated/engine";
import { call, freshSeed } from "../../engine/client";
import { kept } from "../../keep/session";
import { useChart } from "../../reading";
import { within } from "../../route";
import { ChartView } from "../../ui/chart";
import { Button, Link } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { Screen } from "../../ui/screen";
import { type Task, useLoaded, useTask } from "../../ui/task";
import { Working } from "../../ui/working";
import { capitalised } from "../../words";
import { Lines } from "../history";
import { SaveReminder } from "../save-reminder";
import { Earlier } from "./answers";
import { type Asked, enter, move } from "./entering";
import { choicesOf, QuestionCard } from "./question";

/** `subject` is the settled turn to correct. */
export function Night({ subject }: { subject?: string }): VNode {
  const [asked, show] = useState<Asked>();
  // The text changes a moment before its question is shown, which must not look like an undo.
  const latest = useRef<Asked>(undefined);
  const setAsked = (next: Asked): void => {
    latest.current = next;
    show(next);
  };
  const task = useTask();
  const start = (): void => task.run(async () => setAsked(await enter(Number(subject) || null)));
  const text = kept.value?.text;
  useEffect(() => {
    if (latest.current?.text !== kept.value?.text) {
      start();
    }
  }, [text]);
  if (!asked) {
    return <NoNight task={task} onRetry={start} />;
  }
  if (asked.ended) {
    return <Ended view={asked.view} ended={asked.ended} />;
  }
  const make = (how: Move): void => task.run(async () => setAsked(await move(asked.at, how)));
  return <Questions asked={asked} task={task} onMove={make} />;
}

function NoNight({ task, onRetry }: { task: Task; onRetry: () => void }): VNode {
  const isRefused = task.problems.length > 0;
  return (
    <Screen
      title="Enter the night"
      stage={isRefused ? <PresentMap /> : <Working what="Reading the campaign" />}
      foot={isRefused && <Button onClick={onRetry}>Try again</Button>}
    >
      <Notices notices={task.problems} />
    </Screen>
  );
}

function PresentMap(): VNode {
  return <ChartView chart={useChart()} />;
}

function Ended({ view, ended }: { view: NightView; ended: Changed }): VNode {
  const turn = capitalised(view.turn_label);
  return (
    <Screen
      title={view.is_closed ? `${turn} is entered` : `${turn} is left as it is`}
      stage={<PresentMap />}
      foot={
        <>
          {view.is_closed && <Link to={within("print", "news")}>Share the news</Link>}
          <Link look="primary" to={within("campaign")}>
            See the standings
          </Link>
        </>
      }
    >
      <SaveReminder />
      <Notices notices={ended.warnings} />
      <div class="ended">
        <Lines lines={ended.summary.split("\n").filter(Boolean)} />
      </div>
    </Screen>
  );
}

function Progress({ view }: { view: NightView }): VNode {
  const topic = view.question?.topic;
  const index = view.parts.findIndex(({ part }) => part === topic?.part);
  const [which, of] = topic?.count ?? [1, 1];
  const count = topic?.count ? `, ${which} of ${of}` : "";
  return (
    <div class="stack parts">
      <p class="help">
        {view.parts.map(({ name }, position) => (
          <span key={name}>
            {position > 0 && " · "}
            {position === index ? <b>{name + count}</b> : name}
          </span>
        ))}
      </p>
      <progress
        aria-label="How much of the night is entered"
        max={view.parts.length}
        value={Math.max(index, 0) + (Number(which) - 0.5) / Number(of)}
      />
    </div>
  );
}

interface QuestionsProps {
  asked: Asked;
  task: Task;
  onMove: (how: Move) => void;
}

function Questions({ asked, task, onMove }: QuestionsProps): VNode {
  const { view, at } = asked;
  const { question } = view;
  const chart = useLoaded(() => call("night_chart", { at, seed: freshSeed() }), [at]);
  // Where several choices share a space, picking it narrows the list to them.
  const [narrowed, setNarrowed] = useState<{ asked: Asked; hex: string }>();
  const hex = narrowed?.asked === asked ? narrowed.hex : undefined;
  const answer = (value: Answer): void => onMove({ kind: "answer", value });
  const isOne = question?.input.kind === "space" || question?.input.kind === "one_of";
  const choices = question && isOne ? choicesOf(question.input) : [];
  const legal = choices.flatMap(({ space }) => space ?? []);
  const pick = (picked: string): void => {
    const [only, ...others] = choices.filter(({ space }) => space === picked);
    if (only && others.length === 0) {
      answer({ kind: "one", value: only.name });
    } else {
      setNarrowed(picked === hex ? undefined : { asked, hex: picked });
    }
  };
  const { value: overview } = useLoaded(() => call("overview", at.file), [at.file]);
  const colour = overview?.players.find(({ name }) => name === question?.topic.player)?.badge
    .colour;
  return (
    <Screen
      title={capitalised(at.correcting ? `correcting ${view.turn_label}` : view.turn_label)}
      stage={<ChartView chart={chart} legal={legal} ringed={[hex]} onPick={pick} />}
      foot={
        <>
          <Button disabled={!view.can_go_back} onClick={() => onMove({ kind: "back" })}>
            Back
          </Button>
          <Button
            disabled={!question?.can_be_something_else}
            onClick={() => answer({ kind: "something_else" })}
          >
            Something else happened
          </Button>
          <Button onClick={() => onMove({ kind: "stop" })}>
            {at.correcting ? "Drop it" : "Stop"}
          </Button>
        </>
      }
    >
      <Progress view={view} />
      <Earlier view={view} onChange={(value) => onMove({ kind: "revisit", value })} />
      {question && (
        <QuestionCard
          key={`${view.answered.length} ${view.progress.length}`}
          view={view}
          question={question}
          colour={colour}
          narrowedTo={hex}
          task={task}
          onAnswer={answer}
          onChange={(value) => onMove({ kind: "revisit", value })}
        />
      )}
    </Screen>
  );
}
