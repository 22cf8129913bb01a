//! The canvas's buttons, fields and words, as the page is told of them.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::EditableText,
    ui::{CalculatedClip, UiGlobalTransform},
};
use serde::Serialize;

use super::messages::Id;
use crate::{
    input::{AnyAction, Overlay, pointer::presses::Buttons},
    theme::{
        Lit, Readable, Shape, WholeText,
        frame::{banner::BannerSlot, status::StatusLine},
        widgets::buttons::KeyCap,
    },
    view::screen_rect,
    workarounds::whole_words::WORD_JOINER,
};

#[derive(Serialize)]
pub(super) struct PageRect {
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
pub(super) struct ButtonView {
    id: Id,
    label: String,
    /// Whether it shows the present choice.
    lit: bool,
    place: PageRect,
}

#[derive(Serialize)]
pub(super) struct FieldView {
    id: Id,
    label: String,
    shape: Shape,
    text: String,
    place: PageRect,
}

#[derive(SystemParam)]
pub(super) struct Widgets<'w, 's> {
    pub window: Single<'w, 's, &'static Window>,
    buttons: Buttons<'w, 's>,
    lights: Query<'w, 's, &'static Lit>,
    overlays: Query<'w, 's, Entity, With<Overlay>>,
    status_lines: Query<'w, 's, Entity, With<StatusLine>>,
    banners: Query<'w, 's, Entity, With<BannerSlot>>,
    readable: Query<'w, 's, Entity, With<Readable>>,
    parts: Query<
        'w,
        's,
        (
            &'static Node,
            &'static InheritedVisibility,
            Option<&'static AccessibleLabel>,
            Option<&'static WholeText>,
            Option<&'static Text>,
            Option<&'static Children>,
        ),
        Without<KeyCap>,
    >,
    spans: Query<'w, 's, &'static TextSpan>,
    controls: Query<'w, 's, (), Or<(With<AnyAction>, With<EditableText>)>>,
    fields: Query<
        'w,
        's,
        (
            Entity,
            &'static Shape,
            &'static EditableText,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            Option<&'static CalculatedClip>,
        ),
    >,
}

impl Widgets<'_, '_> {
    /// The words that are shown in it, less those of any button or field inside, which are told apart.
    fn words_of(&self, entity: Entity) -> String {
        let Ok((node, visible, label, whole, text, children)) = self.parts.get(entity) else {
            return self.spans.get(entity).map(|span| span.0.clone()).unwrap_or_default();
        };
        if node.display == Display::None || !visible.get() {
            return String::new();
        } else if let Some(words) = label.map(|label| &label.0).or(whole.map(|whole| &whole.0)) {
            return words.clone();
        }
        let inside =
            children.into_iter().flatten().filter(|&&child| !self.controls.contains(child));
        let own = text.map(|text| text.replace(WORD_JOINER, ""));
        let words = own.into_iter().chain(inside.map(|&child| self.words_of(child)));
        words.filter(|words| !words.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn status(&self) -> String {
        let speaker = self.overlays.iter().chain(&self.status_lines).next();
        speaker.map(|entity| self.words_of(entity)).unwrap_or_default()
    }

    pub fn banner(&self) -> String {
        self.banners.iter().map(|banner| self.words_of(banner)).collect()
    }

    pub fn notes(&self) -> Vec<String> {
        let notes = self.readable.iter().map(|part| self.words_of(part));
        notes.filter(|words| !words.is_empty()).collect()
    }

    pub fn buttons(&self) -> Vec<ButtonView> {
        let view = |(button, rect): (Entity, Rect)| ButtonView {
            id: button.into(),
            label: self.words_of(button),
            lit: self.lights.get(button).is_ok_and(|lit| lit.0),
            place: rect.into(),
        };
        self.buttons.offered().into_iter().map(view).collect()
    }

    /// None while a dialog is up, since the page's fields would lie on top of it.
    pub fn fields(&self) -> Vec<FieldView> {
        let (mut fields, scale) = (Vec::new(), self.window.scale_factor());
        for (field, &shape, input, node, place, clip) in &self.fields {
            if self.overlays.is_empty() && !node.is_empty() {
                let whole = screen_rect(node, place, &self.window);
                let clip = clip.map_or(whole, |it| Rect {
                    min: it.clip.min / scale,
                    max: it.clip.max / scale,
                });
                let view = FieldView {
                    id: field.into(),
                    label: self.words_of(field),
                    shape,
                    text: input.editor().raw_text().to_owned(),
                    place: whole.intersect(clip).into(),
                };
                fields.push((whole.min.as_ivec2(), view));
            }
        }
        // Tab visits them in reading order.
        fields.sort_by_key(|(corner, _)| (corner.y, corner.x));
        fields.into_iter().map(|(_, field)| field).collect()
    }
}
