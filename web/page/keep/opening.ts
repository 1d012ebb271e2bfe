// The ways that a campaign comes into hand.

import { call } from "../engine/client";
import { go } from "../route";
import { toast } from "../ui/toast";
import { listKept } from "./database";
import { CAMPAIGN_TYPES, isDismissal, upload } from "./files";
import { reconcile } from "./saving";
import { begin, inHand, keepDetails, keepLink, leave, newKept, resume } from "./session";

export async function openText(title: string, fileName: string, text: string): Promise<string> {
  await leave();
  const campaign = newKept(title, fileName, text);
  await begin(campaign);
  return campaign.id;
}

/** The browser's copy of this campaign. Downloads get numbers, so the file's name may differ. */
async function storedCopy(title: string, name: string, text: string): Promise<string | undefined> {
  const shelf = (await listKept()).map(({ kept }) => kept);
  const namesakes = shelf.filter((kept) => kept.fileName === name);
  const found =
    namesakes.find((kept) => kept.text === text) ??
    namesakes.find((kept) => kept.title === title || title === name) ??
    shelf.find((kept) => kept.title === title);
  return found?.id;
}

export async function openFile(file: File, handle: FileSystemFileHandle | null): Promise<void> {
  const { text, title, warnings } = await call("decode", await upload(file));
  await leave();
  const id = await storedCopy(title, file.name, text);
  if (!id || !(await resume(id))) {
    await begin(newKept(title, file.name, text));
  }
  if (inHand().text === text) {
    await keepLink({ text, how: "opened", handle });
    await keepDetails({ fileName: file.name });
  } else if (!(await reconcile(file.name, text, handle))) {
    return;
  }
  go({ screen: "campaign", id: inHand().id });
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
