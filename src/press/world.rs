//! All that a template can see: the templates, its data and the fonts. No other file, and no package.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use include_dir::{Dir, include_dir};

use typst::diag::{FileError, FileResult, Severity, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime, Duration};
use typst::syntax::{FileId, RootedPath, Source, VirtualPath, VirtualRoot};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World, WorldExt};
use typst_layout::{Page, PagedDocument};

use super::cached::cached;
use super::fonts::Fonts;
use super::single_pass;
use crate::input::encoding;
use crate::input::folder::Folder;
use crate::problem::{self, Problem, Problems};
use crate::sheets::art;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");
static LIBRARY: LazyLock<LazyHash<Library>> = LazyLock::new(|| {
    let mut library = Library::default();
    library.global.scope_mut().define_func::<cached>();
    LazyHash::new(library)
});

/// Those that most kits use, in the order that the first sheet asks for them.
const COMMON: [&str; 16] = [
    "map.typ",
    "board.typ",
    "parts.typ",
    "theme.typ",
    "marks.typ",
    "drawing.typ",
    "titles.typ",
    "map-figure.typ",
    "look.typ",
    "chapters.typ",
    "news-lines.typ",
    "standings.typ",
    "forms.typ",
    "game-parts.typ",
    "unit.typ",
    "night-pieces.typ",
];

/// Each built-in template, parsed when it is first wanted.
static PARSED: LazyLock<HashMap<&str, OnceLock<Source>>> = LazyLock::new(|| {
    built_in_templates()
        .map(|(name, _)| (name, OnceLock::new()))
        .collect()
});

fn file_id(name: &str) -> FileId {
    let path = VirtualPath::new(name).expect("the templates' own names are plain");
    RootedPath::new(VirtualRoot::Project, path).intern()
}

fn built_in_source(name: &str) -> Option<Source> {
    let text = BUILT_IN.get_file(name)?.contents_utf8()?;
    let parsed = PARSED
        .get(name)?
        .get_or_init(|| Source::new(file_id(name), text.to_owned()));
    Some(parsed.clone())
}

pub fn parse_common_templates() {
    for name in COMMON {
        // Typst would hash each on first use, which takes half as long as parsing it.
        typst::utils::hash128(&built_in_source(name));
    }
}

pub fn prepare() {
    // Typst hashes it on first use, which takes as long as making it.
    typst::utils::hash128(&*LIBRARY);
}

/// The name and text of each built-in Typst template.
pub fn built_in_templates() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    BUILT_IN
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// The user's own templates, which are at `path` in the campaign's folder.
pub struct OwnTemplates {
    pub folder: Arc<dyn Folder>,
    pub path: String,
}

pub struct Templates {
    users: Option<OwnTemplates>,
    parsed: Mutex<HashMap<FileId, FileResult<Source>>>,
}

fn refused(why: &str) -> FileError {
    FileError::Other(Some(why.into()))
}

impl Templates {
    pub fn new(users: Option<OwnTemplates>) -> Self {
        Self {
            users,
            parsed: Mutex::default(),
        }
    }

    /// The user's own file of that name, which may be one that cannot be read.
    fn users_file(&self, name: &str) -> Option<Result<Vec<u8>, Problem>> {
        let users = self.users.as_ref()?;
        users.folder.read_in(&users.path, name).transpose()
    }

    /// A warning for each of the user's templates that replaces no built-in one, and that none of those names.
    pub fn unused(&self) -> Vec<Problem> {
        let Some(users) = &self.users else {
            return Vec::new();
        };
        let mut names = users.folder.names_in(&users.path);
        names.retain(|name| name.ends_with(".typ") && !name.starts_with('.'));
        names.sort();
        let (mut used, mut unused): (Vec<String>, Vec<String>) =
            names.into_iter().partition(|name| BUILT_IN.contains(name));
        while !unused.is_empty()
            && let Some(name) = used.pop()
        {
            if let Some(Ok(bytes)) = self.users_file(&name) {
                let text = String::from_utf8_lossy(&bytes);
                used.extend(unused.extract_if(.., |other| text.contains(other.as_str())));
            }
        }
        let warning = |name: String| {
            let folder = users.path.trim_end_matches(['/', '\\']);
            let shown = users.folder.shown(&format!("{folder}/{name}"));
            Problem::warning(format!("no sheet uses {shown}"))
                .hint("give it the name of the built-in template that it replaces, or delete it")
        };
        unused.into_iter().map(warning).collect()
    }

