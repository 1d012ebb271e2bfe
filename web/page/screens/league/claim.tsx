// Spoils that were not spent with their game.

import type { VNode } from "preact";
import { redirect, within } from "../../route";
import { Button } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { enter, type LeagueProps } from "./entering";
import { PlayerPicker, WorldPicker } from "./pickers";
import { LeagueScreen } from "./stage";

export function Claim({ league }: LeagueProps): VNode {
  const spenders = league.players.filter(({ claimable }) => claimable.length > 0);
  const [fields, bind, forget] = useDraft("claim", { player: "", world: "" });
  const task = useTask();
  const spender =
    spenders.length === 1 ? spenders[0] : spenders.find(({ name }) => name === fields.player);
  const worlds = league.worlds.filter(({ hex }) => spender?.claimable.includes(hex));
  const world = worlds.find(({ hex }) => hex === fields.world);
  const leave = (): void => {
    forget();
    redirect(within("campaign"));
  };
  const claim = async (): Promise<void> => {
    await enter({ do: "claim", player: spender?.name ?? "", world: fields.world }, league);
    leave();
  };
  return (
    <LeagueScreen
      league={league}
      title={spender ? `${spender.name} claims ${world?.label ?? "which world?"}` : "A claim"}
      onPick={spender && bind("world").onChange}
      legal={spender?.claimable}
      ringed={world ? [world.hex] : []}
      foot={
        <>
          <Button onClick={leave}>Cancel</Button>
          <Button look="primary" disabled={!world} onClick={() => task.run(claim)}>
            {world ? "Done" : `Pick a ${spender ? "world" : "player"}`}
          </Button>
        </>
      }
    >
      <Notices notices={task.problems} />
      {spenders.length === 0 && <p>Nobody has spoils that would buy a world.</p>}
      {spender && (
        <>
          <div class="row others">
            <span class="help grow">Spoils to spend: {spender.spoils}</span>
            {spenders.length > 1 && (
              <Button look="link" onClick={() => bind("player").onChange("")}>
                Not {spender.name}
              </Button>
            )}
          </div>
          <WorldPicker
            label="Which world?"
            among={worlds}
            value={fields.world}
            onPick={bind("world").onChange}
          />
        </>
      )}
      {!spender && spenders.length > 0 && (
        <PlayerPicker
          label="Who claims?"
          league={league}
          among={spenders}
          onPick={bind("player").onChange}
        />
      )}
    </LeagueScreen>
  );
}
