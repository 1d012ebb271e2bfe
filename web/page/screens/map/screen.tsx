// Drawing the map. A tool says what picking a hex does, on the map or in the list.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Edit } from "../../../generated/engine";
import { edit } from "../../change";
import { useChart } from "../../reading";
import { redirect, within } from "../../route";
import { ask } from "../../ui/ask";
import { ChartView } from "../../ui/chart";
import { Button, Form, type Option, Segments, Select } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { Screen, type ScreenProps } from "../../ui/screen";
import { useTask } from "../../ui/task";
import { FromStart } from "../from-start";
import { Balance } from "./balance";
import { SpaceForm } from "./space";

const TOOLS = {
  pick: ["Details", "Pick a space, to set its name, kind and note.", "Show it"],
  shape: ["Shape", "Pick an empty hex to add a space, or a space to rub it out.", "Add or rub out"],
  kind: ["Kinds", "Pick spaces, to give them this kind.", "Give it this kind"],
  link: ["Lanes", "Pick two spaces, to join them or part them.", "Pick it"],
  move: ["Move", "Pick a space, and then the empty hex for it.", "Pick it"],
} as const;

type Tool = keyof typeof TOOLS;

interface ListProps {
  options: Option<string>[];
  verb: string;
  onPick: (hex: string) => void;
}

function HexList({ options, verb, onPick }: ListProps): VNode {
  const [chosen, setChosen] = useState("");
  const hex = options.some(([one]) => one === chosen) ? chosen : (options[0]?.[0] ?? "");
  return (
    <Form onSubmit={() => onPick(hex)}>
      <div class="pair ends">
        <Select label="Or from this list" value={hex} options={options} onChange={setChosen} />
        <Button>{verb}</Button>
      </div>
    </Form>
  );
}

async function fill(): Promise<void> {
  const lines = [
    "Every space's kind, every home and the starting claims are dealt again. Names stay.",
  ];
  if (await ask({ title: "Fill the map?", lines, choices: { yes: "Fill it" } })) {
    await edit([{ op: "fill_map" }]);
  }
}

/** `subject` is the hex in hand. */
export function MapEditor({ overview, subject }: ScreenProps): VNode {
  const chart = useChart();
  const [tool, setTool] = useState<Tool>("pick");
  const [kind, setKind] = useState(overview.kinds[0]?.key ?? "");
  const [fromStart, setFromStart] = useState(false);
  const task = useTask();
  const spaceAt = (hex?: string) => overview.spaces.find((space) => space.hex === hex);
  const held = spaceAt(subject);
  const hold = (hex?: string): void => redirect(within("map", hex));
  const isDraft = !overview.has_begun || fromStart;

  const editAt = (hex: string): Edit | undefined => {
    const space = spaceAt(hex);
    switch (tool) {
      case "shape":
        return space ? { op: "remove_space", space: hex } : { op: "add_space", hex, details: {} };
      case "kind":
        return { op: "set_space", space: hex, details: { kind } };
      case "link":
        return held && held !== space
          ? { op: held.neighbours.includes(hex) ? "unlink" : "link", one: held.hex, other: hex }
          : undefined;
      case "move":
        return held && !space ? { op: "move_space", space: held.hex, hex } : undefined;
      default:
        return undefined;
    }
  };
  const pick = (hex: string): void => {
    const made = editAt(hex);
    hold(made || (hex === subject && tool !== "pick") ? undefined : hex);
    if (made) {
      task.queue(() => edit([made], fromStart));
    }
  };

  const hasVacant = tool === "shape" || (tool === "move" && held !== undefined);
  const vacant = hasVacant ? (chart.value?.vacant ?? []) : [];
  const tools = (Object.keys(TOOLS) as Tool[]).filter((one) => isDraft || one !== "move");
  return (
    <Screen
      title="Map"
      stage={<ChartView chart={chart} ringed={[held?.hex]} hasVacant={hasVacant} onPick={pick} />}
    >
      <FromStart overview={overview} value={fromStart} onChange={setFromStart} />
      <Segments
        label="Tool"
        value={tool}
        options={tools.map((one) => [one, TOOLS[one][0]] as const)}
        help={TOOLS[tool][1]}
        onChange={(picked) => {
          setTool(picked);
          hold();
        }}
      />
      {tool === "kind" && (
        <Select
          label="Kind"
          value={kind}
          options={overview.kinds.map(({ key, name }) => [key, name] as const)}
          onChange={setKind}
        />
      )}
      <HexList
        options={[
          ...vacant.map(({ hex }) => [hex, `${hex}, empty`] as const),
          ...overview.spaces.map(({ hex, label }) => [hex, label] as const),
        ]}
        verb={TOOLS[tool][2]}
        onPick={pick}
      />
      {held && tool !== "pick" && <p role="status">From {held.label} to where?</p>}
      <Notices
        notices={[...task.problems, ...chart.problems]}
        menders={{ "from-start": () => setFromStart(true) }}
      />
      {held && tool === "pick" && (
        <SpaceForm key={held.hex} overview={overview} space={held} fromStart={fromStart} />
      )}
      {!overview.has_begun && (
        <Button disabled={task.isBusy} onClick={() => task.run(fill)}>
          Fill the map
          <span class="help">
            Deals new kinds and homes over this shape, and names the nameless
          </span>
        </Button>
      )}
      <Balance />
    </Screen>
  );
}
