//! Levels in and out by the clipboard: Share, and pasting one to open it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    input::InputQueue,
    level::{
        Level, LevelError,
        share::{
            code,
            link::{Link, Verb},
        },
    },
    library::Source,
    platform::{Clipboard, Pasted, site_address},
    session::{
        draft::model::Draft,
        level::{analysis::Analysis, open_level::OpenLevel},
        opening::Opening,
        requests::{Go, Sharing},
        screen::Screen,
    },
    sim::{Hunt, Playback, Seek},
    text::{paste_failure, tr},
    theme::{
        dialog::close_dialogs,
        frame::{
            banner::refusal,
            status::{Notice, copy_and_report},
        },
    },
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard).add_observer(open_pasted);
}

/// What the screen shows, as a link has it.
#[derive(SystemParam)]
pub(crate) struct Whereabouts<'w> {
    screen: Res<'w, State<Screen>>,
    open: Res<'w, OpenLevel>,
    draft: Option<Res<'w, Draft>>,
    hunt: Res<'w, Hunt>,
    playback: Res<'w, Playback>,
    seek: Res<'w, Seek>,
    analysis: Res<'w, Analysis>,
}

impl Whereabouts<'_> {
    /// Whether [`Self::level_word`], which can be slow, may now give something else.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn level_has_changed(&self) -> bool {
        self.screen.is_changed()
            || self.open.is_changed()
            || self.draft.as_ref().is_some_and(Res::is_changed)
    }

    /// A built-in level's name, or a code.
    pub fn level_word(&self) -> Option<String> {
        match (**self.screen, &self.open.source) {
            (Screen::Watch | Screen::Play, Source::BuiltIn(level)) => Some(level.name().to_owned()),
            _ => self.code(),
        }
    }

    fn code(&self) -> Option<String> {
        match **self.screen {
            Screen::Menu | Screen::Why => None,
            Screen::Edit => Some(code::encode(&self.draft.as_ref()?.to_share())),
            Screen::Watch | Screen::Play => {
                self.open.board.as_ref().map(|_| code::encode(&self.open.level))
            }
        }
    }

    pub fn link(&self, level_word: String) -> Link {
        match **self.screen {
            Screen::Watch if self.analysis.replay.is_none() => {
                let second = self.seek.goal().unwrap_or(self.hunt.seconds());
                Link {
                    at: self.playback.paused.then(|| second.to_string()),
                    mistake: self.open.mistake.as_ref().map(ToString::to_string),
                    ..Link::new(Verb::Watch, level_word)
                }
            }
            Screen::Edit => Link::new(Verb::Edit, level_word),
            Screen::Menu | Screen::Watch | Screen::Play | Screen::Why => {
                Link::new(Verb::Play, level_word)
            }
        }
    }

    fn link_to_share(&self, site: &str) -> Option<String> {
        let mut link = self.link(self.level_word()?);
        // An author's friends come to play.
        if link.verb == Verb::Edit {
            link.verb = Verb::Play;
        }
        Some(format!("{site}{link}"))
    }
}

fn use_clipboard(
    request: On<Sharing>,
    here: Whereabouts,
    mut clipboard: Clipboard,
    mut notice: ResMut<Notice>,
) {
    if *request == Sharing::Paste {
        return clipboard.paste();
    }
    let (text, report) = match site_address() {
        Some(site) => (here.link_to_share(&site), tr!("copied-link")),
        None => (here.code(), tr!("copied-code")),
    };
    match text {
        Some(text) => copy_and_report(&mut clipboard, &mut notice, text, report),
        None => notice.warn(tr!("nothing-to-share")),
    }
}

/// The editor pastes into its draft instead.
fn open_pasted(
    pasted: On<Pasted>,
    screen: Res<State<Screen>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match &pasted.0 {
        _ if **screen == Screen::Edit => {}
        Err(failure) => notice.warn(paste_failure(failure)),
        Ok(text) => {
            let (origin, screen) = (tr!("clipboard"), screen.for_a_hunt());
            let opening = Opening::read(text.as_bytes(), &origin, Level::UNTITLED, screen);
            commands.queue(|world: &mut World| open_or_refuse(world, opening));
        }
    }
}

pub(crate) fn open_or_refuse(world: &mut World, opening: Result<Opening, LevelError>) {
    match opening {
        Ok(opening) => world.resource_mut::<InputQueue>().request(Go::Open(opening)),
        Err(error) => {
            _ = world.run_system_cached(close_dialogs);
            world.spawn(refusal(&error));
        }
    }
}
