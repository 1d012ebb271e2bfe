//! Line ends, rows and comments, where toml_edit alone would not leave them as the user had them.

use toml_edit::{Array, InlineTable, RawString, Value};

pub fn line_ends_like(model: &str, text: &str) -> String {
    let is_windows = 2 * model.matches("\r\n").count() > model.matches('\n').count();
    if is_windows {
        text.replace("\r\n", "\n").replace('\n', "\r\n")
    } else {
        text.to_owned()
    }
}

/// A table added at the end of `old` lands above its `closing` comments. Those that touch the last key are moved back,
/// since they may be keys to fill in, which must not end up in the new table.
pub fn below_own_comments(old: &str, closing: &str, new: String) -> String {
    let [old, closing, text] = [old, closing, &new].map(|text| text.replace("\r\n", "\n"));
    let moved = || {
        let (own, others) = closing.split_at(closing.find("\n\n").map(|end| end + 1)?);
        let keys = old.strip_suffix(&closing)?;
        let added = text.strip_prefix(keys)?.strip_suffix(&closing)?;
        (own.trim_start_matches([' ', '\t']).starts_with('#') && added.starts_with("\n["))
            .then(|| [keys, own, added, others].concat())
    };
    moved().unwrap_or(new)
}

pub fn push_row(array: &mut Array, position: Option<usize>, row: InlineTable) {
    if let Some(position) = position.filter(|&position| position < array.len()) {
        return array.insert_formatted(position, Value::from(row).decorated("\n  ", ""));
    }
    // Whatever followed the last row, such as its comment, stays on that row's line.
    let mut after_last = String::new();
    if let Some(last) = array.iter_mut().last() {
        after_last += last
            .decor()
            .suffix()
            .and_then(|raw| raw.as_str())
            .unwrap_or_default();
        last.decor_mut().set_suffix("");
    }
    after_last += array.trailing().as_str().unwrap_or_default();
    array.push_formatted(Value::from(row).decorated(format!("{}\n  ", after_last.trim_end()), ""));
    array.set_trailing_comma(true);
    array.set_trailing("\n");
}

/// Of the comments around the row, only the one on its own line goes with it.
pub fn delete_row(array: &mut Array, position: usize) -> Option<()> {
    let text = |raw: Option<&RawString>| {
        raw.and_then(RawString::as_str)
            .unwrap_or_default()
            .to_owned()
    };
    let above = text(array.get(position)?.decor().prefix());
    let deleted = array.remove(position);
    let joined = |below: String| match (above.rsplit_once('\n'), below.split_once('\n')) {
        (Some((above, _)), Some((_, below))) => format!("{above}\n{below}"),
        (Some(_), None) => above.clone(),
        (None, _) => below,
    };
    match array.get_mut(position) {
        Some(next) => {
            let prefix = joined(text(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
        }
        None => array.set_trailing(joined(
            text(deleted.decor().suffix()) + &text(Some(array.trailing())),
        )),
    }
    Some(())
}
