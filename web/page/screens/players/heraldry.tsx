import type { VNode } from "preact";
import { CATALOGUE } from "../../../generated/constants";
import type { PlayerDetails, PlayerView } from "../../../generated/engine";
import { edit } from "../../change";
import { upload } from "../../keep/files";
import { Badge } from "../../ui/badge";
import { Button, FileButton } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";

export function Heraldry({ player }: { player: PlayerView }): VNode {
  const task = useTask();
  const store = (details: PlayerDetails): Promise<void> =>
    edit([{ op: player.is_side ? "set_side" : "set_player", name: player.name, details }]);
  const set = (details: PlayerDetails): void => task.queue(() => store(details));
  return (
    <>
      <fieldset>
        <legend>Colour</legend>
        <div class="swatches">
          {CATALOGUE.colours.map(([name, colour]) => (
            <Button
              key={name}
              label={name}
              isPressed={colour === player.badge.colour}
              onClick={() => set({ colour: name })}
            >
              <span class="swatch" style={{ background: colour }} />
            </Button>
          ))}
          <label class="button" title="Another colour">
            <input
              type="color"
              aria-label="Another colour"
              value={player.badge.colour}
              onChange={({ currentTarget }) => set({ colour: currentTarget.value })}
            />
            <span class="swatch any" />
          </label>
        </div>
      </fieldset>
      <fieldset>
        <legend>Emblem</legend>
        <div class="swatches">
          <Button label="No emblem" isPressed={!player.emblem} onClick={() => set({ emblem: "" })}>
            {player.badge.letter}
          </Button>
          {CATALOGUE.emblems.map(([name, svg]) => (
            <Button
              key={name}
              label={name}
              isPressed={name === player.emblem}
              onClick={() => set({ emblem: name })}
            >
              <Badge svg={svg} />
            </Button>
          ))}
        </div>
      </fieldset>
      <FileButton
        label="Use a picture of their own as the emblem"
        accept="image/png,image/jpeg"
        onFiles={([file]) =>
          file && task.run(async () => store({ picture: (await upload(file)).bytes }))
        }
      />
      <Notices notices={task.problems} />
    </>
  );
}
