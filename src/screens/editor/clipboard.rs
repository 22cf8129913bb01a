//! Boards to and from the clipboard, as text.

use bevy::prelude::*;

use super::actions::EditAction;
use crate::{
    input::Typing,
    level::{Level, write},
    library::fit_for_window,
    platform::{Clipboard, Pasted},
    session::{Draft, Screen},
    text::{paste_failure, tr},
    theme::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard).add_observer(paste_board);
}

fn use_clipboard(
    action: On<EditAction>,
    draft: Res<Draft>,
    mut clipboard: Clipboard,
    mut notice: ResMut<Notice>,
) {
    match *action {
        EditAction::Copy => {
            let (text, report) = match write::text(draft.level()) {
                Ok(text) => (text, tr!("copied-as-text")),
                Err(_) => (write::ron(&draft.to_share()), tr!("copied-as-ron")),
            };
            copy_and_report(&mut clipboard, &mut notice, text, report);
        }
        EditAction::Paste => clipboard.paste(),
        _ => {}
    }
}

fn paste_board(
    pasted: On<Pasted>,
    screen: Res<State<Screen>>,
    typing: Res<Typing>,
    draft: Option<ResMut<Draft>>,
    mut notice: ResMut<Notice>,
    mut banner: ResMut<Banner>,
) {
    let (Screen::Edit, None, Some(mut draft)) =
        (**screen, typing.field, draft.filter(|draft| draft.has_board()))
    else {
        return;
    };
    let text = match &pasted.0 {
        Ok(text) => text,
        Err(failure) => return notice.warn(paste_failure(failure)),
    };
    let origin = tr!("clipboard");
    let read = Level::from_reader(text.as_bytes(), &origin, &draft.level().name);
    match read.and_then(|level| fit_for_window(level, &origin)) {
        Err(error) => *banner = Banner::Error(error.into()),
        Ok(mut pasted) => {
            notice.say(tr!("pasted-board", size = pasted.board.size()));
            let old = draft.level();
            for (new, old) in [
                (&mut pasted.description, &old.description),
                (&mut pasted.hint, &old.hint),
                (&mut pasted.author, &old.author),
            ] {
                if new.is_empty() {
                    new.clone_from(old);
                }
            }
            pasted.expected_seconds = pasted.expected_seconds.or(old.expected_seconds);
            pasted.expected_best = pasted.expected_best.or(old.expected_best);
            draft.edit(|level| *level = pasted);
        }
    }
}
