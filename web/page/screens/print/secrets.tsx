// Each player's secret blip list. Its numbers stay until they are dealt again.

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PrintedDocument } from "../../../generated/engine";
import { freshSeed } from "../../engine/client";
import { Button } from "../../ui/controls";
import { useKeptFields } from "../../ui/fields";
import { counted } from "../../words";
import { type Output, Take } from "./output";

export interface Deal {
  seed: number;
  again: () => void;
  /** Whether its player has taken a file with other numbers. */
  isStale: (document: PrintedDocument) => boolean;
  noteTaken: (document: PrintedDocument) => void;
}

/** `game` names what the numbers are kept for. */
export function useDeal(game: string): Deal {
  const [{ seed, taken }, bind] = useKeptFields(`deal ${game}`, {
    seed: freshSeed(),
    taken: [] as PrintedDeal[],
  });
  const isOf = (document: PrintedDocument) => (old: PrintedDeal) =>
    old.private_to === document.private_to;
  return {
    seed,
    again: () => bind("seed").onChange(freshSeed()),
    isStale: (document) => taken.filter(isOf(document)).some(({ deal }) => deal !== document.deal),
    noteTaken(document) {
      const { private_to, deal } = document;
      const others = taken.filter((old) => !isOf(document)(old));
      bind("taken").onChange([...others, { private_to, deal }]);
    },
  };
}

type PrintedDeal = Pick<PrintedDocument, "private_to" | "deal">;

interface Props {
  output: Output;
  stem: string;
  deal: Deal;
}

export function Secrets({ output, stem, deal }: Props): VNode | null {
  const secrets = output.shown.filter(({ private_to }) => private_to);
  const hasSecrets = secrets.length > 0;
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => card.current?.scrollIntoView({ block: "nearest" }), [hasSecrets]);
  if (!hasSecrets) {
    return null;
  }
  return (
    <div ref={card} class="card stack">
      {secrets.map((document) => (
        <div key={document.private_to} class="stack">
          <b>
            For {document.private_to}'s eyes only: {counted(document.page_count, "page")}
          </b>
          {deal.isStale(document) && (
            <p role="alert">
              The file that {document.private_to} has is stale: its numbers have changed. Hand over
              this one.
            </p>
          )}
          <div class="segments">
            <Take
              output={output}
              privateTo={document.private_to}
              stem={stem}
              onTaken={deal.noteTaken}
            />
          </div>
        </div>
      ))}
      <Button onClick={deal.again}>Deal again</Button>
    </div>
  );
}
