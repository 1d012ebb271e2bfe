import type { VNode } from "preact";
import { call } from "../../engine/client";
import { useReading } from "../../reading";
import { Button } from "../../ui/controls";
import { attempt, toast } from "../../ui/toast";

async function copy(news: string): Promise<void> {
  await navigator.clipboard.writeText(news);
  toast.value = { text: "The news is copied. Paste it into the club's chat." };
}

/** The text is ready beforehand, since the clipboard needs a fresh click. */
export function CopyNews(): VNode {
  const { value: news } = useReading((file) => call("news", file));
  return (
    <Button disabled={!news} onClick={() => attempt(() => copy(news ?? ""))}>
      Copy it as text, for a chat
    </Button>
  );
}
