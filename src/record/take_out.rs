//! Taking out the least that makes a turn hold again, once an earlier answer has changed.

use super::dice::without_dice;
use super::draft::Draft;
use crate::campaign::edit::{Edit, Key};

/// With a phrase for each thing that went. `None` if no step is to blame. What failed in `old` already is left.
pub fn without_what_fails(old: &Draft, mut draft: Draft) -> Option<(Draft, Vec<String>)> {
    let mut lost = Vec::new();
    while let Some(fault) = draft.faults_beyond(old).first() {
        let step = fault.step.filter(|_| fault.turn == draft.number)?;
        let count = |draft: &Draft| {
            let faults = draft.faults_beyond(old);
            faults
                .iter()
                .filter(|fault| fault.step == Some(step))
                .count()
        };
        let before = count(&draft);
        let helps = |(phrase, edits): (String, Vec<Edit>)| {
            let mended = draft.edited(&edits).ok()?;
            (count(&mended) < before).then_some((phrase, mended))
        };
        let (phrase, mended) = parts(&draft, step)
            .into_iter()
            .find_map(helps)
            .or_else(|| {
                let whole = Edit::Delete(draft.address(None), Key::Step, step);
                Some((draft.step_name(step), draft.edited(&[whole]).ok()?))
            })?;
        // A step that goes whole is named once.
        lost.retain(|part: &String| !part.ends_with(&format!(" in {phrase}")));
        lost.push(phrase);
        draft = mended;
    }
    Some((draft, lost))
}

/// The parts of a step that it can do without, the slightest first.
fn parts(draft: &Draft, step: usize) -> Vec<(String, Vec<Edit>)> {
    let address = draft.address(Some(step));
    let name = draft.step_name(step);
    let mut parts = Vec::new();
    for &(key, phrase) in draft.rules().rule_set.detachable_keys() {
        parts.push((
            format!("{phrase} in {name}"),
            vec![Edit::Remove(address.clone(), key)],
        ));
    }
    let Some(fight) = draft.fight(step) else {
        parts.push((format!("the dice in {name}"), without_dice(&address)));
        return parts;
    };
    for (index, entry) in fight.units.iter().enumerate() {
        let unit = &entry.unit.name.value;
        let dice = without_dice(&address.then(Key::Units, index));
        parts.push((format!("the dice for {unit} in {name}"), dice));
        let row = Edit::Delete(address.clone(), Key::Units, index);
        parts.push((format!("what happened to {unit} in {name}"), vec![row]));
    }
    parts
}
