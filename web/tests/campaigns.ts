import { join } from "node:path";
import { ROOT } from "../scripts/paths";
import type { Organiser } from "./organiser";

/** Small enough for a test to know every space. */
export const SHORT_WAR = `# A comment, which must survive.
format = 1
name = "The Short War"
rules = "conquest"

[map]
spaces = [
  { at = "A1" }, { at = "A2" }, { at = "A3" }, { at = "A4" },
  { at = "B1" }, { at = "B2", name = "Anvil" }, { at = "B3" }, { at = "B4" },
  { at = "C1" }, { at = "C2" }, { at = "C3" }, { at = "C4" },
]

[[player]]
name = "Ann"
home = "A1"
claims = ["A2", "B1"]
war_master = { name = "Oru" }

[[player]]
name = "Bo"
home = "C4"
claims = ["C3", "B4"]
war_master = { name = "Vex" }
`;

export function inProject(path: string): string {
  return join(ROOT, path);
}

export async function openShortWar(organiser: Organiser): Promise<void> {
  await organiser.open(organiser.file("war.toml", SHORT_WAR));
  await organiser.sees("Phase 1 is next");
}

export async function addPlayer(organiser: Organiser, name: string): Promise<void> {
  await organiser.goTo("Players");
  await organiser.fill("Name", name);
  await organiser.press("Add the player");
  await organiser.page.waitForSelector(`.panel a[href$="subject=${name}"]`);
}
