//! A league's round.

use super::Rulebook;
use crate::record::Night;
use crate::rules::Rules;
use crate::traits::Record;

impl Record for Rulebook {
    fn parts(&self, _: &Rules) -> &'static [&'static str] {
        &[]
    }

    fn lay_out(&self, night: &mut Night<'_>) {
        night.start_form();
    }
}
