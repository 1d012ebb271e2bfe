//! Why a write failed, and what to do about it.

use std::io::{self, ErrorKind};
use std::path::Path;

use warledger::Problem;

pub fn failed(path: &Path, error: &io::Error) -> Problem {
    let name = path.display();
    let (cause, remedy) = match error.kind() {
        ErrorKind::AlreadyExists => {
            return Problem::error(format!("{name} already exists, and was not overwritten"))
                .hint("choose another name, or move it away");
        }
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            ("its folder does not exist", "make the folder first")
        }
        ErrorKind::PermissionDenied => (
            "permission is denied",
            "close any program that has it open, or use a folder that you may write in",
        ),
        ErrorKind::ReadOnlyFilesystem => ("its disk is read-only", "use a folder on another disk"),
        ErrorKind::InvalidFilename => (
            "its name is too long, or has a character that this system forbids",
            "choose a short, plain name",
        ),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => (
            "the disk has no room for it",
            "nothing was changed; make room, and try again",
        ),
        _ if is_unsupported(error) => (
            "its drive cannot replace a file safely",
            "use a folder on this computer's own disk",
        ),
        _ => {
            return Problem::error(format!("cannot write {name}: {error}"))
                .hint("close any program that has it open, and try again");
        }
    };
    Problem::error(format!("cannot write {name}: {cause}")).hint(remedy)
}

/// macOS has a code of its own for this, which the standard library does not sort.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(libc::ENOTSUP) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

/// Windows takes `con.toml` for its console, and its own error does not say so.
pub fn refuse_device(path: &Path) -> Result<(), Problem> {
    if cfg!(windows) && names_a_device(path) {
        let message = format!(
            "cannot write {}: Windows keeps that name for a device",
            path.display()
        );
        return Err(Problem::error(message).hint("choose another name"));
    }
    Ok(())
}

fn names_a_device(path: &Path) -> bool {
    let stem = path.file_prefix().unwrap_or_default().to_ascii_lowercase();
    matches!(
        stem.as_encoded_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_of_permission_is_not_blamed_on_the_disk() {
        let problem = failed(Path::new("war.toml"), &ErrorKind::PermissionDenied.into());
        assert_eq!(
            problem.message,
            "cannot write war.toml: permission is denied"
        );
        assert!(!problem.hints[0].contains("room"));
    }

    #[test]
    fn devices_are_known_whatever_follows_the_dot() {
        let names = [
            "con.toml",
            "club/NUL",
            "Com1.a.pdf",
            "conquest.toml",
            "com0",
        ];
        assert_eq!(
            names.map(|name| names_a_device(Path::new(name))),
            [true, true, true, false, false]
        );
    }
}
