#!/usr/bin/env python3
"""Installs the last commit in each way that a user would, builds the archive, and prints a kit with each binary.

The sources are deleted before any binary runs, so none can be reading from them.
"""

import os
import shutil
import stat
import subprocess
import tempfile
from pathlib import Path

import archive

# The installs share their libraries, which take most of the time to build.
ENVIRONMENT = {**os.environ, "CARGO_TARGET_DIR": str(archive.ROOT / "target")}
BINARY = "warledger.exe" if os.name == "nt" else "warledger"


def run(*command: object, folder: Path) -> None:
    subprocess.run([str(part) for part in command], cwd=folder, env=ENVIRONMENT, check=True)


def delete(folder: Path) -> None:
    # Git's files are read-only, and Windows will not delete such a file.
    for path in folder.rglob("*"):
        if path.is_file() and not path.is_symlink():
            path.chmod(path.stat().st_mode | stat.S_IWRITE)
    shutil.rmtree(folder)


def install(root: Path, *source: object) -> Path:
    # Cargo would take the last install's build for this one's.
    run("cargo", "clean", "--release", "--package", "warledger", folder=archive.ROOT)
    run("cargo", "install", "--locked", "--root", root, *source, folder=root.parent)
    return root / "bin" / BINARY


def install_each_way(scratch: Path) -> dict[str, Path]:
    checkout, crate = scratch / scratch.name, scratch / "crate"
    run("git", "clone", "--quiet", archive.ROOT, checkout, folder=scratch)
    run("cargo", "package", "--locked", "--no-verify", "--target-dir", crate, folder=checkout)
    [package] = crate.glob("package/*.crate")
    shutil.unpack_archive(package, crate, "gztar")
    binaries = {
        "the checkout": install(scratch / "from-path", "--path", checkout),
        "a git URL": install(scratch / "from-git", "--git", checkout.as_uri(), "warledger"),
        "the crate": install(scratch / "from-crate", "--path", crate / package.stem),
    }
    cargo_home = Path(os.environ.get("CARGO_HOME", Path.home() / ".cargo"))
    for source in [checkout, crate, *cargo_home.glob(f"git/*/{checkout.name}-*")]:
        delete(source)
    return binaries


def prints(binary: Path, campaign: str, folder: Path) -> None:
    run(binary, "print", campaign, "--all", "-o", "kit.pdf", folder=folder)
    if not (folder / "kit.pdf").read_bytes().startswith(b"%PDF-"):
        raise SystemExit(f"{binary} did not write a PDF of {campaign}")


def starts_a_campaign(binary: Path) -> None:
    for rules in ("conquest", "stellar"):
        with tempfile.TemporaryDirectory() as empty:
            run(binary, "new", "war.toml", "--rules", rules, "--players", "Ann,Bo,Cy", "--fog", folder=Path(empty))
            prints(binary, "war.toml", Path(empty))


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="warledger-install-") as name:
        scratch = Path(name).resolve()
        binaries = install_each_way(scratch)
        download = archive.build(binaries["the crate"], archive.host(), archive.ROOT / "target/dist")
        shutil.unpack_archive(download, scratch / "download")
        [top] = (scratch / "download").iterdir()
        binaries["the archive"] = top / BINARY
        for binary in binaries.values():
            starts_a_campaign(binary)
        for example in top.glob("campaigns/*.toml"):
            prints(top / BINARY, f"campaigns/{example.name}", top)
    print(f"Passed: {', '.join(binaries)}. The archive is {download} ({download.stat().st_size / 1e6:.1f} MB).")


if __name__ == "__main__":
    main()
