// A battle's units are one table, as they are on its slip.

import type { VNode } from "preact";
import type { UnitLine, UnitReport } from "../../../generated/engine";
import type { Answering } from "./box";

const BOXES = [
  ["earned", "Earned a roll"],
  ["halved", "Below half"],
  ["destroyed", "Destroyed"],
] as const;

type Tick = (typeof BOXES)[number][0];

export function Units({ units, answer, onAnswer }: Answering & { units: UnitLine[] }): VNode {
  const given = answer?.kind === "units" ? answer.value : [];
  const reports: UnitReport[] = units.map(
    ({ player, name }) =>
      given.find((one) => one.player === player && one.name === name) ?? { player, name },
  );
  const tick = (index: number, box: Tick, isTicked: boolean): void => {
    const value = reports.map((one, at) => (at === index ? { ...one, [box]: isTicked } : one));
    onAnswer({ kind: "units", value });
  };
  const row = (unit: UnitLine, index: number): VNode => (
    <tr key={index}>
      <th scope="row">
        <span class="quiet">{unit.number}</span> {unit.name}
      </th>
      {BOXES.map(([box, words]) => (
        <td key={box} class="tickbox">
          <input
            type="checkbox"
            aria-label={`${unit.player}'s ${unit.name}: ${words}`}
            checked={reports[index]?.[box] ?? false}
            onChange={(event) => tick(index, box, event.currentTarget.checked)}
          />
        </td>
      ))}
    </tr>
  );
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
                <th key={box} scope="col" class="tickbox">
                  {words}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{units.map((unit, index) => unit.player === player && row(unit, index))}</tbody>
        </table>
      ))}
    </>
  );
}
