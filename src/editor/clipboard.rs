//! Boards to and from the system clipboard, as text.

use bevy::{clipboard::Clipboard, prelude::*};

use super::Draft;
use crate::{
    Level,
    level::write,
    ui::{Action, banner::Banner, layout::Notice},
};

const ORIGIN: &str = "clipboard";

pub(super) fn copy_and_paste(
    mut actions: MessageReader<Action>,
    mut clipboard: ResMut<Clipboard>,
    mut draft: ResMut<Draft>,
    mut notice: ResMut<Notice>,
    mut banner: ResMut<Banner>,
) {
    for action in actions.read() {
        match action {
            Action::Copy => {
                let as_ron = |_| {
                    (
                        write::ron(&Level { expected_seconds: None, ..draft.level().clone() }),
                        "RON, since the original format cannot hold it",
                    )
                };
                let (text, format) = write::text(draft.level())
                    .map_or_else(as_ron, |text| (text, "the original problem's input"));
                match clipboard.set_text(text) {
                    Ok(()) => notice.say(format!("Copied the board as {format}.")),
                    Err(error) => notice.warn(format!("Could not copy: {error}")),
                }
            }
            Action::Paste => {
                let Some(Ok(text)) = clipboard.fetch_text().poll_result() else {
                    notice.warn("There is no text on the clipboard.");
                    continue;
                };
                match Level::from_reader(text.as_bytes(), ORIGIN, &draft.level().name)
                    .and_then(|level| level.fit_for_window(ORIGIN))
                {
                    Err(error) => *banner = Banner::Error(error),
                    Ok(mut pasted) => {
                        notice.say(format!(
                            "Pasted a board of {}. Z undoes it.",
                            pasted.board.size()
                        ));
                        if pasted.description.is_empty() {
                            pasted.description = draft.level().description.clone();
                        }
                        draft.edit(|level| *level = pasted);
                    }
                }
            }
            _ => {}
        }
    }
}
