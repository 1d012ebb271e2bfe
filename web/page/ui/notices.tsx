// Problems in plain words, each with a way to mend it.

import type { VNode } from "preact";
import type { Notice, Remedy, WordedRemedy } from "../../generated/engine";
import { accept, edit, resolve } from "../change";
import { upload } from "../keep/files";
import { keepBeside, kept } from "../keep/session";
import { ownHints, withLabels } from "../own-words";
import { addressOf, go, route, within } from "../route";
import { capitalised, sentence } from "../words";
import { Button, FileButton } from "./controls";
import { attempt } from "./toast";

/** What a screen can do about the remedies that concern its own controls. */
export type Menders = Partial<Record<Remedy["action"], () => void>>;

interface Props {
  notices: Notice[];
  menders?: Menders;
}

async function supply(files: File[], pathOf: (file: File) => string): Promise<void> {
  const beside: Record<string, string> = {};
  for (const file of files) {
    beside[pathOf(file)] = (await upload(file)).bytes;
  }
  await keepBeside(beside);
}

function Supply({ path }: { path: string }): VNode {
  const isPack = /\.toml$/i.test(path);
  // The folder that was chosen stands for `path`, whatever it is called.
  const inFolder = (file: File): string =>
    `${path}/${file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name}`;
  return (
    <FileButton
      label={isPack ? `Choose the file ${path}` : `Choose the folder ${path}`}
      isFolder={!isPack}
      onFiles={(files) => attempt(() => supply(files, isPack ? () => path : inFolder))}
    />
  );
}

/** The remedies that are the same on every screen of a campaign. */
const MENDERS: Menders = {
  accept: () => attempt(accept),
  "check-and-accept": () => attempt(accept),
  resolve: () => attempt(resolve),
  create: () => go({ screen: "new" }),
  "drop-target": () =>
    attempt(() => edit([{ op: "set", key: "house.victory_points", value: "false" }])),
};

function Mending({ offer, menders }: { offer: WordedRemedy; menders?: Menders }): VNode {
  const { remedy, words } = offer;
  const isInCampaign = route.value.id !== undefined;
  if (isInCampaign && remedy.action === "supply-file") {
    return <Supply path={remedy.path} />;
  }
  if (isInCampaign && remedy.action === "add-font") {
    return (
      <FileButton
        label={capitalised(words)}
        onFiles={(files) => attempt(() => supply(files, (file) => `fonts/${file.name}`))}
      />
    );
  }
  if (isInCampaign && remedy.action === "set-edition") {
    const set = (): Promise<void> =>
      edit([{ op: "set", key: "house.edition", value: remedy.edition }]);
    return (
      <Button onClick={() => attempt(set)}>Switch to the {remedy.edition} edition's wording</Button>
    );
  }
  const mend = menders?.[remedy.action] ?? (isInCampaign && MENDERS[remedy.action]);
  return mend ? <Button onClick={mend}>{capitalised(words)}</Button> : <p>{sentence(words)}</p>;
}

function Place({ place }: { place: NonNullable<Notice["place"]> }): VNode {
  if (route.value.id === undefined || place.file !== kept.value?.fileName) {
    return (
      <p class="help">
        {place.file}, line {place.line}
      </p>
    );
  }
  return (
    <a class="help" href={addressOf(within("file", String(place.line)))}>
      Show line {place.line} of the file
    </a>
  );
}

function inOwnWords(notice: Notice): Notice {
  return { ...notice, message: withLabels(notice.message), hints: ownHints(notice.hints) };
}

export function Notices({ notices, menders }: Props): VNode {
  const shown = route.value.screen === "file" ? notices : notices.map(inOwnWords);
  return (
    <>
      {shown.map((notice) => (
        <div
          key={`${notice.place?.line} ${notice.message}`}
          class={`notice card marked stack ${notice.is_error ? "error" : ""}`}
          role={notice.is_error ? "alert" : undefined}
        >
          <b>{sentence(notice.message)}</b>
          {notice.hints.map((hint) => (
            <p key={hint} class="lines">
              {sentence(hint)}
            </p>
          ))}
          {notice.remedies.map((offer) => (
            <Mending key={offer.words} offer={offer} menders={menders} />
          ))}
          {notice.place && <Place place={notice.place} />}
        </div>
      ))}
    </>
  );
}
