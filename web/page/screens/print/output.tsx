// What comes off the press: a preview, and files to open or download.
// Printing from a frame fails on Safari and on phones, so the PDF opens in a tab of its own.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Format, Ink, Paper, Printed, PrintedDocument } from "../../../generated/engine";
import { fromBase64 } from "../../bytes";
import { download } from "../../keep/files";
import { Button, Segments } from "../../ui/controls";
import type { Bind } from "../../ui/fields";
import { type Loaded, useLoaded } from "../../ui/task";
import { useUrl } from "../../ui/url";
import { Working } from "../../ui/working";
import { counted, fileStem } from "../../words";

const FIRST_PAGES = 4;

type Press = (previews: number) => Promise<Printed>;

export interface Output {
  files: Loaded<Printed>;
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
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="pages" aria-label="Preview" tabIndex={0}>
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
  );
}

interface TakeProps {
  document: PrintedDocument;
  format: Format;
  stem: string;
  onTaken?: () => void;
}

function nameOf({ document, format, stem }: TakeProps, index: number): string {
  const page = document.files.length > 1 ? index + 1 : null;
  const parts = [stem, document.private_to && fileStem(document.private_to), page];
  return `${parts.filter(Boolean).join("-")}.${format}`;
}

function OpenPdf({ pdf, onTaken }: { pdf: string; onTaken?: () => void }): VNode {
  const url = useUrl(
    useMemo(() => fromBase64(pdf), [pdf]),
    "application/pdf",
  );
  return (
    <a class="button primary" href={url} target="_blank" rel="noopener" onClick={onTaken}>
      Open to print
    </a>
  );
}

function Take(props: TakeProps): VNode {
  const { document, format, onTaken } = props;
  const isPdf = format === "pdf";
  const type = isPdf ? "application/pdf" : "image/png";
  const take = (): void => {
    document.files.forEach((file, index) => {
      download(nameOf(props, index), new Blob([fromBase64(file)], { type }));
    });
    onTaken?.();
  };
  const canOpen = isPdf && navigator.pdfViewerEnabled;
  return (
    <>
      <Button look={canOpen ? undefined : "primary"} onClick={take}>
        Download {isPdf ? "the PDF" : counted(document.files.length, "picture")}
      </Button>
      {canOpen && <OpenPdf pdf={document.files[0] ?? ""} onTaken={onTaken} />}
    </>
  );
}

type DeliveryProps = { output: Output } & Pick<TakeProps, "stem" | "onTaken">;

export function Delivery({ output, ...naming }: DeliveryProps): VNode {
  const shared = output.files.value?.documents.find(({ private_to }) => !private_to);
  return (
    <>
      <p class="count" role="status">
        {shared && <b>{counted(shared.page_count, "page")}.</b>}
        {shared && output.format === "pdf" && " Print at actual size, on one side."}
        {output.files.isBusy && "Laying out the pages…"}
      </p>
      {shared && <Take document={shared} format={output.format} {...naming} />}
    </>
  );
}

export function Secrets({ output, stem }: DeliveryProps): VNode {
  const secrets = output.files.value?.documents.filter(({ private_to }) => private_to) ?? [];
  return (
    <>
      {secrets.map((document) => (
        <div key={document.private_to} class="card stack">
          <b>
            For {document.private_to}'s eyes only: {counted(document.page_count, "page")}
          </b>
          <div class="segments">
            <Take document={document} format={output.format} stem={stem} />
          </div>
        </div>
      ))}
    </>
  );
}

export function PaperAndInk({ bind }: { bind: Bind<{ paper: Paper; ink: Ink }> }): VNode {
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
