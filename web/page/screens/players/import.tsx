// An army list is read, its guesses are corrected, and only then does it go into a pool.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CATALOGUE } from "../../../generated/constants";
import type {
  Correction,
  ImportMode,
  ListView,
  PlayerView,
  Upload,
} from "../../../generated/engine";
import { change } from "../../change";
import { call } from "../../engine/client";
import { upload } from "../../keep/files";
import { Button, FileButton, Form, Select, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useLoaded, useTask } from "../../ui/task";
import { Working } from "../../ui/working";
import { counted, wholeNumber } from "../../words";

interface Props {
  player: PlayerView;
  list?: Upload;
  onList: (list?: Upload) => void;
  onClose: () => void;
}

function Source({ onList, onClose }: Props): VNode {
  const [text, setText] = useState("");
  const task = useTask();
  const take = (file: File): void => task.run(async () => onList(await upload(file)));
  return (
    <Form onSubmit={() => take(new File([text], "the pasted list"))}>
      <p>From the Warhammer app, New Recruit, BattleScribe or a spreadsheet.</p>
      <FileButton
        label="Choose the list's file, or drop it here"
        onFiles={([file]) => file && take(file)}
      />
      <TextField label="Or paste the list" lines={8} isRequired value={text} onInput={setText} />
      <Notices notices={task.problems} />
      <div class="row">
        <Button look="primary">Read the list</Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}

/** What has been typed over a unit's line. */
type Typed = Partial<Record<"kind" | "models" | "points", string>>;

interface TableProps {
  read: ListView;
  typed: Record<number, Typed>;
  onType: (unit: number, changes: Typed) => void;
}

function UnitTable({ read, typed, onType }: TableProps): VNode {
  return (
    <table class="listed">
      <thead>
        <tr>
          <th scope="col">Unit</th>
          <th scope="col">Kind</th>
          <th scope="col">Models</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {[...read.units.entries()].map(([index, unit]) => {
          const box = (key: keyof Typed, isGuess: boolean) => ({
            "aria-label": `${unit.name}: ${key}${isGuess ? ", a guess" : ""}`,
            class: isGuess && typed[index]?.[key] === undefined ? "guessed" : "",
            value: typed[index]?.[key] ?? String(unit[key]),
            onInput: (event: { currentTarget: { value: string } }) =>
              onType(index, { [key]: event.currentTarget.value }),
          });
          return (
            <tr key={index}>
              <th scope="row">{unit.name}</th>
              <td>
                <select {...box("kind", unit.kind_guessed)}>
                  {CATALOGUE.unit_kinds.map((kind) => (
                    <option key={kind}>{kind}</option>
                  ))}
                </select>
              </td>
              <td>
                <input type="text" inputMode="numeric" {...box("models", unit.models_guessed)} />
              </td>
              <td>
                <input type="text" inputMode="numeric" {...box("points", false)} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function correctionOf({ kind, models = "", points = "" }: Typed = {}): Correction {
  return {
    kind,
    models: wholeNumber("a number of models", models),
    points: wholeNumber("a unit's points", points),
  };
}

function Review({
  player,
  list,
  read,
  onList,
  onClose,
}: Props & { list: Upload; read: ListView }): VNode {
  const first = player.armies.find(({ units }) => units.length === 0) ?? player.armies[0];
  const [fields, bind] = useFields({
    army: first?.name ?? "",
    name: "",
    mode: "replace",
  });
  const [typed, setTyped] = useState<Record<number, Typed>>({});
  const army = player.armies.find(({ name }) => name === fields.army);
  const hasUnits = Boolean(army?.units.length);
  const task = useTask();
  const store = async (): Promise<void> => {
    const mode = (
      fields.mode.startsWith("for ") ? { for: fields.mode.slice(4) } : fields.mode
    ) as ImportMode;
    const options = {
      player: player.name,
      army: army?.name ?? (fields.name || undefined),
      mode: hasUnits ? mode : undefined,
    };
    const corrections = read.units.map((_, unit) => correctionOf(typed[unit]));
    await change((file) => call("import", { file, list, corrections, options }));
    onClose();
  };
  const guesses = read.units.filter((unit) => unit.kind_guessed || unit.models_guessed);
  return (
    <Form onSubmit={() => task.run(store)}>
      <p>
        {counted(read.units.length, "unit")} in {list.name}.
        {guesses.length > 0 && " The outlined boxes are guesses: correct any that are wrong."}
      </p>
      <Notices notices={read.warnings} />
      <UnitTable
        read={read}
        typed={typed}
        onType={(unit, changes) =>
          setTyped((now) => ({ ...now, [unit]: { ...now[unit], ...changes } }))
        }
      />
      <div class="pair">
        <Select
          label="Into"
          options={[...player.armies.map(({ name }) => [name, name] as const), ["", "A new army"]]}
          {...bind("army")}
        />
        {!army && <TextField label="The army's name" {...bind("name")} />}
        {hasUnits && (
          <Select
            label="Its present units"
            options={[
              ["replace", "Make the pool match this list"],
              ["add", "Keep them, and add these"],
              ...(army?.units ?? [])
                .filter(({ is_ready }) => !is_ready)
                .map(({ name }) => [`for ${name}`, `This replaces ${name}`] as const),
            ]}
            {...bind("mode")}
          />
        )}
      </div>
      <Notices notices={task.problems} />
      <div class="row">
        <Button look="primary">Import</Button>
        <Button onClick={() => onList()}>Another list</Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}

export function Import(props: Props): VNode {
  const { list } = props;
  const read = useLoaded(async () => list && call("read_list", list), [list]);
  const units = read.isBusy || read.problems.length > 0 ? undefined : read.value;
  return (
    <Dialog title={`An army list for ${props.player.name}`} onClose={props.onClose}>
      {list && read.isBusy && <Working what="Reading the list" canCancel />}
      <Notices notices={read.problems} />
      {list && units ? <Review {...props} list={list} read={units} /> : <Source {...props} />}
    </Dialog>
  );
}
