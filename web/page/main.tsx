// The page: a second front end over the library. It holds no rule, and writes no TOML.

import "./style/fonts.css";
import "./style/base.css";
import "./style/controls.css";
import "./style/shell.css";
import "./style/screens.css";
import "./style/night.css";
import "./style/new.css";
import "./style/league.css";
import { render } from "preact";
import { startEngine } from "./engine/client";
import { warmUp } from "./engine/warm-up";
import { keepFileCurrent } from "./keep/saving";
import { App } from "./shell/app";
import { acceptDrops } from "./shell/drops";

render(<App />, document.getElementById("page") ?? document.body);
performance.mark("start screen");
keepFileCurrent();
acceptDrops();
startEngine();
warmUp();
