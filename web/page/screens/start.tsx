import type { VNode } from "preact";
import { useState } from "preact/hooks";
import conquest from "../../../campaigns/conquest.toml?raw";
import league from "../../../campaigns/league.toml?raw";
import stellar from "../../../campaigns/stellar.toml?raw";
import { FIRST_CHART } from "../../generated/constants";
import { forgetKept, listKept, type Shelved } from "../keep/database";
import { canWriteFiles, mayEraseStorage } from "../keep/files";
import { isUntouchedExample, openExample, openFile, pickFile } from "../keep/opening";
import { changedHere, isStored, kept, leave, link } from "../keep/session";
import { changed, howFarOn, reached } from "../keep/telling";
import { addressOf } from "../route";
import { ask } from "../ui/ask";
import { Drawing } from "../ui/chart";
import { Button, FileButton, Link } from "../ui/controls";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { useLoaded, useTask } from "../ui/task";
import { Working } from "../ui/working";

async function forget({ kept: campaign, link }: Shelved): Promise<void> {
  const isSaved = link?.text === campaign.text;
  const answer = await ask({
    title: `Forget ${campaign.title}?`,
    lines: [
      `${await howFarOn(campaign)}.`,
      isSaved
        ? `This removes the browser's copy. Check first that you still have ${campaign.fileName}.`
        : "This copy has changes that are in no file. They will be lost for good.",
    ],
    choices: { forget: "Forget it" },
  });
  if (answer) {
    if (kept.value?.id === campaign.id) {
      await leave();
    }
    changedHere.delete(campaign.id);
    await forgetKept(campaign.id);
  }
}

function Entry({ kept: campaign, link }: Shelved): VNode {
  const { id, title, fileName, changedAt, text } = campaign;
  const { value: howFar = "…" } = useLoaded(() => reached(campaign), [text]);
  const isInNoFile = !link || link.how === "example";
  return (
    <a class="button entry plain" href={addressOf({ screen: "campaign", id })}>
      <span>
        <b>{title}</b>
        <span class="help">
          {fileName} · {howFar}
        </span>
        <span class="help">
          {changed(changedAt)}
          {link?.text !== text && (
            <b>
              {" "}
              · {isInNoFile ? "Never saved to a file" : "Has changes that are not in the file"}
            </b>
          )}
        </span>
      </span>
    </a>
  );
}

function Recent(): VNode | null {
  const [forgotten, setForgotten] = useState(0);
  const { value: stored = [] } = useLoaded(listKept, [forgotten, kept.value]);
  const unstored = kept.value && !isStored.value ? [{ kept: kept.value, link: link.value }] : [];
  const others = stored.filter((one) => one.kept.id !== unstored[0]?.kept.id);
  const shelf = [...unstored, ...others].filter((one) => !isUntouchedExample(one));
  const task = useTask();
  const row = (shelved: Shelved): VNode => (
    <li key={shelved.kept.id}>
      <Entry {...shelved} />
      <Button
        look="link"
        label={`Forget ${shelved.kept.title}, ${shelved.kept.fileName}`}
        onClick={() => task.run(() => forget(shelved).then(() => setForgotten(forgotten + 1)))}
      >
        Forget
      </Button>
    </li>
  );
  return shelf.length === 0 ? null : (
    <div>
      <h3>Continue</h3>
      <ul class="ruled">{shelf.map(row)}</ul>
    </div>
  );
}

export function Start(): VNode {
  const task = useTask();
  return (
    <Screen title="A campaign or a league, played on paper" stage={<Drawing chart={FIRST_CHART} />}>
      <p>
        Print a kit for each club night or round, then enter what happened. warledger keeps the map,
        the table and every unit's scars.
      </p>
      <Recent />
      <Link look="primary" to={{ screen: "new" }}>
        Start a campaign
      </Link>
      {canWriteFiles ? (
        <Button onClick={() => task.run(pickFile)}>Open a campaign file</Button>
      ) : (
        <FileButton
          label="Open a campaign file"
          onFiles={([file]) => file && task.run(() => openFile(file, null))}
        />
      )}
      <p class="help">Or drop the file anywhere on this page.</p>
      {task.isBusy && <Working what="Opening" />}
      <Notices notices={task.problems} />
      <h3>Try an example</h3>
      <div class="pair">
        <Button onClick={() => task.run(() => openExample("league.toml", league))}>
          A league<span class="help">Any game, on any day</span>
        </Button>
        <Button onClick={() => task.run(() => openExample("conquest.toml", conquest))}>
          Conquest<span class="help">Secret orders, and storms</span>
        </Button>
        <Button onClick={() => task.run(() => openExample("stellar.toml", stellar))}>
          Stellar<span class="help">Armies that move, and scar</span>
        </Button>
      </div>
      <h3>Just one game?</h3>
      <Link to={{ screen: "blips" }}>Make blips for a pick-up game</Link>
      <p class="help">
        Nothing leaves this device. Your campaign is one small file, so keep that. The browser's
        spare copy is gone when a private window closes, and may be if this page is moved or
        renamed.
        {mayEraseStorage && " Safari may erase it after a week away."}
      </p>
    </Screen>
  );
}
