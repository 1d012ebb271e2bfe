// The ways that a campaign comes into hand. Opening a file never alters another file's document.

import { Cancelled, call, freshSeed } from "../engine/client";
import { go } from "../route";
import { ask } from "../ui/ask";
import { attempt, toast } from "../ui/toast";
import { listKept, type Shelved } from "./database";
import { CAMPAIGN_TYPES, isDismissal, isSameFile, upload } from "./files";
import { checkFile } from "./saving";
import {
  begin,
  campaignFile,
  inHand,
  isSuperseded,
  keepLink,
  kept,
  leave,
  link,
  mendNight,
  newKept,
  resume,
} from "./session";
import { howFarOn } from "./telling";

export async function openText(title: string, fileName: string, text: string): Promise<string> {
  await leave();
  await begin(newKept(title, fileName, text));
  return inHand().id;
}

/** False if the browser has no such campaign. */
async function take(id: string): Promise<boolean> {
  if (id === kept.value?.id && !isSuperseded.value) {
    return true;
  }
  await leave();
  const isThere = await resume(id);
  // If the engine refuses the night, it is left as it is.
  await catchUpWithNight().catch(() => undefined);
  return isThere;
}

async function catchUpWithNight(): Promise<void> {
  const { night } = inHand();
  if (night?.isAhead) {
    const { progress, correcting, label } = night;
    const at = { file: campaignFile(), progress, correcting };
    const { view } = await call("night", { at, seed: freshSeed() });
    const hasUnstored = view.has_unwritten_answers;
    await mendNight(night, { progress: view.progress, correcting, label, hasUnstored }, view.text);
  }
}

/** Takes it up from the browser's copy, and reads its file again. */
export async function goOnWith(id: string): Promise<void> {
  if (await take(id)) {
    await checkFile({ mayAsk: true });
  } else {
    go({ screen: "start" });
    toast.value = { text: "This browser has no copy of that campaign. Open its file." };
  }
}

export function isUntouchedExample({ kept: { text, night }, link }: Shelved): boolean {
  return link?.how === "example" && link.text === text && !night;
}

export async function openExample(name: string, text: string): Promise<void> {
  const tried = (await listKept()).find((one) => isUntouchedExample(one) && one.kept.text === text);
  if (!tried || !(await take(tried.kept.id))) {
    const { name: title } = await call("overview", { name, text, beside: {} });
    await leave();
    await begin(newKept(title, name, text), { text, how: "example", handle: null });
  }
  go({ screen: "campaign", id: inHand().id });
}

async function documentOf(handle: FileSystemFileHandle): Promise<string | undefined> {
  for (const { kept: campaign, link } of await listKept()) {
    if (await isSameFile(handle, link?.handle)) {
      return campaign.id;
    }
  }
  return undefined;
}

/** With no handle, a file is known only by holding just what a document was opened or downloaded as. */
async function documentHolding(file: File, text: string): Promise<string | undefined> {
  const isIts = ({ kept: campaign, link }: Shelved): boolean =>
    link?.text === text &&
    !link.handle &&
    // A browser numbers its downloads.
    (link.how === "downloaded" || (link.how === "opened" && campaign.fileName === file.name));
  const found = (await listKept()).find(isIts)?.kept;
  if (!found || found.text === text) {
    return found?.id;
  }
  const answer = await ask({
    title: `This browser has changes that are not in ${file.name}`,
    lines: [
      `With the changes: ${await howFarOn(found)}.`,
      `The file: ${await howFarOn({ ...found, text, changedAt: file.lastModified })}.`,
      "If you open the file as it is, the changes stay on the start screen.",
    ],
    choices: { changes: "Go on with the changes", file: "Open the file as it is" },
  });
  if (!answer) {
    throw new Cancelled();
  }
  return answer === "changes" ? found.id : undefined;
}

export async function openFile(file: File, handle: FileSystemFileHandle | null): Promise<void> {
  const { text, title, warnings } = await call("decode", await upload(file));
  const id = await (handle ? documentOf(handle) : documentHolding(file, text));
  if (!id || !(await take(id))) {
    await leave();
    const campaign = { ...newKept(title, file.name, text), changedAt: file.lastModified };
    await begin(campaign, { text, how: "opened", handle });
  } else if (handle && link.value) {
    // The picker's handle comes with leave to read the file, and the stored one may not.
    await keepLink({ ...link.value, handle });
  }
  go({ screen: "campaign", id: inHand().id });
  attempt(() => checkFile({ mayAsk: true }));
  if (warnings.length > 0) {
    toast.value = { text: `Opened ${file.name}.`, notices: warnings };
  }
}

/** The picker needs a fresh click, so nothing may be awaited before it. */
export async function pickFile(): Promise<void> {
  try {
    const [handle] = await showOpenFilePicker({ types: CAMPAIGN_TYPES });
    await openFile(await handle.getFile(), handle);
  } catch (error) {
    if (!isDismissal(error)) {
      throw error;
    }
  }
}
