// The settings, each with its sentence.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Setting } from "../../generated/engine";
import { edit } from "../change";
import { call } from "../engine/client";
import { useChart, useReading } from "../reading";
import { ChartView } from "../ui/chart";
import { Button, Select, TextField, Tick } from "../ui/controls";
import { useDraft } from "../ui/fields";
import { Notices } from "../ui/notices";
import { Screen, type ScreenProps } from "../ui/screen";
import { useTask } from "../ui/task";
import { capitalised } from "../words";
import { FromStart } from "./from-start";
import { NewExtra } from "./league/new-extra";
import { mapOrTable } from "./league/table";

const HOUSE = /^house\.(?!rounds\.)/;
const ROUND = /^house\.rounds\.\d+\./;
const GROUPS = [
  ["The campaign", /^[^.]*$/],
  ["House rules", HOUSE],
  ["Rounds", ROUND],
  ["Printing", /^print\./],
] as const;

interface ControlProps {
  setting: Setting;
  onChange: (value: string, onStored?: () => void) => void;
}

/** It is stored on leaving the box. Until then, what has been typed outlives a reload. */
function Typed({ setting, onChange }: ControlProps): VNode {
  const { kind, key, label, sentence, value } = setting;
  const isOptional = kind === "optional_number";
  const held = isOptional && value === "false" ? "" : value;
  const [{ typed }, bind, forget] = useDraft(`setting ${key}`, { typed: held });
  const [isLeftOver, setLeftOver] = useState(typed !== held);
  const store = (text: string): void => {
    setLeftOver(false);
    onChange(isOptional && !text.trim() ? "false" : text, forget);
  };
  return (
    <>
      <TextField
        label={label}
        help={sentence}
        placeholder={isOptional ? "None" : undefined}
        isNumber={kind !== "text"}
        lines={key.endsWith("story") ? 5 : undefined}
        {...bind("typed")}
        onChange={store}
      />
      {isLeftOver && <Button onClick={() => store(typed)}>Keep what is typed here</Button>}
    </>
  );
}

function Control({ setting, onChange }: ControlProps): VNode {
  const { kind, value, choices } = setting;
  const shared = { label: setting.label, help: setting.sentence };
  if (kind === "switch") {
    return (
      <Tick {...shared} value={value === "true"} onChange={(isOn) => onChange(String(isOn))} />
    );
  }
  if (kind === "choice") {
    const options = choices.map(
      (choice) => [choice, capitalised(choice.replace("-", " "))] as const,
    );
    return <Select {...shared} value={value} options={options} onChange={onChange} />;
  }
  return <Typed setting={setting} onChange={onChange} />;
}

function Row({ setting, fromStart }: { setting: Setting; fromStart: boolean }): VNode {
  const task = useTask();
  const set: ControlProps["onChange"] = (value, onStored) =>
    task.queue(async () => {
      await edit([{ op: "set", key: setting.key, value: value.trim() || null }], fromStart);
      onStored?.();
    });
  return (
    <div class="setting stack">
      <Control setting={setting} onChange={set} />
      {!setting.is_default && setting.key.includes(".") && (
        <Button look="link" label={`Back to the usual: ${setting.label}`} onClick={() => set("")}>
          Back to the usual
        </Button>
      )}
      <Notices notices={task.problems} />
    </div>
  );
}

interface GroupProps {
  settings: Setting[];
  fromStart: boolean;
}

function Rows({ settings, fromStart }: GroupProps): VNode {
  return (
    <div class="stack">
      {settings.map((setting) => (
        <Row key={setting.key} setting={setting} fromStart={fromStart} />
      ))}
    </div>
  );
}

/** Each round has the same few settings, so they are folded away. */
function Rounds({ settings, fromStart }: GroupProps): VNode {
  const round = (name: Setting): VNode => {
    const own = settings.filter(({ key }) => key.startsWith(name.key.replace(/name$/, "")));
    return (
      <details key={name.key}>
        <summary>{name.label.replace(/: name$/, () => name.value && `: ${name.value}`)}</summary>
        <Rows settings={own} fromStart={fromStart} />
      </details>
    );
  };
  return (
    <div>
      <p class="help">A round's numbers hold for all of its games, even those already entered.</p>
      {settings.filter(({ key }) => key.endsWith(".name")).map(round)}
    </div>
  );
}

export function Rules({ overview }: ScreenProps): VNode {
  const chart = useChart();
  const settings = useReading((file) => call("settings", file));
  const [fromStart, setFromStart] = useState(false);
  return (
    <Screen title="Rules" stage={mapOrTable(overview, <ChartView chart={chart} />)}>
      <FromStart overview={overview} value={fromStart} onChange={setFromStart} />
      <Notices notices={settings.problems} />
      {GROUPS.map(([heading, keys]) => {
        const own = settings.value?.filter(({ key }) => keys.test(key)) ?? [];
        const Group = keys === ROUND ? Rounds : Rows;
        return (
          own.length > 0 && (
            <section key={heading} class="stack">
              <h3 class="group">{heading}</h3>
              <Group settings={own} fromStart={fromStart} />
              {overview.league && keys === HOUSE && <NewExtra fromStart={fromStart} />}
            </section>
          )
        );
      })}
    </Screen>
  );
}
