//! What the page tells the game. The other side is `Message` in `web/src/game/protocol.ts`.

use std::sync::mpsc;

use bevy::{prelude::*, ui_widgets::Activate};
use serde::Deserialize;
use wasm_bindgen::prelude::Closure;

use super::{
    files::{self, Upload},
    font,
};
use crate::{
    input::{InputQueue, InputSystems, pointer::surface::Surface, queue::FieldText},
    library::read_file,
    platform::{Pasted, Waker, page},
    progress::{Change, Progress, Store},
    rules::Cell,
    session::{
        DataFolder, Place, ProgressArrived, SaveDraft, Saves, Saving, Screen, SystemReducesMotion,
        exchange::sharing::open_or_refuse, place::address::Address,
    },
    text::tr,
    theme::{Dismiss, Notice, lay_out_again},
};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Message {
    /// The user went back or forward, or changed the address.
    Address(Address),
    /// Back, while a dialog is up.
    Dismiss,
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
    /// A screen reader pressed a cell.
    Cell {
        row: usize,
        col: usize,
    },
    /// The system's preference has changed.
    ReducedMotion {
        on: bool,
    },
    /// Another tab saved something.
    Stored,
    Font,
    FontFailed,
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
        let mut queue = world.resource_mut::<InputQueue>();
        match message {
            Message::Field { id, text, done } => {
                queue.fill(FieldText { field: id.entity(), text, done });
            }
            Message::Press { id } => world.trigger(Activate { entity: id.entity() }),
            Message::Cell { row, col } => {
                let choose = |In(cell), mut surface: Surface| surface.choose(cell);
                _ = world.run_system_cached_with(choose, Cell::new(row, col));
            }
            Message::ReducedMotion { on } => world.insert_resource(SystemReducesMotion(on)),
            Message::Save { copy } => {
                let how = if copy { Saving::AsCopy } else { Saving::Carefully };
                queue.request(SaveDraft { how, then: None });
            }
            Message::Address(address) => {
                let place = address.place(world.resource());
                open_or_refuse(world, place);
            }
            Message::Dismiss => queue.request(Dismiss),
            Message::Paste { text } => world.trigger(Pasted(Ok(text))),
            Message::Files { files, import } => files::receive(world, files, import),
            Message::Stored => reconcile_progress(world),
            Message::LeftFullScreen => {
                world.resource_mut::<Saves>().change(Change::FullScreen(false));
                // The settings may be open.
                lay_out_again(world);
            }
            Message::FontFailed => world.resource_mut::<Notice>().warn(tr!("font-not-fetched")),
            Message::Font => font::install(world),
        }
        world.flush();
    }
}

/// Takes in what another tab has saved, and saves again any record that it wrote over.
fn reconcile_progress(world: &mut World) {
    let file = world.resource::<DataFolder>().0.as_deref().map(Store::file_in);
    let is_in_menu = world.resource::<Place>().screen == Screen::Menu;
    let text = file.and_then(|file| read_file(&file).ok());
    if let Some(stored) = text.and_then(|text| Progress::from_ron(&text)) {
        let mut saves = world.resource_mut::<Saves>();
        for lost in saves.progress.results_missing_from(&stored) {
            saves.change(lost);
        }
        let before = saves.progress.clone();
        for news in stored.results_missing_from(&before) {
            saves.progress.apply(news);
        }
        if is_in_menu {
            saves.progress.attempts.extend(stored.attempts);
            saves.progress.last_played = stored.last_played;
            saves.progress.last_loose = stored.last_loose;
        }
        if is_in_menu && saves.progress != before {
            world.trigger(ProgressArrived);
        }
    }
}
