// An army list is read and reviewed, and only then does it go into a pool.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CampaignFile, ImportMode, PlayerView, Upload } from "../../../generated/engine";
import { change } from "../../change";
import { call } from "../../engine/client";
import { campaignFile, inHand } from "../../keep/session";
import { Button, Select, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { type Bind, useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useLoaded, useTask } from "../../ui/task";
import { Working } from "../../ui/working";
import {
  forgetPasted,
  freshReview,
  isSettled,
  ListReview,
  ListSource,
  type Review,
  reviewed,
  useListView,
} from "../review";

/** All of it outlives a reload, or a review that looks whole would go into another army. */
interface Draft {
  review?: Review;
  army: string;
  /** Of a new army. */
  name: string;
  mode: string;
}

interface IntakeProps {
  player: PlayerView;
  review: Review;
  fields: Draft;
  bind: Bind<Draft>;
  onChange: (review?: Review) => void;
  onClose: () => void;
}

const REPLACING = "for ";

function Intake({ player, review, fields, bind, onChange, onClose }: IntakeProps): VNode {
  const view = useListView(review);
  const army = player.armies.find(({ name }) => name === fields.army);
  const hasUnits = Boolean(army?.units.length);
  const task = useTask();
  const isReady = isSettled(review, view);
  const attempt = (file: CampaignFile) => {
    const mode = fields.mode.startsWith(REPLACING)
      ? { for: fields.mode.slice(REPLACING.length) }
      : (fields.mode as ImportMode);
    const options = {
      player: player.name,
      army: army?.name ?? (fields.name || undefined),
      mode: hasUnits ? mode : undefined,
    };
    return call("import", { file, list: reviewed(review), options });
  };
  // What would go is in view while its rows can still be renamed.
  const trial = useLoaded(
    async () => (isReady && hasUnits ? (await attempt(campaignFile())).losses : []),
    [review, fields.army, fields.name, fields.mode, isReady, player],
  );
  const losses = (trial.problems.length === 0 && trial.value) || [];
  const store = async (): Promise<void> => {
    await change(async (file) => (await attempt(file)).changed);
    onClose();
  };
  const waysOut = (
    <>
      <Button onClick={() => onChange(undefined)}>Another list</Button>
      <Button onClick={onClose}>Cancel</Button>
    </>
  );
  if (!view.value) {
    return (
      <>
        {view.isBusy && <Working what="Reading the list" canCancel />}
        <Notices notices={view.problems} />
        {!view.isBusy && <div class="row">{waysOut}</div>}
      </>
    );
  }
  // It is no form, so that Enter in a row cannot import it.
  return (
    <>
      <ListReview review={review} view={view.value} onChange={onChange} />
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
      {losses.map((loss) => (
        <p key={loss} role="alert">
          <b>{loss}</b>
        </p>
      ))}
      <Notices notices={[view, task, trial].find(({ problems }) => problems[0])?.problems ?? []} />
      <div class="row">
        <Button look="primary" disabled={!isReady || trial.isBusy} onClick={() => task.run(store)}>
          {losses.length > 0 ? "Import, and lose these" : "Import"}
        </Button>
        {waysOut}
      </div>
    </>
  );
}

interface Props {
  player: PlayerView;
  /** One that was dropped on the page. */
  list?: Upload;
  onClose: () => void;
}

/** A review that is left by a reload, or by Escape, is there again the next time. */
export function Import({ player, list, onClose }: Props): VNode {
  const form = `${inHand().id} import ${player.name}`;
  const usual = player.armies.find(({ units }) => units.length === 0) ?? player.armies[0];
  const first = { army: usual?.name ?? "", name: "", mode: "replace" };
  const [fields, bind, forget] = useDraft<Draft>(`import ${player.name}`, first);
  const { review } = fields;
  const setReview = bind("review").onChange;
  const begin = (file: Upload): void => setReview(freshReview(file));
  useEffect(() => list && begin(list), [list]);
  const finish = (): void => {
    forget();
    forgetPasted(form);
    onClose();
  };
  return (
    <Dialog title={`An army list for ${player.name}`} onClose={onClose}>
      {review ? (
        <Intake
          key={review.upload.bytes}
          player={player}
          review={review}
          fields={fields}
          bind={bind}
          onChange={setReview}
          onClose={finish}
        />
      ) : (
        <ListSource form={form} onList={begin} onClose={onClose} />
      )}
    </Dialog>
  );
}
