// How a league stands. A result begins here, with a tap on its winner.

import type { VNode } from "preact";
import type { LeagueFixture, LeagueOverview } from "../../../generated/engine";
import { addressOf, go, within } from "../../route";
import { Button, Link, Select } from "../../ui/controls";
import { Notices } from "../../ui/notices";
import { useTask } from "../../ui/task";
import { counted } from "../../words";
import { History } from "../history";
import { SaveReminder } from "../save-reminder";
import { enter, type LeagueProps, latest } from "./entering";
import { JustEntered, ShareNews } from "./news";
import { PlayerPicker, playing } from "./pickers";
import { toResults } from "./places";
import { OtherEntries } from "./results";
import { useSheetDrops } from "./sheet";
import { LeagueScreen } from "./stage";
import { Table } from "./table";

function Fixture({ fixture }: { fixture: LeagueFixture }): VNode {
  const [one = "", other = ""] = fixture.players;
  const winner = (player: string, opponent: string, size?: number): VNode => (
    <a class="button" href={addressOf(toResults({ form: "game", player, opponent }))}>
      {player}
      <span class="unseen"> beat {opponent}</span>
      {size !== undefined && <span class="help">{counted(size, "point")}</span>}
    </a>
  );
  const sizes = fixture.sizes?.[0] === fixture.sizes?.[1] ? undefined : fixture.sizes;
  return (
    <li class="fixture">
      {winner(one, other, sizes?.[0])}
      <a
        class="button quiet"
        aria-label={`Draw: ${one} and ${other}`}
        href={addressOf(toResults({ form: "game", player: one, opponent: other, isDraw: true }))}
      >
        Draw
      </a>
      {winner(other, one, sizes?.[1])}
    </li>
  );
}

function Entering({ league }: { league: LeagueOverview }): VNode {
  const waiting = league.fixtures.filter(({ is_played }) => !is_played);
  return (
    <div class="entering stack">
      <PlayerPicker
        label="Who won?"
        help="for a draw, pick either"
        league={league}
        among={playing(league)}
        onPick={(player) => go(toResults({ form: "game", player }))}
      />
      {waiting.length > 0 && (
        <section>
          <h3>
            Fixtures to play <span class="quiet aside">pick the winner</span>
          </h3>
          <ul>
            {waiting.map((fixture) => (
              <Fixture key={fixture.label} fixture={fixture} />
            ))}
          </ul>
        </section>
      )}
      <OtherEntries league={league} />
    </div>
  );
}

function close({ overview, league }: LeagueProps): Promise<void> {
  const losses = league.lost_by_closing;
  const lines = [
    "A late result can still be added, under Results.",
    ...(league.games.length === 0 ? ["No game has been entered in it."] : []),
    ...(losses.length > 0 ? [["What is not spent will be lost.", ...losses].join("\n")] : []),
  ];
  const question = {
    title: `Close ${overview.turn_label}?`,
    yes: "Close it",
    lines,
  };
  return enter({ do: "close", accept: losses.length > 0 }, league, question);
}

function Subject({ overview, league, subject }: LeagueProps & { subject: string }): VNode {
  const space = overview.spaces.find(({ hex }) => hex === subject);
  const world = league.worlds.find(({ hex }) => hex === subject);
  return (
    <LeagueScreen
      league={league}
      title={world?.label ?? space?.label ?? subject}
      onPick={space && ((hex) => go(within("campaign", hex)))}
      ringed={[subject]}
      back={
        <Link look="link" to={within("campaign")}>
          ‹ The table
        </Link>
      }
      foot={<Link to={within(space ? "map" : "players", subject)}>Change the details</Link>}
    >
      {space && <p>{[space.summary, world?.bonus, space.note].filter(Boolean).join(". ")}</p>}
      <History name={subject} />
    </LeagueScreen>
  );
}

export function LeagueCampaign(props: LeagueProps & { subject?: string }): VNode {
  const { overview, league, subject } = props;
  const { round } = league;
  const task = useTask();
  useSheetDrops();
  if (subject) {
    return <Subject {...props} subject={subject} />;
  }
  const open = (hex: string): void => go(within("campaign", hex));
  const facts = [
    round.size && `${round.size.toLocaleString("en")}-point games`,
    round.stakes !== 1 && `stakes ×${round.stakes}`,
    `${counted(league.games.length, "game")} so far`,
  ];
  const hasMap = league.contest !== "none";
  const foot = overview.is_over ? (
    <Link look="primary" to={within("print", "chronicle")}>
      Print the chronicle
    </Link>
  ) : (
    <>
      <Link look={overview.is_open ? undefined : "primary"} to={within("print")}>
        Print {overview.turn_label}
      </Link>
      <Button onClick={() => task.run(() => close(props))}>Close {overview.turn_label}</Button>
    </>
  );
  return (
    <LeagueScreen
      league={league}
      title={
        overview.is_over
          ? overview.headline.replace(/\.$/, "")
          : [round.label, round.name].filter(Boolean).join(": ")
      }
      onPick={open}
      foot={foot}
    >
      {!overview.is_over && (
        <p class="help">
          {facts.filter(Boolean).join(" · ")}. {overview.outlook} {round.rule}
        </p>
      )}
      <Notices notices={[...task.problems, ...overview.warnings]} />
      <JustEntered hasNews />
      <div class={`sides ${hasMap ? "" : "unless-beside"}`}>
        <Table league={league} of="sides" />
      </div>
      {!overview.is_over && <Entering league={league} />}
      <div class={hasMap ? "" : "unless-beside"}>
        <Table league={league} of="players" />
      </div>
      {!latest.value && overview.has_begun && <ShareNews />}
      <SaveReminder />
      {hasMap && (
        <Select
          label="A world's history"
          value=""
          options={[
            ["", "Pick one here or on the map"],
            ...overview.spaces.map(({ hex, label }) => [hex, label] as const),
          ]}
          onChange={open}
        />
      )}
    </LeagueScreen>
  );
}
