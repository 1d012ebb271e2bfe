// Fog of war for a game with no campaign.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ink, Paper, Upload } from "../../generated/engine";
import { call, freshSeed } from "../engine/client";
import { upload } from "../keep/files";
import { Button, FileButton, TextField } from "../ui/controls";
import { useDrops } from "../ui/drop";
import { useFields } from "../ui/fields";
import { Notices } from "../ui/notices";
import { Screen } from "../ui/screen";
import { useTask } from "../ui/task";
import { Counters, counterOptions, USUAL_COUNTERS } from "./print/counters";
import { Delivery, PaperAndInk, Preview, Secrets, useOutput } from "./print/output";

interface Side {
  name?: string;
  list?: Upload;
}

export function Blips(): VNode {
  const [sides, setSides] = useState<Side[]>([{}, {}]);
  const [page, bindPage] = useFields<{ paper: Paper; ink: Ink }>({ paper: "a4", ink: "full" });
  const [counters, bind] = useFields(USUAL_COUNTERS);
  const [seed] = useState(freshSeed);
  const output = useOutput(
    (previews) => {
      const options = { ...counterOptions(counters), ...page, previews };
      return call("blips", { sides, options, seed });
    },
    "pdf",
    [sides, page, counters],
  );
  const task = useTask();
  const set = (index: number, changes: Side): void =>
    setSides((now) => now.map((side, at) => (at === index ? { ...side, ...changes } : side)));
  useDrops((files) =>
    task.run(async () => {
      const lists = await Promise.all(files.map(upload));
      const filled = sides.map((side) => ({ ...side, list: side.list ?? lists.shift() }));
      setSides([...filled, ...lists.map((list) => ({ list }))]);
    }),
  );
  return (
    <Screen
      title="Blips for a pick-up game"
      stage={<Preview output={output} />}
      foot={<Delivery output={output} stem="blips" />}
    >
      <p>
        Units start the game hidden, as numbered counters. With an army list, a side gets just the
        counters that it needs.
      </p>
      {[...sides.entries()].map(([index, { name = "", list }]) => (
        <div key={index} class="pair ends">
          <TextField
            label={`Side ${index + 1}`}
            placeholder="Its name"
            value={name}
            onChange={(typed) => set(index, { name: typed.trim() || undefined })}
          />
          {list ? (
            <Button onClick={() => set(index, { list: undefined })}>Remove {list.name}</Button>
          ) : (
            <FileButton
              label="Add its list"
              onFiles={([file]) =>
                file && task.run(async () => set(index, { list: await upload(file) }))
              }
            />
          )}
        </div>
      ))}
      <div class="row">
        <Button onClick={() => setSides([...sides, {}])}>Another side</Button>
        {sides.length > 1 && (
          <Button onClick={() => setSides(sides.slice(0, -1))}>One fewer</Button>
        )}
      </div>
      <Notices
        notices={[
          ...task.problems,
          ...output.files.problems,
          ...(output.files.value?.warnings ?? []),
        ]}
      />
      <Counters bind={bind} />
      <PaperAndInk bind={bindPage} />
      <Secrets output={output} stem="blips" />
    </Screen>
  );
}
