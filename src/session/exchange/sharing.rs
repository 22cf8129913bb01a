//! Levels in and out by the clipboard: Share, and pasting one to open it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    input::InputQueue,
    level::{
        Level, LevelError, code,
        link::{Link, Verb},
    },
    library::Source,
    platform::{Clipboard, Pasted, site_address},
    session::{Draft, Go, OpenLevel, Place, Screen, Sharing},
    sim::{Hunt, Playback, steering::Seek},
    text::{paste_failure, tr},
    theme::{Notice, close_dialogs, copy_and_report, refusal},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard).add_observer(open_pasted);
}

/// What the screen shows, as a link has it.
#[derive(SystemParam)]
pub(crate) struct Whereabouts<'w> {
    pub place: Res<'w, Place>,
    pub open: Res<'w, OpenLevel>,
    pub draft: Option<Res<'w, Draft>>,
    hunt: Res<'w, Hunt>,
    playback: Res<'w, Playback>,
    seek: Res<'w, Seek>,
}

impl Whereabouts<'_> {
    /// A built-in level's name, or a code, which can be slow to make.
    pub fn level_word(&self) -> Option<String> {
        match (&self.place.source, self.place.draft) {
            (Some(Source::BuiltIn(level)), None) if self.place.has_open_level() => {
                Some(level.name().to_owned())
            }
            _ => self.code(),
        }
    }

    fn code(&self) -> Option<String> {
        match &self.draft {
            Some(draft) => Some(code::encode(&draft.to_share())),
            None => self.open.board.as_ref().map(|_| code::encode(&self.open.level)),
        }
    }

    pub fn link(&self, level_word: String) -> Link {
        match self.place.screen {
            Screen::Watch if !self.place.is_replay() => {
                let second = self.seek.goal().unwrap_or(self.hunt.seconds());
                Link {
                    at: self.playback.paused.then(|| second.to_string()),
                    meals: self.place.meals.as_ref().map(ToString::to_string),
                    mistake: self.place.mistake.as_ref().map(ToString::to_string),
                    ..Link::new(Verb::Watch, level_word)
                }
            }
            Screen::Edit => Link::new(Verb::Edit, level_word),
            _ => Link::new(Verb::Play, level_word),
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

/// The editor pastes into its draft instead, and the questions into their answer.
fn open_pasted(
    pasted: On<Pasted>,
    screen: Res<State<Screen>>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match &pasted.0 {
        _ if matches!(**screen, Screen::Edit | Screen::Why) => {}
        Err(failure) => notice.warn(paste_failure(failure)),
        Ok(text) => {
            let (origin, screen) = (tr!("clipboard"), screen.for_a_hunt());
            let place = Place::of_text(screen, text, &origin, Level::UNTITLED);
            commands.queue(|world: &mut World| open_or_refuse(world, place));
        }
    }
}

pub(crate) fn open_or_refuse(world: &mut World, place: Result<Place, LevelError>) {
    match place {
        Ok(place) => world.resource_mut::<InputQueue>().request(Go::from(place)),
        Err(error) => {
            _ = world.run_system_cached(close_dialogs);
            world.spawn(refusal(&error));
        }
    }
}
