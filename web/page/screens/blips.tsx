// Fog of war for a game with no campaign.

import type { VNode } from "preact";
import { CATALOGUE } from "../../generated/constants";
import type { Edition } from "../../generated/engine";
import { call } from "../engine/client";
import { upload } from "../keep/files";
import { Button, Select, TextField } from "../ui/controls";
import { Dialog } from "../ui/dialog";
import { useDrops } from "../ui/drop";
import { useKeptFields } from "../ui/fields";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { useTask } from "../ui/task";
import { Working } from "../ui/working";
import { Counters, counterOptions, USUAL_COUNTERS } from "./print/counters";
import { Delivery, Preview, useOutput } from "./print/output";
import { PaperAndInk, usePaperAndInk } from "./print/paper";
import { Secrets, useDeal } from "./print/secrets";
import {
  forgetPasted,
  freshReview,
  isSettled,
  ListReview,
  ListSource,
  type Review,
  reviewed,
  useListView,
} from "./review";

interface Side {
  name: string;
  list?: Review;
}

const NEW_SIDE: Side = { name: "" };

interface CheckProps {
  review: Review;
  onChange: (review: Review) => void;
  onDone: () => void;
  onClose: () => void;
}

/** The side keeps its old list until this one is settled, so nothing in doubt is printed. */
function Check({ review, onChange, onDone, onClose }: CheckProps): VNode {
  const view = useListView(review);
  const isUsable = isSettled(review, view);
  return (
    <>
      {view.value && <ListReview review={review} view={view.value} onChange={onChange} />}
      {!view.value && view.isBusy && <Working what="Reading the list" canCancel />}
      <Notices notices={view.problems} />
      <div class="row">
        <Button look="primary" disabled={!isUsable} onClick={onDone}>
          Use this list
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </>
  );
}

interface SummaryProps {
  list: Review;
  onCheck: () => void;
  onRemove: () => void;
}

function Summary({ list, onCheck, onRemove }: SummaryProps): VNode {
  const view = useListView(list).value;
  return (
    <>
      <p class="help">
        {list.upload.name}
        {view && `: ${view.sum}.`}
        {view && view.guessed_blips.length > 0 && " Some blip sizes are guesses, marked with a ?."}
      </p>
      <div class="row">
        <Button onClick={onCheck}>Check its units</Button>
        <Button onClick={onRemove}>Remove the list</Button>
      </div>
    </>
  );
}

/** A side whose list is being chosen or checked. */
interface Waiting {
  side: number;
  list?: Review;
}

const formOf = ({ side }: Waiting): string => `blips side ${side}`;

export function Blips(): VNode {
  const [{ sides, edition }, bindGame] = useKeptFields("blips game", {
    sides: [NEW_SIDE, NEW_SIDE],
    edition: "" as Edition | "",
  });
  const [page, bindPage] = usePaperAndInk();
  const [counters, bind] = useKeptFields("blips counters", USUAL_COUNTERS);
  const [{ queue }, bindQueue] = useKeptFields("blips waiting", { queue: [] as Waiting[] });
  const [waiting, ...later] = queue;
  const setQueue = bindQueue("queue").onChange;
  const deal = useDeal("blips");
  const output = useOutput(
    (previews) =>
      call("blips", {
        sides: sides.map(({ name, list }) => ({
          name: name.trim() || undefined,
          list: list && reviewed(list),
        })),
        options: { ...counterOptions(counters), ...page, edition: edition || undefined, previews },
        seed: deal.seed,
      }),
    "pdf",
    [sides, edition, page, counters, deal.seed],
  );
  const task = useTask();
  const setSides = bindGame("sides").onChange;
  const set = (index: number, changes: Partial<Side>): void => {
    const changed = [...sides];
    changed[Math.min(index, sides.length)] = { ...NEW_SIDE, ...sides[index], ...changes };
    setSides(changed);
  };
  useDrops((files) =>
    task.run(async () => {
      const lists = await Promise.all(files.map(upload));
      const empty = [...sides.keys()].filter((side) => !sides[side]?.list);
      const free = [...new Set([...(waiting ? [waiting.side] : []), ...empty])];
      const sideOf = (index: number): number => free[index] ?? sides.length + index - free.length;
      setQueue(lists.map((list, index) => ({ side: sideOf(index), list: freshReview(list) })));
    }),
  );
  const nameOf = (side: number): string => sides[side]?.name.trim() || `side ${side + 1}`;
  const next = (): void => setQueue(later);
  return (
    <Screen
      title="Blips for a pick-up game"
      stage={<Preview output={output} />}
      foot={<Delivery output={output} stem="blips" />}
    >
      <p>
        Units start the game unseen, as numbered counters. Add a side's army list, and its blip list
        is filled in.
      </p>
      <Secrets output={output} stem="blips" deal={deal} />
      {[...sides.entries()].map(([side, { name, list }]) => (
        <div key={side} class="stack">
          <div class={list ? "" : "pair ends"}>
            <TextField
              label={`Side ${side + 1}`}
              placeholder="Its name"
              value={name}
              onInput={(typed) => set(side, { name: typed })}
            />
            {!list && <Button onClick={() => setQueue([{ side }])}>Add its list</Button>}
          </div>
          {list && (
            <Summary
              list={list}
              onCheck={() => setQueue([{ side, list }])}
              onRemove={() => set(side, { list: undefined })}
            />
          )}
        </div>
      ))}
      <div class="row">
        <Button onClick={() => setSides([...sides, NEW_SIDE])}>Another side</Button>
        {sides.length > 1 && (
          <Button onClick={() => setSides(sides.slice(0, -1))}>One fewer</Button>
        )}
      </div>
      <Notices
        notices={[
          ...task.problems,
          ...output.files.problems,
          ...(output.files.value?.warnings ?? []),
        ]}
      />
      <Counters bind={bind} />
      <Select
        label="Edition"
        options={[["", "That of the lists, or else the newest"], ...CATALOGUE.editions]}
        {...bindGame("edition")}
      />
      <PaperAndInk bind={bindPage} />
      {waiting && (
        <Dialog title={`The army list of ${nameOf(waiting.side)}`} onClose={() => setQueue([])}>
          {waiting.list ? (
            <Check
              key={`${waiting.side} ${waiting.list.upload.bytes}`}
              review={waiting.list}
              onChange={(list) => setQueue([{ ...waiting, list }, ...later])}
              onDone={() => {
                set(waiting.side, { list: waiting.list });
                forgetPasted(formOf(waiting));
                next();
              }}
              onClose={next}
            />
          ) : (
            <ListSource
              form={formOf(waiting)}
              onList={(list) => setQueue([{ side: waiting.side, list: freshReview(list) }])}
              onClose={next}
            />
          )}
        </Dialog>
      )}
    </Screen>
  );
}
