import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../generated/engine";
import { altered, edit } from "../../change";
import { useChart } from "../../reading";
import { addressOf, go, within } from "../../route";
import { Badge } from "../../ui/badge";
import { ChartView } from "../../ui/chart";
import { Button, Form, Select, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { Screen, type ScreenProps } from "../../ui/screen";
import { useTask } from "../../ui/task";
import { mapOrTable } from "../league/table";
import { Player } from "./player";
import { NewSide } from "./sides";

const NOBODY = { faction: "", home: "", rule: "", side: "" };

interface NewcomerProps {
  overview: Overview;
  home: string;
  onHome: (hex: string) => void;
}

function Newcomer({ overview, home, onHome }: NewcomerProps): VNode {
  const [{ name, ...fields }, bind, forget] = useDraft("newcomer", { name: "", ...NOBODY });
  const task = useTask();
  const add = async (): Promise<void> => {
    await edit([{ op: "add_player", name, details: altered(NOBODY, { ...fields, home }) }]);
    forget();
    onHome("");
  };
  return (
    <Form onSubmit={() => task.run(add)}>
      <h3>Someone new</h3>
      <div class="pair">
        <TextField label="Name" isRequired {...bind("name")} />
        <TextField label="Faction" {...bind("faction")} />
      </div>
      {overview.sides.length > 0 && (
        <Select
          label="Side"
          options={[
            ["", "The smallest"],
            ...overview.sides.map(({ name }) => [name, name] as const),
          ]}
          {...bind("side")}
        />
      )}
      {overview.spaces.length > 0 && overview.sides.length === 0 && (
        <Select
          label="Home"
          help="Pick one here or on the map, or leave it to warledger."
          value={home}
          options={[
            ["", "The fairest place"],
            ...overview.spaces
              .filter(({ owner }) => !owner)
              .map(({ hex, label }) => [hex, label] as const),
          ]}
          onChange={onHome}
        />
      )}
      {overview.start_rules.length > 0 && (
        <Select
          label="Starting-world rule"
          options={[
            ["", "One that nobody has"],
            ...overview.start_rules.map(({ key, name }) => [key, name] as const),
          ]}
          {...bind("rule")}
        />
      )}
      <Notices notices={task.problems} />
      <Button look="primary">Add the player</Button>
    </Form>
  );
}

export function Players({ overview, subject }: ScreenProps): VNode {
  const chart = useChart();
  const [home, setHome] = useState("");
  const everyone = [...overview.sides, ...overview.players];
  const player = everyone.find(({ name }) => name === subject);
  if (player) {
    const stage = mapOrTable(overview, <ChartView chart={chart} ringed={[player.home]} />);
    return <Player key={player.name} overview={overview} player={player} stage={stage} />;
  }
  const pick = (hex: string): void => {
    const owner = overview.spaces.find((space) => space.hex === hex)?.owner;
    owner ? go(within("players", owner)) : setHome(overview.sides.length > 0 ? "" : hex);
  };
  return (
    <Screen
      title="Players"
      stage={mapOrTable(overview, <ChartView chart={chart} ringed={[home]} onPick={pick} />)}
    >
      <ul class="ruled">
        {everyone.map(({ name, badge, faction, summary, side, is_side }) => (
          <li key={name}>
            <a class="button entry plain" href={addressOf(within("players", name))}>
              <Badge svg={(overview.sides.find((one) => one.name === side)?.badge ?? badge).svg} />
              <span class="grow">
                <b>{name}</b>
                <span class="help">
                  {[is_side && "A side", faction, (side || !faction) && summary]
                    .filter(Boolean)
                    .join(" · ")}
                </span>
              </span>
              <span aria-hidden="true">›</span>
            </a>
          </li>
        ))}
      </ul>
      <Newcomer overview={overview} home={home} onHome={setHome} />
      {overview.sides.length > 0 && <NewSide />}
    </Screen>
  );
}
