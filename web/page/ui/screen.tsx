import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Overview } from "../../generated/engine";

export interface ScreenProps {
  overview: Overview;
  /** What the screen opens at: a player, a space, a thing to print. */
  subject?: string;
}

interface Props {
  title: string;
  /** The map, the pages or the text. */
  stage: ComponentChildren;
  /** The buttons that stay in view. */
  foot?: ComponentChildren;
  /** Shown above the title. */
  back?: ComponentChildren;
  /** Classes for a screen with a layout of its own. */
  look?: string;
  children: ComponentChildren;
}

/** The night sky on one side, and paper on the other. */
export function Screen({ title, stage, foot, back, look, children }: Props): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    // So that the keyboard starts from the top of a new screen, unless its control is still there.
    if (document.activeElement === document.body || document.activeElement?.closest("nav")) {
      heading.current?.focus({ preventScroll: true });
      heading.current?.parentElement?.scrollTo(0, 0);
    }
  }, [title]);
  return (
    <main class={look}>
      <div class="stage">{stage}</div>
      <div class="panel paper stack">
        {back}
        <h2 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h2>
        {children}
        {foot && <div class="foot row">{foot}</div>}
      </div>
    </main>
  );
}
