import lettering from "@fontsource/fira-sans-condensed/files/fira-sans-condensed-latin-700-normal.woff2?inline";
import { useEffect, useMemo } from "preact/hooks";

/** A picture cannot use the page's fonts. */
const FONT = `<style>@font-face{font-family:"Fira Sans Condensed";font-weight:700;src:url("${lettering}")}</style>`;

/** An address for `content`, which lasts as long as it is shown. */
export function useUrl(content: BlobPart, type: string): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([content], { type })), [content, type]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

/** The engine's drawings hold users' names. As pictures, they can be nothing but drawn. */
export function usePicture(svg: string): string {
  const lettered = useMemo(() => svg.replace("<text", `${FONT}<text`), [svg]);
  return useUrl(lettered, "image/svg+xml");
}
