// An army list is read and reviewed, and only then does it go into a pool.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ImportMode, PlayerView, Upload } from "../../../generated/engine";
import { change } from "../../change";
import { Cancelled, call } from "../../engine/client";
import { ask } from "../../ui/ask";
import { Button, Form, Select, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { Working } from "../../ui/working";
import { freshReview, isSettled, ListReview, ListSource, reviewed, useListView } from "../review";

interface Props {
  player: PlayerView;
  list?: Upload;
  onList: (list?: Upload) => void;
  onClose: () => void;
}

const REPLACING = "for ";

function Intake({ player, list, onList, onClose }: Props & { list: Upload }): VNode {
  const first = player.armies.find(({ units }) => units.length === 0) ?? player.armies[0];
  const [fields, bind] = useFields({ army: first?.name ?? "", name: "", mode: "replace" });
  const [review, setReview] = useState(freshReview(list));
  const view = useListView(review);
  const army = player.armies.find(({ name }) => name === fields.army);
  const hasUnits = Boolean(army?.units.length);
  const task = useTask();
  const store = async (): Promise<void> => {
    const mode = fields.mode.startsWith(REPLACING)
      ? { for: fields.mode.slice(REPLACING.length) }
      : (fields.mode as ImportMode);
    const options = {
      player: player.name,
      army: army?.name ?? (fields.name || undefined),
      mode: hasUnits ? mode : undefined,
    };
    await change(async (file) => {
      const { changed, losses } = await call("import", { file, list: reviewed(review), options });
      const question = { title: "Lose these units?", lines: losses, choices: { yes: "Import it" } };
      if (losses.length > 0 && !(await ask(question))) {
        throw new Cancelled();
      }
      return changed;
    });
    onClose();
  };
  if (!view.value) {
    return (
      <>
        {view.isBusy && <Working what="Reading the list" canCancel />}
        <Notices notices={view.problems} />
        {!view.isBusy && <ListSource onList={onList} onClose={onClose} />}
      </>
    );
  }
  return (
    <Form onSubmit={() => task.run(store)}>
      <ListReview review={review} view={view.value} onChange={setReview} />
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
                .map(({ name }) => [REPLACING + name, `This replaces ${name}`] as const),
            ]}
            {...bind("mode")}
          />
        )}
      </div>
      <Notices notices={view.problems.length > 0 ? view.problems : task.problems} />
      <div class="row">
        <Button look="primary" disabled={!isSettled(review, view.value)}>
          Import
        </Button>
        <Button onClick={() => onList()}>Another list</Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}

export function Import(props: Props): VNode {
  const { player, list, onList, onClose } = props;
  return (
    <Dialog title={`An army list for ${player.name}`} onClose={onClose}>
      {list ? (
        <Intake key={list.bytes} {...props} list={list} />
      ) : (
        <ListSource onList={onList} onClose={onClose} />
      )}
    </Dialog>
  );
}
