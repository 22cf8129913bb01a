//! A [`Place`] as an entry of the browser's history, and back.
//!
//! The fragment is a link that anyone can open. What only this browser knows, such as which of its
//! files is open, goes in the entry's state.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{
    model::{DraftId, Place},
    playlist::Playlist,
    saved_drafts::SavedDrafts,
    screen::Screen,
};
use crate::{
    level::{Fault, Level, LevelError, SharedPack, link::Link},
    library::Source,
    platform::storage,
    session::draft::kept::WindowNumber,
    text::tr,
};

/// The fragment of the judge's questions.
const QUESTIONS: &str = "#why";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Address {
    pub fragment: String,
    /// [`Private`] as JSON, which the page does not read. It is empty for an address that was typed.
    pub state: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Private {
    file: Option<PathBuf>,
    /// Of a level that was opened from a text, and has no file here.
    text: String,
    playlist: Playlist,
    draft: Option<DraftId>,
    window: Option<WindowNumber>,
    /// The link of the level on which a number is being looked up.
    looked_up: Option<String>,
    answers: Vec<String>,
    /// Carried from entry to entry, so that a reload does not forget them.
    saved: SavedDrafts,
}

impl Address {
    pub fn of(
        place: &Place,
        link: Option<Link>,
        window: WindowNumber,
        saved: &SavedDrafts,
    ) -> Self {
        let link = link.map(|link| link.to_string()).unwrap_or_default();
        let private = if link.is_empty() && place.screen != Screen::Why {
            Private { saved: saved.clone(), ..Private::default() }
        } else {
            Private {
                file: place.file().map(PathBuf::from),
                text: match &place.source {
                    Some(Source::Memory(_, text)) => text.to_string(),
                    _ => String::new(),
                },
                playlist: place.playlist.clone(),
                draft: place.draft,
                window: Some(window),
                looked_up: (place.screen == Screen::Why && place.has_open_level())
                    .then(|| link.clone()),
                answers: place.answers.clone(),
                saved: saved.clone(),
            }
        };
        let fragment = match (place.screen, &place.playlist) {
            (Screen::Why, _) => QUESTIONS.to_owned(),
            (Screen::Menu, Playlist::Shared(pack)) => pack.fragment(),
            _ => link,
        };
        Self { fragment, state: serde_json::to_string(&private).unwrap_or_default() }
    }

    /// The window that was last here.
    pub fn window(&self) -> Option<WindowNumber> {
        self.private().window
    }

    pub fn saved_drafts(&self) -> SavedDrafts {
        self.private().saved
    }

    pub fn place(&self, saved: &SavedDrafts) -> Result<Place, LevelError> {
        if let Some(pack) = SharedPack::in_text(&self.fragment, &tr!("link")) {
            return Ok(Place::shared(pack?));
        }
        let Private { file, text, playlist, draft, looked_up, answers, .. } = self.private();
        let mut place = match Link::parse(looked_up.as_ref().unwrap_or(&self.fragment)) {
            Some(link) => Place::of_link(&link, &tr!("link"))?,
            None if ["", "#", QUESTIONS].contains(&self.fragment.as_str()) => Place::default(),
            None => return Err(LevelError::whole(tr!("link"), Fault::BrokenLink)),
        };
        if self.fragment == QUESTIONS {
            place.screen = Screen::Why;
        }
        let file = file.or_else(|| Some(saved.file_of(draft?)?.to_owned()));
        if let Some(file) = file.filter(|file| storage::exists(file)) {
            place.source = Some(Source::File(file));
        } else if let Some(Source::Memory(linked, _)) = &place.source
            && let Ok(level) = Level::from_text(&text, "", &linked.name)
        {
            place.source = Some(Source::Memory(level.into(), text.into()));
        }
        Ok(Place { playlist, draft: draft.or(place.draft), answers, ..place })
    }

    fn private(&self) -> Private {
        serde_json::from_str(&self.state).unwrap_or_default()
    }
}
