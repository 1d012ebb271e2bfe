// What comes off the press: a preview, and files to open or download.
// Printing from a frame fails on Safari and on phones, so the PDF opens in a tab of its own.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Format, Printed, PrintedDocument } from "../../../generated/engine";
import { fromBase64 } from "../../bytes";
import { download } from "../../keep/files";
import { Button } from "../../ui/controls";
import { type Loaded, useLoaded } from "../../ui/task";
import { useUrl } from "../../ui/url";
import { Working } from "../../ui/working";
import { counted, fileStem } from "../../words";

const FIRST_PAGES = 4;
/** How many times its usual width a page can be shown at. */
const ZOOMS = [1, 2, 3];

type Press = (previews: number) => Promise<Printed>;

export interface Output {
  files: Loaded<Printed>;
  /** The documents that are on offer. While new ones are laid out, these are the last. */
  shown: PrintedDocument[];
  format: Format;
  again: () => void;
  showAll: (pages: number) => void;
}

export function useOutput(press: Press, format: Format, keys: unknown[]): Output {
  const [tries, setTries] = useState(0);
  // Long documents are slow to draw, so each new one starts with a few pages again.
  const [whole, setWhole] = useState({ keys, pages: FIRST_PAGES });
  const pages = whole.keys.every((key, index) => key === keys[index]) ? whole.pages : FIRST_PAGES;
  const files = useLoaded(async () => press(pages), [tries, pages, ...keys]);
  const isReady = !files.isBusy && files.problems.length === 0;
  return {
    files: { ...files, value: isReady ? files.value : undefined },
    shown: (files.problems.length === 0 && files.value?.documents) || [],
    format,
    again: () => setTries(tries + 1),
    showAll: (all) => setWhole({ keys, pages: all }),
  };
}

function Page({ svg, number }: { svg: string; number: number }): VNode {
  return (
    <figure>
      <img src={useUrl(svg, "image/svg+xml")} alt={`Page ${number}`} loading="lazy" />
      <figcaption class="help">{number}</figcaption>
    </figure>
  );
}

export function Preview({ output }: { output: Output }): VNode {
  const [zoom, setZoom] = useState(0);
  const shown = output.files.value?.documents[0];
  if (output.files.isBusy) {
    return <Working what="Laying out the pages" canCancel />;
  }
  if (!shown) {
    return (
      <div class="middle stack">
        <Button onClick={output.again}>Try again</Button>
      </div>
    );
  }
  if (shown.private_to) {
    return <p class="middle">These pages are secret, so they are not shown.</p>;
  }
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="pages" aria-label="Preview" tabIndex={0} style={{ "--zoom": ZOOMS[zoom] }}>
        {[...shown.previews.entries()].map(([index, svg]) => (
          <Page key={index} svg={svg} number={index + 1} />
        ))}
        {shown.previews.length < shown.page_count && (
          <div class="more">
            <Button onClick={() => output.showAll(shown.page_count)}>
              Show all {shown.page_count} pages
            </Button>
          </div>
        )}
      </section>
      <div class="zoom">
        <Button
          label="Enlarge the pages"
          disabled={zoom === ZOOMS.length - 1}
          onClick={() => setZoom(zoom + 1)}
        >
          +
        </Button>
        <Button label="Shrink the pages" disabled={zoom === 0} onClick={() => setZoom(zoom - 1)}>
          −
        </Button>
      </div>
    </>
  );
}

interface TakeProps {
  output: Output;
  /** Whose document to take. Without it, the shared one. */
  privateTo?: string | null;
  stem: string;
  onTaken?: (document: PrintedDocument) => void;
}

function save(document: PrintedDocument, format: Format, stem: string): void {
  const type = format === "pdf" ? "application/pdf" : "image/png";
  document.files.forEach((file, index) => {
    const page = document.files.length > 1 ? index + 1 : null;
    const parts = [stem, document.private_to && fileStem(document.private_to), page];
    download(
      `${parts.filter(Boolean).join("-")}.${format}`,
      new Blob([fromBase64(file)], { type }),
    );
  });
}

/** Leaving a box lays the pages out again, so a press that comes meanwhile waits for them. */
export function Take({ output, privateTo = null, stem, onTaken }: TakeProps): VNode {
  const { files, format } = output;
  const isMeant = ({ private_to }: PrintedDocument): boolean => (private_to ?? null) === privateTo;
  const ready = files.value?.documents.find(isMeant);
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    if (isWanted && ready) {
      setWanted(false);
      save(ready, format, stem);
      onTaken?.(ready);
    }
  });
  const canOpen = format === "pdf" && navigator.pdfViewerEnabled;
  const pdf = (canOpen && ready?.files[0]) || "";
  const url = useUrl(
    useMemo(() => fromBase64(pdf), [pdf]),
    "application/pdf",
  );
  const open = (event: Event): void => {
    if (ready) {
      onTaken?.(ready);
    } else {
      // A browser lets a page open a tab only at once, so the file is downloaded instead.
      event.preventDefault();
      setWanted(true);
    }
  };
  const pictures = counted(output.shown.find(isMeant)?.page_count ?? 0, "picture");
  return (
    <>
      <Button look={canOpen ? undefined : "primary"} onClick={() => setWanted(true)}>
        Download {format === "pdf" ? "the PDF" : pictures}
      </Button>
      {canOpen && (
        <a class="button primary" href={url} target="_blank" rel="noopener" onClick={open}>
          Open to print
        </a>
      )}
    </>
  );
}

export function Delivery(props: Omit<TakeProps, "privateTo">): VNode {
  const { output } = props;
  const shared = output.shown.find(({ private_to }) => !private_to);
  const { isBusy } = output.files;
  return (
    <>
      <p class="count" role="status">
        {shared && !isBusy && <b>{counted(shared.page_count, "page")}.</b>}
        {shared && !isBusy && output.format === "pdf" && " Print at actual size, on one side."}
        {isBusy && "Laying out the pages…"}
      </p>
      {shared && <Take {...props} />}
    </>
  );
}
