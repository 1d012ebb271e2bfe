//! The built-in fonts, which the sheets measure and the press sets.

pub static TEXT: &[u8] = include_bytes!("../../fonts/FiraSans-Regular.ttf");
pub static BOLD: &[u8] = include_bytes!("../../fonts/FiraSans-Bold.ttf");
pub static ITALIC: &[u8] = include_bytes!("../../fonts/FiraSans-Italic.ttf");
pub static SLIM: &[u8] = include_bytes!("../../fonts/FiraSansCondensed-Regular.ttf");
pub static SLIM_BOLD: &[u8] = include_bytes!("../../fonts/FiraSansCondensed-Bold.ttf");
pub static DISPLAY: &[u8] = include_bytes!("../../fonts/Cinzel-Bold.ttf");
