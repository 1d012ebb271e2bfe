//! The options that a player and a side share.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use warledger::{PICTURE_BYTES, PlayerDetails, Problems};

use crate::cli::Done;
use crate::cli::disk::files;

#[derive(clap::Args)]
pub struct Marks {
    /// An unowned world, or an empty hex. Without it, a newcomer gets the fairest
    #[arg(long, value_name = "SPACE")]
    home: Option<String>,
    /// A plain name such as red, or a code such as #0072B2
    #[arg(long, alias = "color")]
    colour: Option<String>,
    /// One or two characters that mark them on paper
    #[arg(long)]
    letter: Option<String>,
    /// What the letter stands on, such as shield or star. It brings its pattern
    #[arg(long)]
    shape: Option<String>,
    /// A built-in emblem, such as wolf or tower, or a PNG or JPEG file
    #[arg(long, value_name = "NAME|FILE")]
    emblem: Option<String>,
}

impl Marks {
    pub fn details(self) -> Result<PlayerDetails, Problems> {
        let mut details = PlayerDetails::default();
        details.home = self.home;
        details.colour = self.colour;
        details.letter = self.letter;
        details.shape = self.shape;
        if let Some(typed) = &self.emblem {
            set_emblem(&mut details, typed)?;
        }
        Ok(details)
    }
}

/// A name with an extension is a file's.
pub fn set_emblem(details: &mut PlayerDetails, typed: &str) -> Done {
    let path = Path::new(typed);
    if path.extension().is_some() {
        let picture = files::read(path, PICTURE_BYTES, "picture")?;
        details.picture = Some(BASE64_STANDARD.encode(picture));
    } else {
        details.emblem = Some(typed.to_owned());
    }
    Ok(())
}
