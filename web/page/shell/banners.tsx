// Whatever puts the campaign at risk stays in view until it is mended.

import type { VNode } from "preact";
import { engineState } from "../engine/client";
import { storage } from "../keep/database";
import { fileState } from "../keep/saving";
import { isSaved, kept } from "../keep/session";
import { SaveButton } from "./top";

const STORAGE = {
  full: "This browser's storage is full, so changes last only while this tab is open. Save the campaign to a file.",
  absent:
    "This browser is storing nothing, so changes last only while this tab is open. Save the campaign to a file.",
};

const FILE = {
  "as known": undefined,
  unchecked: undefined,
  changed:
    "has been changed by something else, so it was not written over. Save, to choose which to keep.",
  unreadable: "has moved, or can no longer be read. Save the campaign to a file again.",
  unwritable: "could not be written. Save the campaign somewhere else.",
};

export function Banners({ isInHand }: { isInHand: boolean }): VNode {
  return (
    <div role="alert">
      {engineState.value === "unsupported" && (
        <p class="banner">
          This browser cannot run warledger. Open the page in an up-to-date Chrome, Edge or Firefox.
        </p>
      )}
      {storage.value !== "working" && (
        <div class="banner row">
          <p>{STORAGE[storage.value]}</p>
          {isInHand && !isSaved.value && <SaveButton look="primary" />}
        </div>
      )}
      {isInHand && FILE[fileState.value] && (
        <div class="banner row">
          <p>
            {kept.value?.fileName} {FILE[fileState.value]}
          </p>
          <SaveButton look="primary" />
        </div>
      )}
    </div>
  );
}
