//! Tells the page what is on the canvas: for the address, for real text fields, and for screen
//! readers. The other side is `View` in `web/src/game/protocol.ts`.

use bevy::{ecs::system::SystemParam, prelude::*, text::EditableText, ui::UiGlobalTransform};
use serde::Serialize;

use super::messages::Id;
use crate::{
    input::{Overlay, Typing, pointer::presses::Buttons},
    platform::page,
    session::{
        Screen,
        draft::kept::WindowNumber,
        exchange::sharing::Whereabouts,
        place::{address::Address, saved_drafts::SavedDrafts},
    },
    text::Language,
    theme::{Shape, frame::status::StatusLine, widgets::buttons::KeyCap},
    view::{Framing, Subject, screen_rect},
    workarounds::whole_words::WORD_JOINER,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, mirror);
}

#[derive(Serialize)]
struct View {
    /// It goes up with each change of screen or level, which earns a place in the history.
    visit: u32,
    address: Address,
    title: String,
    language: Language,
    editing: bool,
    /// Whether one is up that must be closed before anything else is done.
    dialog: bool,
    unsaved: bool,
    scale: f32,
    /// The words of the dialog, or else of the status line.
    status: String,
    board: Option<PageRect>,
    buttons: Vec<ButtonView>,
    fields: Vec<FieldView>,
    focus: Option<Id>,
}

#[derive(Serialize)]
struct PageRect {
    x: f32,
    y: f32,
    width: f32,
    height: f32,
}

impl From<Rect> for PageRect {
    fn from(rect: Rect) -> Self {
        Self { x: rect.min.x, y: rect.min.y, width: rect.width(), height: rect.height() }
    }
}

#[derive(Serialize)]
struct ButtonView {
    id: Id,
    label: String,
    place: PageRect,
}

#[derive(Serialize)]
struct FieldView {
    id: Id,
    label: String,
    shape: Shape,
    text: String,
    place: PageRect,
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
    subject: Res<Subject>,
    scale: Res<UiScale>,
    typing: Res<Typing>,
    widgets: Widgets,
    overlays: Query<&Overlay>,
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
        scale: scale.0,
        status: widgets.status(),
        board: (*subject != Subject::Nothing).then(|| board_rect(&framing).into()),
        buttons: widgets.buttons(),
        fields: widgets.fields(),
        focus: typing.field.map(Id::from),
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

#[derive(SystemParam)]
struct Widgets<'w, 's> {
    window: Single<'w, 's, &'static Window>,
    buttons: Buttons<'w, 's>,
    overlays: Query<'w, 's, Entity, With<Overlay>>,
    status_lines: Query<'w, 's, Entity, With<StatusLine>>,
    captions: Query<'w, 's, &'static AccessibleLabel>,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text, Without<KeyCap>>,
    fields: Query<
        'w,
        's,
        (
            Entity,
            &'static Shape,
            &'static EditableText,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
}

impl Widgets<'_, '_> {
    fn words_of(&self, entity: Entity) -> String {
        if let Ok(caption) = self.captions.get(entity) {
            return caption.0.clone();
        }
        let parts = [entity].into_iter().chain(self.children.iter_descendants_depth_first(entity));
        let texts = self.texts.iter_many(parts).map(|text| text.replace(WORD_JOINER, ""));
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn status(&self) -> String {
        let speaker = self.overlays.iter().chain(&self.status_lines).next();
        speaker.map(|entity| self.words_of(entity)).unwrap_or_default()
    }

    fn buttons(&self) -> Vec<ButtonView> {
        let view = |(button, rect): (Entity, Rect)| ButtonView {
            id: button.into(),
            label: self.words_of(button),
            place: rect.into(),
        };
        self.buttons.in_reach().into_iter().map(view).collect()
    }

    /// None while a dialog is up, since the page's fields would lie on top of it.
    fn fields(&self) -> Vec<FieldView> {
        let mut fields = Vec::new();
        for (field, &shape, input, node, place) in &self.fields {
            if self.overlays.is_empty() && !node.is_empty() {
                fields.push(FieldView {
                    id: field.into(),
                    label: self.words_of(field),
                    shape,
                    text: input.editor().raw_text().to_owned(),
                    place: screen_rect(node, place, &self.window).into(),
                });
            }
        }
        // Tab visits them in reading order.
        fields.sort_by_key(|field| (field.place.y as i32, field.place.x as i32));
        fields
    }
}
