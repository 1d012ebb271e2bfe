//! The disk: campaigns and their history, safe writes, what lies beside a campaign, and the system's fonts.

mod causes;
pub mod files;
mod folder;
mod fonts;
pub mod guard;
mod history;
pub mod safe_write;
mod schema_file;
mod store;
mod temporary;

pub use folder::DiskFolder;
pub use fonts::DiskFonts;
pub use history::History;
pub use safe_write::Staged;
pub use schema_file::SchemaFile;
pub use store::CampaignFile;
