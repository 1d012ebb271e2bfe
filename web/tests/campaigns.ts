import { join } from "node:path";
import { ROOT } from "../scripts/paths";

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
