// One game: who won, against whom, where, and done. It also corrects one, or adds one to a closed round.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CampaignFile, GameReport, LeagueOverview } from "../../../generated/engine";
import { call } from "../../engine/client";
import { inHand } from "../../keep/session";
import { useReading } from "../../reading";
import { redirect, within } from "../../route";
import { Button, Segments } from "../../ui/controls";
import { useKeptFields } from "../../ui/fields";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { enter, type LeagueProps, tryEntry } from "./entering";
import { GameDetails } from "./game-details";
import { fieldsOf, type GameFields, NO_GAME, reportOf } from "./game-fields";
import { PlayerPicker, playing, WorldPicker } from "./pickers";
import { type Place, toResults } from "./places";
import { LeagueScreen } from "./stage";

interface Props extends LeagueProps {
  place: Place;
  /** The game as it stands, if it is being corrected. */
  report?: GameReport;
}

function titleOf({ player, opponent, result }: GameFields): string {
  const verb = { won: "beat", drawn: "drew with", lost: "lost to" }[result];
  return player ? `${player} ${verb} ${opponent || "whom?"}` : "A result";
}

/** The worlds that the winner could claim once this game is in. */
async function claimable(file: CampaignFile, fields: GameFields): Promise<string[]> {
  const { text } = await tryEntry(file, { do: "game", report: reportOf(fields) });
  const { league } = await call("overview", { ...file, text });
  const winner = fields.result === "won" ? fields.player : fields.opponent;
  return league?.players.find(({ name }) => name === winner)?.claimable ?? [];
}

function Uncounted({ league, fields }: { league: LeagueOverview; fields: GameFields }): VNode {
  const spent = league.players.filter(
    ({ name, next_game_counts }) =>
      !next_game_counts && [fields.player, fields.opponent].includes(name),
  );
  return (
    <>
      {spent.map(({ name }) => (
        <p key={name} class="help">
          {name} has played all the games that count this round, and earns nothing for this one.
        </p>
      ))}
    </>
  );
}

export function Game({ overview, league, place, report }: Props): VNode {
  const { round, step, player = "", opponent = "" } = place;
  const first: GameFields = report
    ? fieldsOf(report)
    : { ...NO_GAME, player, opponent, result: place.isDraw ? "drawn" : "won" };
  const [fields, bind, forget] = useKeptFields(
    `${inHand().id} game ${round ?? overview.turn} ${JSON.stringify(first)}`,
    first,
  );
  // Leaving takes the taps back, or they would overrule the next. A note is work, and stays.
  const hasNote = useRef(false);
  hasNote.current = fields.note !== first.note;
  const [wasBegun, setBegun] = useState(hasNote.current);
  useLayoutEffect(
    () => () => {
      if (!hasNote.current) {
        forget();
      }
    },
    [],
  );
  const startAgain = (): void => {
    forget();
    setBegun(false);
  };
  const task = useTask();
  // In a closed round, sides and players may not have been what they are now.
  const isNow = round === undefined && step === undefined;
  const hasBoth = Boolean(fields.player && fields.opponent);
  const needsWorld = hasBoth && (league.contest === "shift" || league.contest === "tally");
  const mayClaim = hasBoth && isNow && league.contest === "take" && fields.result !== "drawn";
  const claims = useReading<string[]>(
    async (file) => (mayClaim ? claimable(file, fields) : []),
    [JSON.stringify({ ...fields, claim: "", note: "", date: "" })],
  );
  const offered = league.worlds.filter(
    ({ hex }) => needsWorld || (mayClaim && claims.value?.includes(hex)),
  );
  const where = bind(needsWorld ? "world" : "claim");
  const pick = (hex: string): void =>
    where.onChange(hex === where.value && (!needsWorld || fields.friendly) ? "" : hex);
  const back = isNow ? within("campaign") : toResults({ round });
  const leave = (): void => {
    forget();
    redirect(back);
  };
  const done = async (): Promise<void> => {
    const game = reportOf(fields);
    if (step !== undefined) {
      const entry = { do: "correct", round: round ?? overview.turn, step, report: game } as const;
      await enter(entry, league, { title: "Correct this game?", yes: "Correct it" });
    } else {
      const isClaimed = !needsWorld && offered.some(({ hex }) => hex === fields.claim);
      const whole = { ...game, round, claims: isClaimed ? [fields.claim] : [] };
      const late = { title: "Add this to a closed round?", yes: "Add it" };
      await enter({ do: "game", report: whole }, league, isNow ? undefined : late);
    }
    leave();
  };
  const everyone = isNow ? playing(league) : league.players;
  const rivals = league.players.find(({ name }) => name === fields.player)?.opponents;
  const opponents = everyone.filter(
    ({ name }) => name !== fields.player && (fields.friendly || !isNow || rivals?.includes(name)),
  );
  const lacking =
    (!hasBoth && "Pick a player") ||
    (needsWorld && !fields.world && !fields.friendly && "Pick a world");
  const again = (key: "player" | "opponent"): VNode | "" =>
    fields[key] && (
      <Button look="link" onClick={() => bind(key).onChange("")}>
        Not {fields[key]}
      </Button>
    );
  return (
    <LeagueScreen
      league={league}
      title={titleOf(fields)}
      onPick={offered.length > 0 ? pick : undefined}
      legal={offered.length > 0 ? offered.map(({ hex }) => hex) : undefined}
      ringed={[where.value]}
      foot={
        <>
          <Button onClick={leave}>Cancel</Button>
          <Button look="primary" disabled={Boolean(lacking)} onClick={() => task.run(done)}>
            {lacking || "Done"}
          </Button>
        </>
      }
    >
      <div class="row others">
        <span class="help grow">
          {overview.turns[round ?? -1]?.label ?? overview.turn_label}
          {step !== undefined && ", corrected"}
        </span>
        {again("player")}
        {again("opponent")}
      </div>
      {wasBegun && (
        <div class="notice card marked row">
          <span class="grow">This result was begun earlier, and has its note.</span>
          <Button onClick={startAgain}>Start again</Button>
        </div>
      )}
      <Notices notices={task.problems} />
      {!fields.player && (
        <PlayerPicker
          label={fields.result === "won" ? "Who won?" : "Who played?"}
          league={league}
          among={everyone.filter(({ name }) => name !== fields.opponent)}
          onPick={bind("player").onChange}
        />
      )}
      {fields.player && !fields.opponent && (
        <PlayerPicker
          label="Against whom?"
          league={league}
          among={opponents}
          onPick={bind("opponent").onChange}
        />
      )}
      {hasBoth && (
        <div class="verdict">
          <Segments
            label="Result"
            options={[
              ["won", `${fields.player} won`],
              ["drawn", "Draw"],
              ["lost", `${fields.opponent} won`],
            ]}
            {...bind("result")}
          />
        </div>
      )}
      {hasBoth && isNow && !fields.friendly && <Uncounted league={league} fields={fields} />}
      {offered.length > 0 && (
        <WorldPicker
          label={needsWorld ? "Where?" : "World claimed"}
          help={needsWorld ? "pick it here or on the map" : "here or on the map, now or later"}
          among={offered}
          value={where.value}
          onPick={pick}
        />
      )}
      <GameDetails league={league} fields={fields} bind={bind} />
    </LeagueScreen>
  );
}
