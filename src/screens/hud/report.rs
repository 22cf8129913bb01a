//! The author's report on the level that is being designed.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    progress::BoardId,
    session::{Draft, Gap, OpenLevel, Saves},
    text::{authors_report::report_lines, tr},
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_report);
}

#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(in crate::screens) struct ShowReport;

/// Seeing a level's best order here is help, as it is in Play.
#[derive(SystemParam)]
pub(super) struct Spoiler<'w> {
    draft: Option<Res<'w, Draft>>,
    open: Res<'w, OpenLevel>,
    saves: ResMut<'w, Saves>,
}

impl Spoiler<'_> {
    /// Not for unsaved edits, or every stroke would leave a note in the progress file.
    pub fn note(&mut self) {
        let board = match &self.draft {
            Some(draft) => (!draft.is_unsaved()).then(|| BoardId::of(draft.level())),
            None => self.open.board.clone(),
        };
        if let Some(board) = board {
            self.saves.note_help(board);
        }
    }
}

fn show_report(
    _: On<ShowReport>,
    gap: Gap,
    mut spoiler: Spoiler,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let lines = match gap.best.get() {
        Some(best) => report_lines(&best.route, best.report.as_ref()),
        None if gap.is_searching() => return notice.say(tr!("best-not-ready")),
        None => Vec::new(),
    };
    if gap.best.get().is_some_and(|best| best.report.is_some()) {
        spoiler.note();
    }
    let body =
        if lines.is_empty() { tr!("report-none") } else { unbroken_cells(&lines.join("\n")) };

    commands.spawn(message(tr!("report-title"), body, vec![Choice::close()]));
}

/// Keeps "(0, 1)" on one line.
fn unbroken_cells(words: &str) -> String {
    (0..=9).fold(words.to_owned(), |words, digit| {
        words.replace(&format!(", {digit}"), &format!(",\u{a0}{digit}"))
    })
}
