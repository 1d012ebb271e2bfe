// The paper and the ink. They go with the printer, so this device remembers them.

import type { VNode } from "preact";
import type { Ink, Paper } from "../../../generated/engine";
import { Segments } from "../../ui/controls";
import { type Bind, useKeptFields } from "../../ui/fields";

interface Page {
  paper: Paper;
  ink: Ink;
}

/** Half the world's browsers speak American English, so the clock must agree. */
function localPaper(): Paper {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const speaksOfLetter = /-(US|CA|MX|CL|CO|VE|PH|419)$/.test(navigator.language);
  const livesThere = /^(America\/|Pacific\/Honolulu|Asia\/Manila)/.test(timeZone);
  return speaksOfLetter && livesThere ? "letter" : "a4";
}

/** A campaign that names its own paper or ink starts from those, and its choices are kept apart. */
export function usePaperAndInk(
  own: { paper?: Paper | null; ink?: Ink | null } = {},
): [Page, Bind<Page>] {
  const first: Page = { paper: own.paper ?? localPaper(), ink: own.ink ?? "full" };
  const [page, bind] = useKeptFields(`paper ${own.paper ?? "any"} ${own.ink ?? "any"}`, first);
  return [page, bind];
}

export function PaperAndInk({ bind }: { bind: Bind<Page> }): VNode {
  return (
    <>
      <Segments
        label="Paper"
        options={[
          ["a4", "A4"],
          ["letter", "Letter"],
          ["a3", "A3"],
          ["tabloid", "Tabloid"],
        ]}
        {...bind("paper")}
      />
      <Segments
        label="Ink"
        options={[
          ["full", "Full colour"],
          ["low", "Low ink"],
          ["grey", "Black and white"],
        ]}
        {...bind("ink")}
      />
    </>
  );
}
