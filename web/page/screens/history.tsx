import type { VNode } from "preact";
import type { Chapter } from "../../generated/engine";
import { call } from "../engine/client";
import { useReading } from "../reading";
import { Notices } from "../ui/notices";

export function Lines({ lines }: { lines: string[] }): VNode {
  return (
    <ul class="ruled told">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Told({ chapter }: { chapter: Chapter }): VNode {
  return (
    <div>
      <h3>{chapter.heading}</h3>
      <Lines lines={chapter.lines} />
    </div>
  );
}

/** The story of a player, a world or a unit, with the latest first. */
export function History({ name }: { name: string }): VNode {
  const { value = [], problems } = useReading((file) => call("stories", { file, name }), [name]);
  return (
    <>
      <Notices notices={problems} />
      {problems.length === 0 &&
        value.map(({ title, chapters }) => (
          <section key={title} class="stack">
            {value.length > 1 && <h3>{title}</h3>}
            {chapters.toReversed().map((chapter) => (
              <Told key={chapter.heading} chapter={chapter} />
            ))}
          </section>
        ))}
    </>
  );
}
