// The two campaigns of the random walk, and a reading of their text that owes nothing to the engine.

const PLAYERS = `
[[player]]
name = "Ann"
@A1

[[player]]
name = "Bo"
@C4

[[player]]
name = "Cy"
@E1
`;

const SPACES = [..."ABCDE"].flatMap((column) =>
  [1, 2, 3, 4].map((row) => `{ at = "${column}${row}" }`),
);
const TACTICS = 'attacking = "Infiltration", defending = "Fortify"';

export const FILES = {
  "war.toml": `# war.toml
format = 1
name = "One Title"
rules = "conquest"
house.war_master_duty = false
map.spaces = [${SPACES.join(", ")}]
${PLAYERS.replace(/@(\w+)/g, 'home = "$1"\nwar_master = { name = "Lord of $1" }')}
[[turn]]
orders = [
  { player = "Ann", attack = "Bo", ${TACTICS} },
  { player = "Bo", attack = "Cy", ${TACTICS} },
  { player = "Cy", attack = "Ann", ${TACTICS} },
]
order = ["Ann", "Bo", "Cy"]
storm = ["E4", "E3", "D3"]
`,
  "league.toml": `# league.toml
format = 1
name = "One Title"
rules = "league"
${PLAYERS.replace(/@\w+\n/g, "")}`,
};

export type FileName = keyof typeof FILES;

/** By what each is about: "2 Ann" is the result of Ann's attack in phase 2, and "game 3" a game's winner. */
export type Said = Record<string, string>;

function key(table: string, name: string): string | undefined {
  return table.match(new RegExp(`^${name} = "(.*?)"`, "m"))?.[1];
}

export function saidIn(text: string): Said {
  const [setUp = "", ...turns] = text.split(/^\[\[turn\]\]/m);
  const said: Record<string, string | undefined> = {
    faction: key(setUp, "faction"),
    remark: setUp.match(/^# (Remark .*)/m)?.[1],
  };
  let games = 0;
  turns.forEach((turn, index) => {
    for (const step of turn.split(/^\[\[turn\.step\]\]/m).slice(1)) {
      const [player, result] = [key(step, "player"), key(step, "result")];
      if (key(step, "do") === "game") {
        said[`game ${++games}`] = result === "won" ? player : key(step, "opponent");
      } else if (result) {
        said[`${index + 1} ${player}`] = result;
      }
    }
  });
  return JSON.parse(JSON.stringify(said));
}

/** Picks one of a list. The same seed gives the same picks. */
export function chance(seed: number): <T>(among: readonly T[]) => T {
  let state = seed * 7919;
  return <T>(among: readonly T[]): T => {
    state = (state * 48271) % 0x7fffffff;
    return among[state % among.length] as T;
  };
}
