import type { VNode } from "preact";
import type { Overview, SpaceView } from "../../../generated/engine";
import { altered, edit } from "../../change";
import { Button, Form, Select, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";

interface Props {
  overview: Overview;
  space: SpaceView;
  fromStart: boolean;
}

export function SpaceForm({ overview, space, fromStart }: Props): VNode {
  const before = {
    name: space.name ?? "",
    kind: space.kind,
    note: space.note ?? "",
    rule: space.rule ?? "",
  };
  const [fields, bind, forget] = useDraft(`space ${space.hex}`, before);
  const details = altered(before, fields);
  const task = useTask();
  const store = (): Promise<void> =>
    edit([{ op: "set_space", space: space.hex, details }], fromStart).then(forget);
  const rules = overview.start_rules.map(({ key, name }) => [key, name] as const);
  return (
    <div class="card">
      <Form onSubmit={() => task.run(store)}>
        <h3>{space.label}</h3>
        <div class="pair">
          <TextField label="Name" {...bind("name")} />
          <Select
            label="Kind"
            options={overview.kinds.map(({ key, name }) => [key, name] as const)}
            {...bind("kind")}
          />
        </div>
        <TextField label="Note" help="A line about the world, for the book." {...bind("note")} />
        {rules.length > 0 && (
          <Select
            label="Starting-world rule"
            options={[["", "None"], ...rules]}
            {...bind("rule")}
          />
        )}
        <Notices notices={task.problems} />
        <Button look="primary" disabled={Object.keys(details).length === 0}>
          Keep these changes
        </Button>
      </Form>
    </div>
  );
}
