#!/usr/bin/env python3
"""Builds the Windows archive on Linux, and runs its program under Wine: every case, a kit, and a night through `record`.

`docs/releasing.md` says what it needs.
"""

import argparse
import fcntl
import json
import os
import pty
import select
import shutil
import struct
import subprocess
import tempfile
import termios
import tomllib
from pathlib import Path
from typing import Any

import archive

TARGET = "x86_64-pc-windows-gnu"
FILE = "campaign.toml"
# Rust's library asks for this function, which Wine 8 lacks.
RANDOM_BYTES = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""
MOST_ANSWERS = 200
PATIENCE_SECONDS = 300


class Program:
    """A command line that starts warledger, and a folder to run it in."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.command = command
        self.folder = folder

    def run(self, *arguments: str, code: int = 0) -> subprocess.CompletedProcess[str]:
        command = [*self.command, *arguments]
        done = subprocess.run(command, cwd=self.folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", check=False)
        need(done.returncode == code, f"{' '.join(arguments)} exited with {done.returncode}: {done.stderr}")
        return done

    def status(self, file: str) -> dict[str, Any]:
        """With each player also under their name, and armies and units under theirs in the player."""
        state: dict[str, Any] = json.loads(self.run("status", file, "--json").stdout)
        for player in state["players"]:
            units = [unit for army in player["armies"] for unit in army["units"]]
            state[player["name"]] = player | {part["name"]: part for part in [*player["armies"], *units]}
        return state


def need(holds: bool, otherwise: str) -> None:
    if not holds:
        raise SystemExit(otherwise)


def has(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, dict):
        return all(key in got and has(got[key], value) for key, value in wanted.items())
    return bool(sorted(got) == sorted(wanted) if isinstance(wanted, list) else got == wanted)


def check_case(program: Program, case: Path) -> None:
    """The form of a case is described in tests/command/cases.rs."""
    data = case.read_bytes()
    (program.folder / case.name).write_bytes(data)
    lines = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig", "replace").splitlines()
    if any(line.endswith("# refused") for line in lines):
        program.run("resolve", case.name, code=1)
        need((program.folder / case.name).read_bytes() == data, f"{case.name} was refused, but changed")
        return
    wanted = tomllib.loads("\n".join(line[2:] for line in lines if line.startswith("#=")))
    wanted.pop("written", None)
    program.run("resolve", case.name)
    need(has(program.status(case.name), wanted), f"{case.name} does not stand as it should")


def check_kit(program: Program) -> None:
    program.run("new", FILE, "--rules", "conquest", "--players", "Ann,Bo,Cy", "--seed", "1")
    program.run("print", FILE, "-o", "kit.pdf")
    need((program.folder / "kit.pdf").read_bytes().startswith(b"%PDF-"), "the kit is no PDF")


def check_night(program: Program) -> None:
    """Takes the first choice at each question of `record`, and declines the next kit."""
    keyboard, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 50, 160, 0, 0))
    command = [*program.command, "record", FILE, "--seed", "1"]
    night = subprocess.Popen(command, cwd=program.folder, stdin=terminal, stdout=terminal, stderr=terminal)
    shown, answers, silence = b"", 0, 0.0
    while night.poll() is None and answers < MOST_ANSWERS and silence < PATIENCE_SECONDS:
        if select.select([keyboard], [], [], 0.5)[0]:
            shown, silence = shown + os.read(keyboard, 65536), 0
        elif b"Esc" in shown:
            os.write(keyboard, b"no\r" if b"Print" in shown else b"\r")
            shown, answers = b"", answers + 1
        else:
            silence += 0.5
    night.kill()
    need(night.wait() == 0, f"record did not end well after {answers} answers: {shown!r}")
    need(program.status(FILE)["turn"] == 2, "record did not close the turn")
    program.run("undo", FILE)
    need(program.status(FILE)["turn"] == 1, "undo did not take the night back")


def check(program: Program) -> int:
    """Returns the number of cases."""
    check_kit(program)
    check_night(program)
    cases = sorted(archive.ROOT.glob("tests/cases/*.toml"))
    for case in cases:
        check_case(program, case)
    return len(cases)


def build(is_quick: bool) -> Path:
    command = ["cargo", "build", "--release", "--locked", "--target", TARGET]
    environment = dict(os.environ)
    if not Path(archive.output("rustc", "--print", "target-libdir", "--target", TARGET).strip()).is_dir():
        command.append("-Zbuild-std")
        environment["RUSTC_BOOTSTRAP"] = "1"
    if is_quick:
        environment |= {"CARGO_PROFILE_RELEASE_OPT_LEVEL": "0", "CARGO_PROFILE_RELEASE_LTO": "off"}
    subprocess.run(command, cwd=archive.ROOT, env=environment, check=True)
    return Path(archive.metadata(TARGET)["target_directory"], TARGET, "release/warledger.exe")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="build without optimising, and keep no archive")
    is_quick = parser.parse_args().quick
    binary = build(is_quick)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        download = archive.build(binary, TARGET, scratch if is_quick else archive.ROOT / "target/dist")
        shutil.unpack_archive(download, scratch / "download")
        [top] = (scratch / "download").iterdir()
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-x", "c", "-", "-o", "bcryptprimitives.dll", "-ladvapi32"]
        subprocess.run(compiler, cwd=top, input=RANDOM_BYTES, encoding="utf-8", check=True)
        os.environ.update(WINEPREFIX=str(scratch / "wine"), WINEDEBUG="-all")
        (scratch / "club").mkdir()
        program = Program(["wine", str(top / "warledger.exe")], scratch / "club")
        try:
            said = program.run("new", "con.toml", "--rules", "conquest", "--players", "Ann,Bo", code=1).stderr
            need("device" in said, f"con.toml was refused for another cause: {said}")
            cases = check(program)
        finally:
            subprocess.run(["wineserver", "--wait"], check=False)
    print(f"Passed under Wine: {cases} cases, a kit, and a night through record.")


if __name__ == "__main__":
    main()
