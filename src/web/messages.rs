//! What the page tells the game. The other side is `Message` in `web/src/game/protocol.ts`.

use std::sync::mpsc;

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

use super::{
    files::{self, Upload},
    font,
};
use crate::{
    input::{FieldText, InputQueue, InputSystems},
    level::{LevelError, share::link::Link},
    library::{Source, level_files, read_file},
    platform::{Pasted, Waker, page},
    progress::{Change, Progress, Store},
    session::{DataFolder, Go, Inquiry, Opening, SaveDraft, Saves, Saving, open_or_refuse},
    text::tr,
    view::Awake,
};

/// The address of the judge's questions.
pub(super) const QUESTIONS: &str = "#why";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Message {
    /// The user went back or forward, or changed the address.
    Address {
        fragment: String,
    },
    Paste {
        text: String,
    },
    Files {
        files: Vec<Upload>,
        import: bool,
    },
    Field {
        id: Id,
        text: String,
        done: bool,
    },
    /// Ctrl+S in one of the page's fields.
    Save {
        copy: bool,
    },
    /// A screen reader pressed a button.
    Press {
        id: Id,
    },
    /// Another tab saved something.
    Stored,
    Font,
    LeftFullScreen,
}

/// An entity, as the page knows it. It is text because JavaScript's numbers would round it.
#[derive(Deserialize, serde::Serialize)]
pub(super) struct Id(String);

impl From<Entity> for Id {
    fn from(entity: Entity) -> Self {
        Self(entity.to_bits().to_string())
    }
}

impl Id {
    fn entity(&self) -> Entity {
        self.0.parse().ok().and_then(Entity::try_from_bits).unwrap_or(Entity::PLACEHOLDER)
    }
}

struct Inbox(mpsc::Receiver<Message>);

pub(super) fn plugin(app: &mut App) {
    let (sender, inbox) = mpsc::channel();
    let waker = app.world().resource::<Waker>().clone();
    let listener = Closure::<dyn Fn(String)>::new(move |json: String| {
        if let Ok(message) = serde_json::from_str(&json) {
            _ = sender.send(message);
            waker.wake();
        }
    });
    page::listen(&listener);
    listener.forget();
    app.insert_non_send(Inbox(inbox));
    // Text that was typed in a field comes before the click that ends the typing.
    app.add_systems(PreUpdate, read_messages.before(InputSystems::Collect));
}

fn read_messages(world: &mut World) {
    while let Ok(message) = world.non_send::<Inbox>().0.try_recv() {
        world.resource_mut::<Awake>().keep();
        let mut queue = world.resource_mut::<InputQueue>();
        match message {
            Message::Field { id, text, done } => {
                queue.fill(FieldText { field: id.entity(), text, done });
            }
            Message::Press { id } => queue.press(id.entity()),
            Message::Save { copy } => {
                let how = if copy { Saving::AsCopy } else { Saving::Carefully };
                queue.request(SaveDraft { how, then: None });
            }
            Message::Address { fragment } => go_to(world, &fragment),
            Message::Paste { text } => world.trigger(Pasted(Ok(text))),
            Message::Files { files, import } => files::receive(world, &files, import),
            Message::Stored => reconcile_progress(world),
            Message::LeftFullScreen => {
                world.resource_mut::<Saves>().change(Change::FullScreen(false))
            }
            Message::Font => font::install(world),
        }
        world.flush();
    }
}

fn go_to(world: &mut World, fragment: &str) {
    match opening_at(fragment, world.resource()) {
        Some(opening) => open_or_refuse(world, opening),
        None if fragment == QUESTIONS => {
            world.resource_mut::<InputQueue>().request(Go::Why(Inquiry::Questions));
        }
        None => world.resource_mut::<InputQueue>().request(Go::Menu),
    }
}

/// `None` for an address that names no level.
pub(super) fn opening_at(fragment: &str, data: &DataFolder) -> Option<Result<Opening, LevelError>> {
    let opening = Opening::of_link(&Link::parse(fragment)?, &tr!("link"));
    Some(opening.map(|opening| Opening {
        source: in_my_levels(&opening.source, data).unwrap_or(opening.source),
        ..opening
    }))
}

/// The address of one of the user's levels is its code, which leads back to its file.
fn in_my_levels(source: &Source, data: &DataFolder) -> Option<Source> {
    let Source::Memory(level) = source else {
        return None;
    };
    level_files(&data.my_levels()?)
        .map(Source::File)
        .find(|file| file.load().is_ok_and(|saved| saved.has_same_design(level)))
}

fn reconcile_progress(world: &mut World) {
    let file = world.resource::<DataFolder>().0.as_deref().map(Store::file_in);
    let text = file.and_then(|file| read_file(&file).ok());
    if let Some(stored) = text.and_then(|text| Progress::from_ron(text.as_bytes())) {
        world.resource_mut::<Saves>().reconcile(&stored);
    }
}
