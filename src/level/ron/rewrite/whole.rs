//! Changes the fields that differ, and makes sure that the result reads back.

use super::{outline::items, patch::TextPatch, rewrite_rows::rewrite_rows};
use crate::level::{
    Level,
    ron::tokens::{comments, looks_like_ron},
    write::{self, WrittenField, fields},
};

/// `text`, changed to hold `level`. `file_name` is what the level is called if the text does not say.
///
/// What is not a sound RON level is replaced by tidy RON, under any comments that it had.
pub(crate) fn rewrite(text: &str, file_name: &str, level: &Level) -> String {
    let read = |text: &str| Level::from_text(text, "", file_name).ok();
    if looks_like_ron(text)
        && let Some(old) = read(text)
        && let Some(new) = patched(text, &old, level)
        && read(&new).as_ref() == Some(level)
    {
        return new;
    }
    let is_whole = |comment: &&str| comment.starts_with("//") || comment.ends_with("*/");
    let kept = comments(text).filter(is_whole).map(|comment| format!("{}\n", comment.trim_end()));
    kept.collect::<String>() + &write::ron(level)
}

pub(super) fn patched(text: &str, old: &Level, new: &Level) -> Option<String> {
    let (written, mut patch) = (items(text, "("), TextPatch::new(text));
    let find = |name: &str| written.iter().find(|item| item.field_name() == name);
    let (rows, wanted) = (find("rows")?, fields(new));
    for (index, (had, WrittenField { name, value })) in fields(old).iter().zip(&wanted).enumerate()
    {
        match (find(name), value) {
            _ if had.value == *value => {}
            (Some(item), Some(value)) => patch.replace(item.field_value()?, value),
            (Some(item), None) => patch.remove(item),
            (None, Some(value)) => {
                let next = wanted[index..].iter().find_map(|later| find(later.name));
                patch.insert_before(next.unwrap_or(rows), &format!("{name}: {value}"));
            }
            (None, None) => {}
        }
    }
    if old.board != new.board || old.shark.cell != new.shark.cell {
        rewrite_rows(rows, old, new, &mut patch);
    }
    patch.apply()
}
