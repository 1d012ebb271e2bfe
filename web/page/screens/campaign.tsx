// The map, the standings, and the one thing to do next.

import type { VNode } from "preact";
import type { Overview, PlayerView } from "../../generated/engine";
import { resolve } from "../change";
import { kept } from "../keep/session";
import { useChart } from "../reading";
import { addressOf, go, within } from "../route";
import { Badge } from "../ui/badge";
import { ChartView } from "../ui/chart";
import { Button, Link, Select } from "../ui/controls";
import { Notices } from "../ui/notices";
import { Screen, type ScreenProps } from "../ui/screen";
import { attempt } from "../ui/toast";
import { capitalised } from "../words";
import { History, Lines } from "./history";
import { SaveReminder } from "./save-reminder";

function NextAction({ overview }: { overview: Overview }): VNode {
  const turn = overview.turn_label;
  const primary = (words: string, ...to: Parameters<typeof within>): VNode => (
    <Link look="primary" to={within(...to)}>
      {words}
    </Link>
  );
  if (overview.is_over) {
    return primary("Print the chronicle", "print", "chronicle");
  }
  const held = kept.value?.night;
  // Its turn may have been closed since, in the file.
  const night = held?.correcting || held?.label === turn ? held : undefined;
  const print = `Print the kit for ${turn}`;
  if (!night && !overview.is_under_way && kept.value?.printed !== overview.turn) {
    return (
      <>
        <Link to={within("night")}>Enter {turn}</Link>
        {primary(print, "print")}
      </>
    );
  }
  const isOwed = overview.is_under_way && overview.games.length > 0;
  const enter = night ? `Go on entering ${night.label}` : isOwed && "Enter a game that is owed";
  return (
    <>
      <Link to={within("print")}>{print}</Link>
      {!night && overview.is_resolve_due ? (
        <Button look="primary" onClick={() => attempt(resolve)}>
          Work out {turn}
        </Button>
      ) : (
        primary(enter || `Enter ${turn}`, "night")
      )}
    </>
  );
}

function Standing({ player, unit }: { player: PlayerView; unit: string }): VNode {
  return (
    <li>
      <a class="button entry plain" href={addressOf(within("campaign", player.name))}>
        <Badge svg={player.badge.svg} />
        <span class="grow">
          <b>{player.name}</b>
          <span class="help">{player.summary}</span>
        </span>
        <span class="figure">
          <span class="score">{player.score.toLocaleString("en")}</span> <small>{unit}</small>
        </span>
      </a>
    </li>
  );
}

function Owed({ overview }: { overview: Overview }): VNode | null {
  return overview.games.length === 0 ? null : (
    <div>
      <h3>Still to play</h3>
      <ul class="ruled">
        {overview.games.map((game, index) => (
          <li key={game.name}>
            <span class="grow">
              {capitalised(game.name)}
              <span class="help">{game.detail}</span>
            </span>
            <Link look="link" to={within("print", `game ${index + 1}`)}>
              Print its pack
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Campaign({ overview, subject }: ScreenProps): VNode {
  const chart = useChart();
  const space = overview.spaces.find(({ hex }) => hex === subject);
  const open = (name: string): void => go(within("campaign", name));
  const stage = <ChartView chart={chart} onPick={open} ringed={[space?.hex]} />;
  if (subject) {
    const player = overview.players.find(({ name }) => name === subject);
    return (
      <Screen
        title={space?.label ?? subject}
        stage={stage}
        back={
          <Link look="link" to={within("campaign")}>
            ‹ Standings
          </Link>
        }
        foot={
          (player && <Link to={within("players", subject)}>Change this player</Link>) ??
          (space && <Link to={within("map", subject)}>Change this space</Link>)
        }
      >
        {space && <p>{[space.summary, space.note].filter(Boolean).join(". ")}</p>}
        <History name={subject} />
      </Screen>
    );
  }
  return (
    <Screen
      title={overview.headline.replace(/\.$/, "")}
      stage={stage}
      foot={<NextAction overview={overview} />}
    >
      {overview.outlook && <p class="help">{overview.outlook}</p>}
      <Notices notices={[...overview.warnings, ...chart.problems]} />
      <ol class="ruled" aria-label="Standings">
        {overview.players.map((player) => (
          <Standing key={player.name} player={player} unit={overview.score_unit} />
        ))}
      </ol>
      <Owed overview={overview} />
      {overview.conditions.length > 0 && <Lines lines={overview.conditions} />}
      <SaveReminder />
      <Select
        label="A world's history"
        value=""
        options={[
          ["", "Pick one here or on the map"],
          ...overview.spaces.map(({ hex, label }) => [hex, label] as const),
        ]}
        onChange={open}
      />
    </Screen>
  );
}
