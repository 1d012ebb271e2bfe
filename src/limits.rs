//! The sizes beyond which input is refused. `docs/limits.md` states them for users.

pub const CAMPAIGN_BYTES: u64 = 16 << 20;
pub const LIST_BYTES: u64 = 16 << 20;
/// The lines of a text list that hold anything.
pub const LIST_LINES: usize = 20_000;
/// The values in one file, each of which takes far more room once it is parsed.
pub const VALUES: usize = 2_000_000;
/// In any one list of a TOML file.
pub const ITEMS: usize = 100_000;
/// A file keeps no more problems than this. Nobody reads on so far, and each takes room.
pub const PROBLEMS: usize = 10_000;
pub const LIST_NESTING: usize = 100;
pub const SPACES: usize = 2_000;
/// Column ZZ.
pub const COLUMNS: u16 = 26 * 27;
pub const ROWS: u16 = 200;
pub const UNITS_IN_ARMY: usize = 500;
pub const TURNS: usize = 1_000;
pub const NAME_CHARACTERS: usize = 200;
/// Wargear, notes, effects and other free text.
pub const TEXT_CHARACTERS: usize = 2_000;
pub const STORY_CHARACTERS: usize = 20_000;
/// One of `[pictures]`, before base64 makes it a third longer.
pub const STORED_PICTURE_BYTES: usize = 64 << 10;
/// A picture that is given as an emblem, before it is scaled down.
pub const PICTURE_BYTES: u64 = 20 << 20;
pub const PICTURE_MEGAPIXELS: u64 = 50;
pub const COUNTERS: usize = 2_000;
/// Also the most that a map can show, be they players or sides.
pub const PLAYERS: std::ops::RangeInclusive<usize> = 2..=10;
pub const CLUB_PLAYERS: std::ops::RangeInclusive<usize> = 2..=40;
pub const SIDES: std::ops::RangeInclusive<usize> = 2..=6;
/// Any one number. Sums are 64 bits wide, so none can overflow.
pub const NUMBER: i64 = 1_000_000;
/// The dice that one roll on a chart may lead to.
pub const CHAINED_ROLLS: u32 = 50;
pub const SPARE_FORMS: u32 = 100;
/// The least that holds a number and a side mark at 7 pt.
pub const SMALLEST_BLIP_MM: f64 = 12.0;
pub const BLEED_MM: f64 = 10.0;
// What one printing may hold, so that it takes under 1 GB. None of these stops a campaign from opening.
pub const PRINTED_PAGES: usize = 300;
pub const PRINTED_UNITS: usize = 5_000;
pub const PRINTED_CHARACTERS: usize = 1_000_000;
/// The length of all links and lanes together.
pub const PRINTED_LINK_HEXES: usize = 10_000;
/// The chronicle has a map for each turn.
pub const CHRONICLE_SPACES: usize = 30_000;
/// The longer side of a page that becomes a PNG. A2 fits.
pub const PICTURE_PAGE_MM: f64 = 600.0;
/// What one printing with a user's templates may take. The front ends see to these, since Typst cannot be interrupted.
pub const TEMPLATE_SECONDS: usize = 30;
pub const TEMPLATE_MEGABYTES: usize = 850;
