//! `warledger game`

use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use warledger::{
    Change, DateOrder, GameReport, Journal, LIST_BYTES, Problems, SheetOptions, Verdict,
};

use super::Done;
use super::disk::files;
use super::opened::Opened;

/// What may stand between the two teams. A phrase comes before its own first word.
const VERBS: [(&[&str], Verdict); 5] = [
    (&["beat"], Verdict::Won),
    (&["beats"], Verdict::Won),
    (&["drew", "with"], Verdict::Drawn),
    (&["drew"], Verdict::Drawn),
    (&["lost", "to"], Verdict::Lost),
];

/// Add a game to the open round, or read a spreadsheet of games
///
/// The round stays open until `resolve --close`. A spreadsheet can be read again as it grows: rows whose games are
/// entered already are skipped.
#[derive(clap::Args, Default)]
#[command(
    after_help = "Example:\n  warledger game war.toml Ann beat Bo --world Karsk\n  \
    warledger game war.toml Ann,Cy drew Bo,Dee --points 2000 --date 2026-03-06\n  \
    warledger game war.toml --from results.csv"
)]
pub struct Args {
    /// The campaign
    pub file: PathBuf,
    /// Who played and how it went: Ann beat Bo, Ann drew Bo, or Ann,Cy beat Bo,Dee
    #[arg(value_name = "RESULT", required_unless_present = "from")]
    pub words: Vec<String>,
    /// The world that it was fought over, by name or hex
    #[arg(long)]
    pub world: Option<String>,
    /// The world that the second team's points go on, where points are tallied
    #[arg(long, value_name = "WORLD")]
    pub their_world: Option<String>,
    /// Its size, if that was not the round's
    #[arg(long, value_name = "N")]
    pub points: Option<u32>,
    /// When it was played, as in 2026-03-06
    #[arg(long)]
    pub date: Option<String>,
    /// Anything worth remembering
    #[arg(long, value_name = "TEXT")]
    pub note: Option<String>,
    /// The losers did not play, and earn nothing
    #[arg(long)]
    pub forfeit: bool,
    /// It was for the story alone, and counts for nothing
    #[arg(long)]
    pub friendly: bool,
    /// A world that the winner claims. It may be given several times
    #[arg(long, value_name = "WORLD")]
    pub claim: Vec<String>,
    /// Read the games from a CSV file, or from standard input if this is -
    #[arg(long, value_name = "SHEET", conflicts_with_all = [
        "words", "world", "their_world", "points", "date", "note", "forfeit", "friendly", "claim",
    ])]
    pub from: Option<PathBuf>,
    /// Whether the sheet's dates have the day or the month first, if none of them shows it
    #[arg(
        long,
        value_name = "ORDER",
        conflicts_with = "words",
        ignore_case = true
    )]
    pub dates: Option<DateOrder>,
    /// Add it to this closed round, as a correction
    #[arg(long, value_name = "N")]
    pub round: Option<usize>,
    /// Say what would happen, and write nothing
    #[arg(long)]
    pub dry_run: bool,
}

pub fn run(args: &Args) -> Done {
    let report = args
        .from
        .is_none()
        .then(|| args.report().unwrap_or_else(|| usage().exit()));
    let opened = Opened::open(&args.file)?;
    let change = match (report, &args.from) {
        (Some(report), _) => opened.journal.add_game(&report)?,
        (None, sheet) => args.read(&opened.journal, sheet.as_deref().unwrap_or(Path::new("-")))?,
    };
    opened.conclude(&change, args.dry_run)
}

fn usage() -> clap::Error {
    let message = "say who played and how it went, as in: Ann beat Bo, or Ann drew Bo\n";
    clap::Error::raw(ErrorKind::InvalidValue, message)
}

impl Args {
    fn report(&self) -> Option<GameReport> {
        let words: Vec<&str> = self.words.iter().map(String::as_str).collect();
        // The whole result may be in one pair of quotes.
        let words = match words[..] {
            [whole] => whole.split_whitespace().collect(),
            _ => words,
        };
        // A verb in lower case comes first, since a player may be called Drew.
        let mut report = split(&words, |word, verb| word == verb)
            .or_else(|| split(&words, str::eq_ignore_ascii_case))?;
        report.world.clone_from(&self.world);
        report.their_world.clone_from(&self.their_world);
        report.points = self.points;
        report.date.clone_from(&self.date);
        report.note.clone_from(&self.note);
        report.forfeit = self.forfeit;
        report.friendly = self.friendly;
        report.claims.clone_from(&self.claim);
        report.round = self.round;
        Some(report)
    }

    fn read(&self, journal: &Journal, sheet: &Path) -> Result<Change, Problems> {
        let mut options = SheetOptions::default();
        options.dates = self.dates;
        options.round = self.round;
        let what = "results sheet";
        if sheet == Path::new("-") {
            let name = "standard input";
            let bytes = files::read_from(std::io::stdin().lock(), name, LIST_BYTES, what)?;
            return journal.add_games(name, &bytes, &options);
        }
        let bytes = files::read(sheet, LIST_BYTES, what)?;
        journal.add_games(&sheet.display().to_string(), &bytes, &options)
    }
}

/// At the first verb with a name on each side of it.
fn split(words: &[&str], is_same: fn(&str, &str) -> bool) -> Option<GameReport> {
    (1..words.len()).find_map(|at| {
        let (before, rest) = words.split_at(at);
        let fits = |(verb, _): &&(&[&str], Verdict)| {
            rest.len() > verb.len()
                && rest
                    .iter()
                    .zip(*verb)
                    .all(|(word, verb)| is_same(word, verb))
        };
        let (verb, result) = VERBS.iter().find(fits)?;
        Some(GameReport::new(
            vec![before.join(" ")],
            *result,
            vec![rest[verb.len()..].join(" ")],
        ))
    })
}