    fn read(&self, id: FileId) -> FileResult<Bytes> {
        if id.root() != &VirtualRoot::Project {
            return Err(refused("a template cannot use packages"));
        }
        let name = id.vpath().get_without_slash();
        let Some(file) = self.users_file(name) else {
            if let Some(drawn) = art::file(name) {
                return Ok(Bytes::from_string(drawn));
            }
            let file = BUILT_IN
                .get_file(name)
                .ok_or_else(|| refused(&format!("{name} is not in the templates folder")))?;
            return Ok(Bytes::new(file.contents()));
        };
        file.map(Bytes::new)
            .map_err(|problem| refused(&problem.message))
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        let name = id.vpath().get_without_slash();
        if self.users.is_none()
            && id.root() == &VirtualRoot::Project
            && let Some(source) = built_in_source(name)
        {
            return Ok(source);
        }
        let parse = || {
            let not_text = |_| refused(&format!("{} is not plain text in UTF-8", self.shown(id)));
            let (text, _) = encoding::decode(&self.read(id)?, "").map_err(not_text)?;
            Ok(Source::new(id, text))
        };
        self.parsed
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(id)
            .or_insert_with(parse)
            .clone()
    }

    fn shown(&self, id: FileId) -> String {
        let name = id.vpath().get_without_slash();
        match &self.users {
            Some(users) if self.users_file(name).is_some() => {
                let folder = users.path.trim_end_matches(['/', '\\']);
                users.folder.shown(&format!("{folder}/{name}"))
            }
            _ => format!("the built-in {name}"),
        }
    }
}

/// One template with its data, which it reads as `kit.json` and `sheet.json`.
pub struct Job<'a> {
    templates: &'a Templates,
    fonts: &'a Fonts,
    main: FileId,
    /// The files that every sheet of the kit can read.
    kit: &'a HashMap<&'a str, Bytes>,
    sheet: Bytes,
}

impl<'a> Job<'a> {
    pub fn new(
        templates: &'a Templates,
        fonts: &'a Fonts,
        template: &str,
        kit: &'a HashMap<&'a str, Bytes>,
        sheet: String,
    ) -> Self {
        let main = file_id(&format!("{template}.typ"));
        Self {
            templates,
            fonts,
            main,
            kit,
            sheet: Bytes::from_string(sheet),
        }
    }

    /// The pages, and any warnings.
    pub fn compile(&self) -> Result<(Vec<Page>, Vec<Problem>), Problems> {
        if self.templates.users.is_none()
            && let Some(pages) = single_pass::pages(self)
        {
            return Ok((pages, Vec::new()));
        }
        let compiled = typst::compile::<PagedDocument>(self);
        let told = |diagnostics: &[SourceDiagnostic]| {
            diagnostics
                .iter()
                .map(|diagnostic| self.problem(diagnostic))
                .collect()
        };
        let document = compiled.output.map_err(|errors| Problems(told(&errors)))?;
        Ok((document.pages().to_vec(), told(&compiled.warnings)))
    }

    /// A mistake that shows up inside a built-in part is placed at the user's own call to it.
    fn problem(&self, diagnostic: &SourceDiagnostic) -> Problem {
        let spans = || {
            [diagnostic.span]
                .into_iter()
                .chain(diagnostic.trace.iter().map(|point| point.span.into()))
        };
        let is_users = |id: FileId| {
            self.templates
                .users_file(id.vpath().get_without_slash())
                .is_some()
        };
        let span = spans()
            .find(|span| span.id().is_some_and(is_users))
            .unwrap_or(diagnostic.span);
        let place = span.id().and_then(|id| {
            let source =
                problem::Source::new(self.templates.shown(id), self.source(id).ok()?.text());
            Some(source.place(self.range(span)?))
        });
        let message = diagnostic.message.as_str();
        let mut problem = if diagnostic.severity == Severity::Error {
            Problem::error(message)
        } else {
            Problem::warning(message)
        };
        problem.hints.extend(
            diagnostic
                .hints
                .iter()
                .map(|hint| hint.v.to_string())
                .filter(|hint| !hint.contains("--root")),
        );
        Problem {
            place,
            ..problem.hint("mend the template, or delete your copy to get the built-in one back")
        }
    }
}

impl World for Job<'_> {
    fn library(&self) -> &LazyHash<Library> {
        &LIBRARY
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.fonts.book
    }

    fn main(&self) -> FileId {
        self.main
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        self.templates.source(id)
    }

    fn file(&self, id: FileId) -> FileResult<Bytes> {
        match (id.root(), id.vpath().get_without_slash()) {
            (VirtualRoot::Project, name) if self.kit.contains_key(name) => {
                Ok(self.kit[name].clone())
            }
            (VirtualRoot::Project, "sheet.json") => Ok(self.sheet.clone()),
            _ => self.templates.read(id),
        }
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.fonts.get(index).cloned()
    }

    /// No clock, so that the same file gives the same bytes.
    fn today(&self, _: Option<Duration>) -> Option<Datetime> {
        None
    }
}
