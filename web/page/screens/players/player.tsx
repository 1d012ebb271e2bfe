// One player: who they are, their colours, their War Master and their pools.

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Edit, Overview, PlayerView } from "../../../generated/engine";
import { altered, edit } from "../../change";
import { redirect, within } from "../../route";
import { Button, Form, Link, Select, TextField } from "../../ui/controls";
import { useDraft } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { Screen } from "../../ui/screen";
import { useTask } from "../../ui/task";
import { Heraldry } from "./heraldry";
import { Pools } from "./pools";
import { Members, SideOf } from "./sides";

interface Props {
  overview: Overview;
  player: PlayerView;
}

function fieldsOf({ name, faction, badge, war_master }: PlayerView) {
  return {
    name,
    faction,
    letter: badge.letter,
    war_master: war_master?.name ?? "",
    wargear: war_master?.wargear ?? "",
    warlord_trait: war_master?.warlord_trait ?? "",
    relic: war_master?.relic ?? "",
  };
}

function Details({ overview, player }: Props): VNode {
  const before = fieldsOf(player);
  const [fields, bind, forget] = useDraft(`player ${player.name}`, before);
  const { name, ...details } = altered(before, fields);
  const edits: Edit[] = [];
  if (Object.keys(details).length > 0) {
    edits.push({ op: player.is_side ? "set_side" : "set_player", name: player.name, details });
  }
  if (name !== undefined) {
    edits.push({
      op: "rename",
      old: player.name,
      new: name,
      what: player.is_side ? "side" : "player",
    });
  }
  const task = useTask();
  const store = async (): Promise<void> => {
    await edit(edits);
    forget();
    redirect(within("players", fields.name.trim()));
  };
  return (
    <Form onSubmit={() => task.run(store)}>
      <TextField label="Name" isRequired {...bind("name")} />
      <div class="pair">
        {!player.is_side && <TextField label="Faction" {...bind("faction")} />}
        {!player.side && <TextField label="Letter on the map" {...bind("letter")} />}
      </div>
      {overview.has_war_masters && (
        <>
          <div class="pair">
            <TextField label="War Master" {...bind("war_master")} />
            <TextField label="Wargear" {...bind("wargear")} />
          </div>
          <div class="pair">
            {overview.warlord_trait_label && (
              <TextField label={overview.warlord_trait_label} {...bind("warlord_trait")} />
            )}
            <TextField label={overview.relic_label} {...bind("relic")} />
          </div>
        </>
      )}
      <Notices notices={task.problems} />
      {edits.length > 0 && <Button look="primary">Keep these changes</Button>}
    </Form>
  );
}

/** One who has played from a home keeps it, unless the past is rewritten. */
function Home({ overview, player }: Props): VNode {
  const task = useTask();
  const [wanted, setWanted] = useState(player.home);
  const move = (home: string, fromStart = false): void => {
    setWanted(home);
    const op = player.is_side ? "set_side" : "set_player";
    task.run(() => edit([{ op, name: player.name, details: { home } }], fromStart));
  };
  const open = overview.spaces.filter(
    ({ hex, owner }) => hex === player.home || !owner || owner === player.name,
  );
  return (
    <>
      <Select
        label="Home"
        value={player.home}
        options={open.map(({ hex, label }) => [hex, label] as const)}
        onChange={move}
      />
      <Notices notices={task.problems} menders={{ "from-start": () => move(wanted, true) }} />
    </>
  );
}

function Leaving({ overview, player: { name, is_leaving } }: Props): VNode {
  const task = useTask();
  const words = `${overview.has_begun ? "Retire" : "Remove"} ${name}`;
  const retire = (): Promise<void> => edit([{ op: "leave", name }], false, `${words}?`);
  const bringBack = (): Promise<void> => edit([{ op: "add_player", name }]);
  return (
    <>
      <Notices notices={task.problems} />
      {is_leaving ? (
        <Button onClick={() => task.run(bringBack)}>Bring {name} back</Button>
      ) : (
        <Button look="danger" onClick={() => task.run(retire)}>
          {words}
        </Button>
      )}
    </>
  );
}

export function Player({ stage, ...props }: Props & { stage: ComponentChildren }): VNode {
  const { player } = props;
  return (
    <Screen
      title={player.name}
      stage={stage}
      back={
        <Link look="link" to={within("players")}>
          ‹ All players
        </Link>
      }
    >
      <p class="help">{player.summary}</p>
      {player.side && <SideOf {...props} />}
      {!player.is_side && <Pools player={player} />}
      <Details {...props} />
      {player.home && <Home {...props} />}
      {!player.side && <Heraldry player={player} />}
      {player.is_side ? <Members {...props} /> : <Leaving {...props} />}
    </Screen>
  );
}
