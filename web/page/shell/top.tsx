import type { VNode } from "preact";
import { canWriteFiles } from "../keep/files";
import { isInFile, save } from "../keep/saving";
import { isSaved, kept, link } from "../keep/session";
import {
  addressOf,
  CAMPAIGN_SCREENS,
  type CampaignScreen,
  needlessScreens,
  route,
  within,
} from "../route";
import { Button } from "../ui/controls";
import { attempt, dismissToast } from "../ui/toast";
import { UndoButtons } from "./undo";

function savedWords(): string {
  const name = kept.value?.fileName;
  const { how, handle } = link.value ?? {};
  if (!how || how === "example") {
    return isSaved.value ? "An example" : "Not yet saved to a file";
  }
  if (!isSaved.value) {
    return `Changes not yet in ${name}`;
  }
  if (!isInFile.value) {
    return `Not checked against ${name}`;
  }
  // Without a handle, the page cannot see what has become of the file since.
  const opened = handle ? "Same as" : "As opened from";
  return `${{ opened, written: "Saved to", downloaded: "Downloaded as" }[how]} ${name}`;
}

export function SaveButton({ look }: { look?: "primary" }): VNode {
  return (
    <Button look={look} onClick={() => attempt(save)}>
      {canWriteFiles ? "Save" : "Download"}
    </Button>
  );
}

export function Top({ isInHand }: { isInHand: boolean }): VNode {
  const needless = needlessScreens.value ?? ["night", "results"];
  const screens = (Object.entries(CAMPAIGN_SCREENS) as [CampaignScreen, string][]).filter(
    ([screen]) => !needless.includes(screen),
  );
  const isBehind = !isInFile.value;
  return (
    <div class="top">
      <div class="row">
        <a class="home" href={addressOf({ screen: "start" })}>
          <svg viewBox="0 0 24 24" width="26" height="26" role="img">
            <title>Start screen</title>
            <path
              d="M6.8 3h10.4l5.2 9-5.2 9H6.8l-5.2-9z"
              fill="none"
              stroke="currentColor"
              stroke-width="1.6"
            />
            <circle cx="12" cy="12" r="4" fill="currentColor" />
          </svg>
        </a>
        <h1 dir="auto">{isInHand ? kept.value?.title : "warledger"}</h1>
      </div>
      {isInHand && (
        <>
          <nav aria-label="Screens">
            {screens.map(([screen, words]) => (
              <a
                key={screen}
                href={addressOf(within(screen))}
                onClick={dismissToast}
                aria-current={screen === route.value.screen ? "page" : undefined}
              >
                {words}
              </a>
            ))}
          </nav>
          <p class={`saved help ${isBehind ? "behind" : ""}`} title={savedWords()}>
            {savedWords()}
          </p>
          <div class="row">
            {(isBehind || !link.value?.handle) && <SaveButton />}
            <UndoButtons />
          </div>
        </>
      )}
    </div>
  );
}
