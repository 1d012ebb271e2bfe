// A game as its form holds it, and as the engine takes it.

import type { GameReport, Verdict } from "../../../generated/engine";
import { wholeNumber } from "../../words";

export const NO_GAME = {
  player: "",
  opponent: "",
  result: "won" as Verdict,
  world: "",
  claim: "",
  allies: [] as string[],
  theirAllies: [] as string[],
  theirWorld: "",
  points: "",
  date: "",
  note: "",
  forfeit: false,
  friendly: false,
};

export type GameFields = typeof NO_GAME;

export function fieldsOf(report: GameReport): GameFields {
  const [player = "", ...allies] = report.players;
  const [opponent = "", ...theirAllies] = report.opponents;
  return {
    player,
    opponent,
    result: report.result,
    world: report.world ?? "",
    claim: "",
    allies,
    theirAllies,
    theirWorld: report.their_world ?? "",
    points: String(report.points ?? ""),
    date: report.date ?? "",
    note: report.note ?? "",
    forfeit: report.forfeit ?? false,
    friendly: report.friendly ?? false,
  };
}

export function reportOf(fields: GameFields): GameReport {
  return {
    players: [fields.player, ...fields.allies],
    opponents: [fields.opponent, ...fields.theirAllies],
    result: fields.result,
    world: fields.world || null,
    their_world: fields.theirWorld || null,
    points: wholeNumber("the game's size", fields.points),
    date: fields.date.trim() || null,
    note: fields.note,
    forfeit: fields.forfeit,
    friendly: fields.friendly,
  };
}

export function hasDetails(fields: GameFields): boolean {
  const { allies, theirAllies, theirWorld, points, date, note, forfeit, friendly } = fields;
  return [allies[0], theirAllies[0], theirWorld, points, date, note, forfeit, friendly].some(
    Boolean,
  );
}
