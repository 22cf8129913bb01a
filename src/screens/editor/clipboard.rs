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
    theme::{banner::Banner, status::Notice},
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
            match clipboard.copy(text) {
                Ok(()) => notice.say(report),
                Err(error) => notice.warn(tr!("copy-failed", reason = error.to_string())),
            }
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
    let (Screen::Edit, None, Some(mut draft)) = (**screen, typing.field, draft) else {
        return;
    };
    let text = match &pasted.0 {
        Ok(text) => text,
        Err(failure) => return notice.warn(paste_failure(failure)),
    };
    let origin = tr!("clipboard");
    let read = Level::from_reader(text.as_bytes(), &origin, &draft.level().name);
    match read.and_then(|level| fit_for_window(level, &origin)) {
        Err(error) => *banner = Banner::Error(error),
        Ok(mut pasted) => {
            notice.say(tr!("pasted-board", size = pasted.board.size()));
            if pasted.description.is_empty() {
                pasted.description.clone_from(&draft.level().description);
            }
            draft.edit(|level| *level = pasted);
        }
    }
}
