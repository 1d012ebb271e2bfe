//! What every command returns.

use warledger::Problems;

/// A command that fails has written nothing.
pub type Done = Result<(), Problems>;
