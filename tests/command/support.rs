//! A folder to work in, and the command to run there.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_warledger");
/// The campaign that `Desk::with` writes.
pub const FILE: &str = "campaign.toml";

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// A path in the project.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder of the project that have this extension, in order.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(project(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect();
    assert!(!paths.is_empty(), "{folder} has no {extension} files");
    paths.sort();
    paths
}

/// `got` has all that `wanted` has. Lists may be in any order.
#[track_caller]
pub fn compare(wanted: &Value, got: &Value, path: &str) {
    let sorted = |items: &[Value]| {
        let mut items: Vec<String> = items.iter().map(Value::to_string).collect();
        items.sort();
        items
    };
    match (wanted, got) {
        (Value::Object(keys), _) => {
            for (key, value) in keys {
                compare(value, &got[key], &format!("{path}.{key}"));
            }
        }
        (Value::Array(wanted), Value::Array(got)) => {
            assert_eq!(sorted(got), sorted(wanted), "{path}")
        }
        _ => assert_eq!(got, wanted, "{path}"),
    }
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(campaign: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write(FILE, campaign);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .current_dir(self.0.path())
            .stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        let output = self.command(args).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> Ran {
        let ran = self.run(args);
        assert_eq!(ran.code, Some(0), "{args:?} failed:\n{}", ran.err);
        ran
    }

    /// The message of a command that must exit with 1 and leave the campaign alone.
    #[track_caller]
    pub fn refused(&self, args: &[&str]) -> String {
        let campaign = || std::fs::read(self.path(FILE)).ok();
        let before = campaign();
        let ran = self.run(args);
        assert_eq!(
            ran.code,
            Some(1),
            "{args:?} was not refused:\n{}{}",
            ran.out,
            ran.err
        );
        assert!(
            campaign() == before,
            "{args:?} changed the campaign that it refused"
        );
        ran.err
    }

    /// `status --json`, with each player and side also under their name, and armies and units under theirs in the player.
    #[track_caller]
    pub fn status(&self) -> Value {
        let mut status: Value =
            serde_json::from_str(&self.ok(&["status", FILE, "--json"]).out).unwrap();
        let list = |value: &Value| value.as_array().unwrap().clone();
        let name = |value: &Value| value["name"].as_str().unwrap().to_owned();
        for side in status["sides"].as_array().cloned().unwrap_or_default() {
            status[name(&side)] = side.clone();
        }
        for mut player in list(&status["players"]) {
            for army in list(&player["armies"]) {
                list(&army["units"])
                    .into_iter()
                    .for_each(|unit| player[name(&unit)] = unit.clone());
                player[name(&army)] = army.clone();
            }
            status[name(&player)] = player.clone();
        }
        status
    }
}
