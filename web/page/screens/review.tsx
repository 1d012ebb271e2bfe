// An army list as it was read, for a person to check. Importing and pick-up blips share it.

import type { VNode } from "preact";
import { CATALOGUE } from "../../generated/constants";
import type { ListedUnit, ListView, ReviewedList, Upload } from "../../generated/engine";
import { call } from "../engine/client";
import { upload } from "../keep/files";
import { writeForm } from "../keep/forms";
import { Button, FileButton, Form, TextField, Tick } from "../ui/controls";
import { useKeptFields } from "../ui/fields";
import { Notices } from "../ui/notices";
import { type Loaded, useLoaded, useTask } from "../ui/task";
import { wholeNumber } from "../words";

type Box = "name" | "kind" | "models" | "points";

/** What has been typed over a unit's row. */
type Typed = Partial<Record<Box, string>> & { dropped?: boolean };

/** A list's file, and what has been said of it so far. */
export interface Review {
  upload: Upload;
  rows: Typed[];
  isAccepted: boolean;
}

export function freshReview(file: Upload): Review {
  return { upload: file, rows: [], isAccepted: false };
}

export function reviewed({ upload, rows, isAccepted }: Review): ReviewedList {
  const corrections = rows.map(({ models = "", points = "", ...others }) => ({
    ...others,
    models: wholeNumber("a number of models", models),
    points: wholeNumber("a unit's points", points),
  }));
  return { upload, corrections, is_accepted: isAccepted };
}

export function useListView(review: Review): Loaded<ListView> {
  return useLoaded(async () => call("read_list", reviewed(review)), [review.upload, review.rows]);
}

interface SourceProps {
  /** What the pasted text is kept under. */
  form: string;
  onList: (list: Upload) => void;
  onClose: () => void;
}

/** Pasted text stays in its box until its list is used, so that a line in doubt can be mended. */
export function forgetPasted(form: string): void {
  writeForm(`${form} pasted`, {});
}

export function ListSource({ form, onList, onClose }: SourceProps): VNode {
  const [{ text }, bind, forget] = useKeptFields(`${form} pasted`, { text: "" });
  const task = useTask();
  const take = (file: File): void =>
    task.run(async () => {
      const list = await upload(file);
      // What cannot be read is refused here, where the pasted text is still in its box.
      await call("read_list", reviewed(freshReview(list)));
      onList(list);
    });
  const cancel = (): void => {
    forget();
    onClose();
  };
  return (
    <Form onSubmit={() => take(new File([text], "the pasted list"))}>
      <p>From the Warhammer app, New Recruit, BattleScribe or a spreadsheet.</p>
      <FileButton
        label="Choose the list's file, or drop it here"
        onFiles={([file]) => file && take(file)}
      />
      <TextField label="Or paste the list" lines={8} isRequired {...bind("text")} />
      <Notices notices={task.problems} />
      <div class="row">
        <Button look="primary">Read the list</Button>
        <Button onClick={cancel}>Cancel</Button>
      </div>
    </Form>
  );
}

interface RowProps {
  unit: ListedUnit;
  typed: Typed;
  onType: (changes: Typed) => void;
}

function Row({ unit, typed, onType }: RowProps): VNode {
  const isDropped = typed.dropped ?? false;
  const box = (key: Box, isUnsure: boolean) => ({
    "aria-label": `${unit.name}: ${key}${isUnsure ? ", to be checked" : ""}`,
    class: `${key} ${isUnsure && !isDropped ? "guessed" : ""}`,
    disabled: isDropped,
    value: typed[key] ?? String(unit[key]),
    onInput: (event: { currentTarget: { value: string } }) =>
      onType({ [key]: event.currentTarget.value }),
  });
  return (
    <li>
      <label>
        <input
          type="checkbox"
          aria-label={`Keep ${unit.name}`}
          checked={!isDropped}
          onChange={(event) => onType({ dropped: !event.currentTarget.checked })}
        />
      </label>
      <input type="text" dir="auto" {...box("name", unit.in_doubt)} />
      <select {...box("kind", unit.kind_guessed)}>
        {CATALOGUE.unit_kinds.map((kind) => (
          <option key={kind}>{kind}</option>
        ))}
      </select>
      <input type="text" inputMode="numeric" {...box("models", unit.models_guessed)} />
      <input type="text" inputMode="numeric" {...box("points", false)} />
    </li>
  );
}

interface Props {
  review: Review;
  view: ListView;
  onChange: (review: Review) => void;
}

export function ListReview({ review, view, onChange }: Props): VNode {
  const type = (index: number, changes: Typed): void => {
    const rows = view.units.map((_, at) => review.rows[at] ?? {});
    rows[index] = { ...rows[index], ...changes };
    onChange({ ...review, rows });
  };
  const hasGuess = view.units.some((unit) => unit.kind_guessed || unit.models_guessed);
  return (
    <>
      <Notices notices={[...view.doubts, ...view.warnings]} />
      <p>
        Untick a row to leave it out.
        {hasGuess && " The outlined boxes are guesses: correct any that are wrong."}
      </p>
      <ul class="listed" aria-label={`The units in ${review.upload.name}`}>
        <li class="help" aria-hidden="true">
          <span class="name">Unit</span>
          <span class="kind">Kind</span>
          <span>Models</span>
          <span>Points</span>
        </li>
        {[...view.units.entries()].map(([index, unit]) => (
          <Row
            key={index}
            unit={unit}
            typed={review.rows[index] ?? {}}
            onType={(changes) => type(index, changes)}
          />
        ))}
      </ul>
      <p role="status">
        <b>{view.sum}.</b>
      </p>
      {view.doubts.length > 0 && (
        <Tick
          label="I have checked it: take it as shown"
          help="Something in this list is in doubt, as said above."
          value={review.isAccepted}
          onChange={(isAccepted) => onChange({ ...review, isAccepted })}
        />
      )}
    </>
  );
}

export function isSettled(review: Review, { value, problems }: Loaded<ListView>): boolean {
  const isClear = review.isAccepted || value?.doubts.length === 0;
  return value !== undefined && problems.length === 0 && isClear;
}
