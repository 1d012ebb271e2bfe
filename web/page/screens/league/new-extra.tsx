// A club's own way to earn points. Its numbers then show among the settings.

import type { VNode } from "preact";
import { edit } from "../../change";
import { Button, Form, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { fileStem } from "../../words";

export function NewExtra({ fromStart }: { fromStart: boolean }): VNode {
  const [{ name }, bind, forget] = useDraft("new extra", { name: "" });
  const task = useTask();
  const add = async (): Promise<void> => {
    const key = `house.extras.${fileStem(name).replaceAll("-", "_")}.name`;
    await edit([{ op: "set", key, value: name }], fromStart);
    forget();
  };
  return (
    <Form onSubmit={() => task.run(add)}>
      <TextField
        label="Another extra"
        help="Something else that earns a point, such as a piece of terrain."
        isRequired
        {...bind("name")}
      />
      <Notices notices={task.problems} />
      <Button>Add the extra</Button>
    </Form>
  );
}
