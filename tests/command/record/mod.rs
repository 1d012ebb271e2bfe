//! Nights entered through the library, and a few typed into `record`.

mod conquest;
mod correction;
mod forms;
pub mod night;
#[cfg(unix)]
mod prompts;
pub mod random;
mod stellar;

use crate::support::FILE;
use crate::war;

#[test]
fn outside_a_terminal_it_fails_at_once_with_a_remedy() {
    assert!(
        war::stellar()
            .desk()
            .refused(&["record", FILE])
            .contains("warledger next")
    );
}
