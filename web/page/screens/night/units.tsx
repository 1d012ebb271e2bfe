// A battle's units are one table, as they are on its slip.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { UnitLine, UnitReport } from "../../../generated/engine";
import { Button } from "../../ui/controls";
import type { Answering } from "./answering";

const BOXES = [
  ["earned", "Earned a roll"],
  ["halved", "Below half"],
  ["destroyed", "Destroyed"],
] as const;

export function Units({ units, previous, onAnswer }: Answering & { units: UnitLine[] }): VNode {
  const before = previous?.kind === "units" ? previous.value : [];
  const [reports, setReports] = useState<UnitReport[]>(
    units.map(
      ({ player, name }) =>
        before.find((one) => one.player === player && one.name === name) ?? { player, name },
    ),
  );
  const row = (unit: UnitLine, index: number): VNode => (
    <tr key={index}>
      <th scope="row">
        <span class="quiet">{unit.number}</span> {unit.name}
      </th>
      {BOXES.map(([box, words]) => (
        <td key={box} class="box">
          <input
            type="checkbox"
            aria-label={`${unit.player}'s ${unit.name}: ${words}`}
            checked={reports[index]?.[box] ?? false}
            onChange={({ currentTarget: { checked } }) =>
              setReports((now) =>
                now.map((one, at) => (at === index ? { ...one, [box]: checked } : one)),
              )
            }
          />
        </td>
      ))}
    </tr>
  );
  const ticked = reports.filter((report) => BOXES.some(([box]) => report[box]));
  return (
    <>
      {[...new Set(units.map(({ player }) => player))].map((player) => (
        <table key={player} class="units">
          <thead>
            <tr>
              <th scope="col" class="whose">
                {player}
              </th>
              {BOXES.map(([box, words]) => (
                <th key={box} scope="col" class="box">
                  {words}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{units.map((unit, index) => unit.player === player && row(unit, index))}</tbody>
        </table>
      ))}
      <Button look="primary" onClick={() => onAnswer({ kind: "units", value: ticked })}>
        {ticked.length === 0 ? "Nothing is ticked" : "Next"}
      </Button>
    </>
  );
}
