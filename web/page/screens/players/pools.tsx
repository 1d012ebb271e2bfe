import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ArmyView, PlayerView, Upload } from "../../../generated/engine";
import { edit } from "../../change";
import { upload } from "../../keep/files";
import { addressOf, within } from "../../route";
import { Button, Form, Select, TextField } from "../../ui/controls";
import { Dialog } from "../../ui/dialog";
import { useDrops } from "../../ui/drop";
import { useFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { attempt } from "../../ui/toast";
import { counted } from "../../words";
import { Import } from "./import";

interface RenameProps {
  player: string;
  army: ArmyView;
  onClose: () => void;
}

function Rename({ player, army, onClose }: RenameProps): VNode {
  const [{ unit, name }, bind] = useFields({ unit: "", name: "" });
  const task = useTask();
  const rename = async (): Promise<void> => {
    await edit([
      { op: "rename", old: unit || army.name, new: name, what: unit ? "unit" : "army", player },
    ]);
    onClose();
  };
  return (
    <Dialog title={`Rename in ${army.name}`} onClose={onClose}>
      <Form onSubmit={() => task.run(rename)}>
        <Select
          label="What"
          options={[
            ["", "The army itself"],
            ...army.units.map((one) => [one.name, one.name] as const),
          ]}
          {...bind("unit")}
        />
        <TextField label="New name" isRequired {...bind("name")} />
        <Notices notices={task.problems} />
        <div class="row">
          <Button look="primary">Rename</Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </Form>
    </Dialog>
  );
}

function Pool({ player, army }: { player: string; army: ArmyView }): VNode {
  const [isRenaming, setRenaming] = useState(false);
  const size = `${counted(army.units.length, "unit")}, ${counted(army.points, "point")}`;
  return (
    <details>
      <summary>
        {army.name}{" "}
        <span class="quiet">{[size, army.at && `at ${army.at}`].filter(Boolean).join(", ")}</span>
      </summary>
      <div class="stack">
        <ul class="ruled">
          {army.units.map((unit) => (
            <li key={unit.name}>
              <span class="grow">
                <a href={addressOf(within("campaign", unit.name))}>{unit.name}</a>
                <span class="help">{unit.record.join(" · ")}</span>
              </span>
              <span class="figure">{unit.points}</span>
            </li>
          ))}
        </ul>
        <Button onClick={() => setRenaming(true)}>Rename the army or a unit</Button>
      </div>
      {isRenaming && <Rename player={player} army={army} onClose={() => setRenaming(false)} />}
    </details>
  );
}

export function Pools({ player }: { player: PlayerView }): VNode {
  const [importing, setImporting] = useState<{ list?: Upload }>();
  const take = async (file: File): Promise<void> => {
    const given = await upload(file);
    if (!file.type.startsWith("image/")) {
      return setImporting({ list: given });
    }
    const details = { picture: given.bytes };
    const question = `Make ${file.name} the emblem of ${player.name}?`;
    await edit([{ op: "set_player", name: player.name, details }], false, question);
  };
  useDrops(([file]) => file && attempt(() => take(file)));
  return (
    <div class="card stack">
      {player.armies.length > 0 && (
        <div>
          {player.armies.map((army) => (
            <Pool key={army.name} player={player.name} army={army} />
          ))}
        </div>
      )}
      <Button onClick={() => setImporting({})}>Import an army list</Button>
      {importing && (
        <Import player={player} list={importing.list} onClose={() => setImporting(undefined)} />
      )}
    </div>
  );
}
