// Sides, where a campaign has them. A side's name and colours are changed as a player's are.

import type { VNode } from "preact";
import type { Overview, PlayerView } from "../../../generated/engine";
import { edit } from "../../change";
import { Button, Form, Select, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";

interface Props {
  overview: Overview;
  player: PlayerView;
}

export function SideOf({ overview, player: { name, side } }: Props): VNode {
  const task = useTask();
  return (
    <>
      <Select
        label="Side"
        help={
          overview.has_begun
            ? "What they have earned stays with the side that they leave."
            : undefined
        }
        value={side ?? ""}
        options={overview.sides.map((one) => [one.name, one.name] as const)}
        onChange={(next) =>
          task.queue(() => edit([{ op: "set_player", name, details: { side: next } }]))
        }
      />
      <Notices notices={task.problems} />
    </>
  );
}

export function Members({ overview, player: { name } }: Props): VNode {
  const task = useTask();
  const members = overview.players.filter(({ side }) => side === name);
  return members.length > 0 ? (
    <p>
      <b>Its players:</b> {members.map((one) => one.name).join(", ")}
    </p>
  ) : (
    <>
      <Notices notices={task.problems} />
      <Button look="danger" onClick={() => task.run(() => edit([{ op: "remove_side", name }]))}>
        Remove {name}
      </Button>
    </>
  );
}

export function NewSide(): VNode {
  const [{ name }, bind, forget] = useDraft("new side", { name: "" });
  const task = useTask();
  const add = async (): Promise<void> => {
    await edit([{ op: "add_side", name }]);
    forget();
  };
  return (
    <Form onSubmit={() => task.run(add)}>
      <TextField label="Another side" isRequired {...bind("name")} />
      <Notices notices={task.problems} />
      <Button>Add the side</Button>
    </Form>
  );
}
