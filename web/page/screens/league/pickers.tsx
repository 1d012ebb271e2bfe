// Players and worlds, each one tap away.

import type { VNode } from "preact";
import type { LeagueOverview, LeagueRow, LeagueWorld } from "../../../generated/engine";
import { Badge } from "../../ui/badge";
import { Button } from "../../ui/controls";

interface Picking {
  label: string;
  help?: string;
  value?: string;
  onPick: (value: string) => void;
}

function Legend({ label, help }: Picking): VNode {
  return (
    <legend>
      {label} {help && <span class="quiet aside">{help}</span>}
    </legend>
  );
}

export function playing(league: LeagueOverview): LeagueRow[] {
  return league.players.filter(({ has_left }) => !has_left);
}

/** By side and then by name, so that nobody moves when the table does. */
export function PlayerPicker(
  props: Picking & { league: LeagueOverview; among: LeagueRow[] },
): VNode {
  const byName = (one: LeagueRow, other: LeagueRow): number => one.name.localeCompare(other.name);
  const sides = props.league.sides.toSorted(byName);
  const groups = (sides.length > 0 ? sides : [undefined])
    .map((side) => ({
      side,
      members: props.among.filter((one) => !side || one.side === side.name),
    }))
    .filter(({ members }) => members.length > 0);
  return (
    <fieldset class="picker">
      <Legend {...props} />
      {groups.map(({ side, members }) => (
        <div key={side?.name}>
          {side && (
            <p class="side-name help">
              <Badge svg={side.badge.svg} />
              {side.name}
            </p>
          )}
          <div class="names">
            {members.toSorted(byName).map(({ name }) => (
              <Button
                key={name}
                isPressed={props.value === undefined ? undefined : name === props.value}
                onClick={() => props.onPick(name)}
              >
                {name}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  );
}

/** It gives a hex. */
export function WorldPicker(props: Picking & { among: LeagueWorld[] }): VNode {
  return (
    <fieldset class="picker">
      <Legend help="pick it here or on the map" {...props} />
      <div class="names worlds">
        {props.among
          .toSorted((one, other) => one.label.localeCompare(other.label))
          .map(({ hex, label, holder }) => (
            <Button key={hex} isPressed={hex === props.value} onClick={() => props.onPick(hex)}>
              {label}
              <span class="help">{holder ?? "unheld"}</span>
            </Button>
          ))}
      </div>
    </fieldset>
  );
}
