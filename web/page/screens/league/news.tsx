// What has just changed, and the news for the club's chat.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call } from "../../engine/client";
import { isDismissal } from "../../keep/files";
import { useReading } from "../../reading";
import { Button } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { attempt } from "../../ui/toast";
import { latest } from "./entering";

const MOST_LINES = 10;

async function share(text: string): Promise<void> {
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!isDismissal(error)) {
      throw error;
    }
  }
}

/** The text is ready beforehand, since copying and sharing need a fresh tap. */
export function ShareNews(): VNode | null {
  const { value: news, isBusy, problems } = useReading((file) => call("news", file));
  const [copied, setCopied] = useState<string>();
  const copy = async (text: string): Promise<void> => {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  const button = (words: string, send: (text: string) => Promise<void>): VNode => (
    <Button disabled={isBusy} onClick={() => attempt(() => send(news ?? ""))}>
      {words}
    </Button>
  );
  return problems.length > 0 ? null : (
    <div>
      <div class="segments" aria-live="polite">
        {"clipboard" in navigator &&
          button(news && copied === news ? "Copied" : "Copy the news", copy)}
        {"share" in navigator && button("Share the news", share)}
      </div>
      <details>
        <summary class="quiet">Read the news</summary>
        <p class="lines told">{news}</p>
      </details>
    </div>
  );
}

/** A spreadsheet's or a round's account is long, so its end is folded away. */
export function Account({ text }: { text: string }): VNode {
  const [first, ...lines] = text.split("\n");
  const shown = lines.length > MOST_LINES ? MOST_LINES / 2 : MOST_LINES;
  return (
    <div class="lines told">
      <b>{first}</b>
      <p>{lines.slice(0, shown).join("\n")}</p>
      {lines.length > shown && (
        <details>
          <summary class="quiet">The rest</summary>
          {lines.slice(shown).join("\n")}
        </details>
      )}
    </div>
  );
}

export function JustEntered({ hasNews }: { hasNews?: boolean }): VNode | null {
  const changed = latest.value?.changed;
  return changed ? (
    <section class="latest card marked stack" aria-label="What changed">
      <div role="status">
        <Account text={changed.summary} />
      </div>
      <Notices notices={changed.warnings} />
      {hasNews && <ShareNews />}
    </section>
  ) : null;
}
