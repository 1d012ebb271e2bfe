"""The page's jobs, timed in Chromium."""

import json
import statistics
import subprocess
from pathlib import Path

WEB = Path(__file__).resolve().parent.parent / "web"
FILE = WEB.parent / "target/dist/warledger.html"
SAMPLES = 3


def sample(kit: Path, nights: list[Path]) -> dict[str, float]:
    command = ["node", "--import", "tsx", "scripts/timings.ts", str(kit), *map(str, nights)]
    return json.loads(subprocess.run(command, cwd=WEB, check=True, stdout=subprocess.PIPE, text=True).stdout)


def timings(kit: Path, nights: list[Path]) -> dict[str, float]:
    """Medians in milliseconds: "start", "engine", "map", "kit", and an answer under the path of each night's campaign."""
    samples = [sample(kit, nights) for _ in range(SAMPLES)]
    return {job: statistics.median(one[job] for one in samples) for job in samples[0]}
