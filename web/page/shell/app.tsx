// Which screen is shown, and what lies round every screen.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { goOnWith } from "../keep/opening";
import { downloadCampaign } from "../keep/saving";
import { isStored, isSuperseded, kept } from "../keep/session";
import { go, route } from "../route";
import { Blips } from "../screens/blips";
import { NewCampaign } from "../screens/new/screen";
import { Start } from "../screens/start";
import { Button } from "../ui/controls";
import { Asking, Dialog } from "../ui/dialog";
import { Notices } from "../ui/notices";
import { attempt, dismissToast, toast } from "../ui/toast";
import { Banners } from "./banners";
import { InCampaign } from "./in-campaign";
import { Top } from "./top";

const OUTSIDE = { start: Start, new: NewCampaign, blips: Blips };

export function App(): VNode {
  const at = route.value;
  useEffect(() => {
    if (at.id) {
      attempt(() => goOnWith(at.id));
    }
  }, [at.id]);
  const isInHand = at.id !== undefined && at.id === kept.value?.id;
  const title = isInHand ? `${kept.value?.title} · warledger` : "warledger";
  useEffect(() => {
    document.title = title;
  }, [title]);
  const Outside = at.id === undefined ? OUTSIDE[at.screen] : undefined;
  return (
    <>
      <header>
        <Top isInHand={isInHand} />
        <Banners isInHand={isInHand} />
      </header>
      {Outside && <Outside />}
      {isInHand && <InCampaign key={at.id} screen={at.screen} subject={at.subject} />}
      {isInHand && isSuperseded.value && <Superseded id={at.id} />}
      <Toast />
      <Asking />
    </>
  );
}

function Superseded({ id }: { id: string }): VNode {
  return (
    <Dialog title="This campaign is open in another tab">
      <p>Only one tab works on it at a time, so that neither can overwrite the other.</p>
      <div class="row">
        <Button look="primary" onClick={() => attempt(() => goOnWith(id))}>
          Go on here, with the latest changes
        </Button>
        {!isStored.value && (
          <Button onClick={() => attempt(downloadCampaign)}>Download this tab's changes</Button>
        )}
        <Button onClick={() => go({ screen: "start" })}>Close it here</Button>
      </div>
    </Dialog>
  );
}

/** Long enough to read three lines. One with a problem or with more lines stays. */
const TOAST_MS = 9000;
/** More would cover the map. */
const TOAST_LINES = 3;

function Toast(): VNode {
  const shown = toast.value;
  const lines = shown?.text.split("\n").filter((line) => line.trim()) ?? [];
  const rest = lines.length > TOAST_LINES ? lines.splice(1) : [];
  const stays = !shown || rest.length > 0 || shown.notices?.length;
  useEffect(() => {
    const timer = stays ? undefined : setTimeout(dismissToast, TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown, stays]);
  return (
    <aside aria-label="Messages" aria-live="polite">
      {shown && (
        <div class="toast card paper stack">
          <div class="row">
            <p class="grow lines">{lines.join("\n")}</p>
            <Button look="link" onClick={dismissToast}>
              Dismiss
            </Button>
          </div>
          {rest.length > 0 && (
            <details key={shown.text}>
              <summary>More</summary>
              <p class="lines">{rest.join("\n")}</p>
            </details>
          )}
          <Notices notices={shown.notices ?? []} />
        </div>
      )}
    </aside>
  );
}
