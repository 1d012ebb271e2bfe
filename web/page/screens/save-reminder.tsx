import type { VNode } from "preact";
import { canWriteFiles, mayEraseStorage } from "../keep/files";
import { save } from "../keep/saving";
import { isSaved } from "../keep/session";
import { Button } from "../ui/controls";
import { attempt } from "../ui/toast";

export function SaveReminder(): VNode | null {
  return isSaved.value ? null : (
    <div class="notice card marked stack">
      <b>The latest changes are only in this browser.</b>
      <p>
        {mayEraseStorage
          ? "Safari may erase them after seven days without a visit, so keep the file."
          : "A browser can lose its copy, so keep the file. It is the whole campaign, and opens on any device."}
      </p>
      <Button onClick={() => attempt(save)}>
        {canWriteFiles ? "Save the campaign's file" : "Download the campaign's file"}
      </Button>
    </div>
  );
}
