import type { VNode } from "preact";
import { canWriteFiles } from "../keep/files";
import { fileTrouble, save } from "../keep/saving";
import { commit, isSaved, kept, link, undo, undoLabel } from "../keep/session";
import { addressOf, CAMPAIGN_SCREENS, type CampaignScreen, route, within } from "../route";
import { Button } from "../ui/controls";
import { attempt, toast } from "../ui/toast";

const SAVED = { opened: "Same as", written: "Saved to", downloaded: "Downloaded as" };

function savedWords(): string {
  const name = kept.value?.fileName;
  if (!link.value) {
    return "Not yet saved to a file";
  }
  return isSaved.value ? `${SAVED[link.value.how]} ${name}` : `Changes not yet in ${name}`;
}

async function takeBack(): Promise<void> {
  const undone = await undo();
  if (undone) {
    const run = async (): Promise<void> => {
      await commit(undone.label, undone.text);
      toast.value = null;
    };
    toast.value = { text: `Took back: ${undone.label}.`, action: { label: "Redo", run } };
  }
}

export function SaveButton({ look }: { look?: "primary" }): VNode {
  return (
    <Button look={look} onClick={() => attempt(save)}>
      {canWriteFiles ? "Save" : "Download"}
    </Button>
  );
}

export function Top({ isInHand }: { isInHand: boolean }): VNode {
  const screens = Object.entries(CAMPAIGN_SCREENS) as [CampaignScreen, string][];
  const isBehind = !isSaved.value || fileTrouble.value !== null;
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
            <Button
              disabled={!undoLabel.value}
              label={undoLabel.value && `Undo ${undoLabel.value}`}
              onClick={() => attempt(takeBack)}
            >
              Undo
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
