//! Tells the page what is on the canvas: for the address, for real text fields, and for screen
//! readers. The other side is `View` in `web/src/game/protocol.ts`.

use bevy::{input_focus::InputFocus, prelude::*};
use serde::Serialize;

use super::{
    messages::Id,
    narration::{Grid, Narration},
    widgets::{ButtonView, FieldView, PageRect, Widgets},
};
use crate::{
    input::{Overlay, Typing},
    platform::page,
    session::{
        Screen,
        draft::kept::WindowNumber,
        exchange::sharing::Whereabouts,
        place::{address::Address, saved_drafts::SavedDrafts},
    },
    text::Language,
    theme::TextScale,
    view::Framing,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, mirror);
}

#[derive(Serialize)]
struct View<'a> {
    /// It goes up with each change of screen or level, which earns a place in the history.
    visit: u32,
    address: Address,
    title: String,
    language: Language,
    editing: bool,
    /// Whether one is up that must be closed before anything else is done.
    dialog: bool,
    unsaved: bool,
    /// How much larger than usual text is.
    scale: f32,
    /// The words of the dialog, or else of the status line.
    status: String,
    banner: String,
    /// The heading and the figures.
    notes: Vec<String>,
    /// What the shark last did.
    news: &'a str,
    board: PageRect,
    grid: Option<&'a Grid>,
    buttons: Vec<ButtonView>,
    fields: Vec<FieldView>,
    /// A field or a button.
    focus: Option<Id>,
}

#[derive(Default)]
struct Memory {
    visit: u32,
    level_word: Option<String>,
    shown: String,
}

fn mirror(
    here: Whereabouts,
    window: Res<WindowNumber>,
    saved: Res<SavedDrafts>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    framing: Res<Framing>,
    narration: Res<Narration>,
    (scale, text_scale): (Res<UiScale>, Res<TextScale>),
    (typing, focus): (Res<Typing>, Res<InputFocus>),
    widgets: Widgets,
    overlays: Query<&Overlay>,
    windows: Query<(), With<Window>>,
    mut memory: Local<Memory>,
) {
    memory.visit += transitions.read().count() as u32;
    if here.place.is_changed()
        || here.open.is_changed()
        || here.draft.as_ref().is_some_and(Res::is_changed)
    {
        memory.level_word = here.level_word();
    }
    let link = memory.level_word.clone().map(|word| here.link(word));
    let view = View {
        visit: memory.visit,
        address: Address::of(&here.place, link, *window, &saved),
        title: widgets.window.title.clone(),
        language: Language::current(),
        editing: here.place.screen == Screen::Edit,
        dialog: overlays.iter().any(|overlay| !overlay.lets_keys_through),
        unsaved: here.draft.as_ref().is_some_and(|draft| draft.is_unsaved()),
        scale: scale.0 * text_scale.0,
        status: widgets.status(),
        banner: widgets.banner(),
        notes: widgets.notes(),
        news: &narration.news,
        board: board_rect(&framing).into(),
        grid: narration.grid.as_ref(),
        buttons: widgets.buttons(),
        fields: widgets.fields(),
        focus: typing.field.or(focus.get().filter(|&it| !windows.contains(it))).map(Id::from),
    };
    let json = serde_json::to_string(&view).unwrap_or_default();
    if json != memory.shown {
        page::show(&json);
        memory.shown = json;
    }
}

/// Where the whole board is on the screen, or would be if it all fitted.
fn board_rect(framing: &Framing) -> Rect {
    let corner = -framing.to_board(Vec2::ZERO) * framing.zoom;
    Rect::from_corners(corner, corner + framing.extent() * framing.zoom)
}
