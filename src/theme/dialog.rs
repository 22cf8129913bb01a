//! A card over the screen, with choices that have keys.

use bevy::prelude::*;

use super::{
    BODY, Displayed, Prose, TITLE, bold, centred, column,
    frame::status::warning_strip,
    layout::Layout,
    middle, row, text,
    widgets::{
        basic::Themed,
        buttons::{KeyCap, any_pressable},
    },
};
use crate::{
    input::{Acted, Action, AnyAction, Chord, Key, Keymap, Leaving, Overlay},
    text::tr,
    view::palette,
};

/// What a phone's screen leaves for a dialog's contents.
const WIDEST: Val = Val::Vw(88.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on::<Acted>).add_observer(close_on::<Leaving>);
    app.add_systems(PostUpdate, (tighten_cards, narrow_paragraphs).in_set(Themed::Content));
}

/// Any action closes it, so there is at most one.
#[derive(Component)]
pub(crate) struct Dialog;

/// The action that only closes a dialog.
#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct Dismiss;

pub(crate) struct Choice {
    label: String,
    chord: Chord,
    action: AnyAction,
}

impl Choice {
    pub fn new(label: String, chord: impl Into<Chord>, action: impl Action) -> Self {
        Self { label, chord: chord.into(), action: AnyAction::new(action) }
    }

    pub fn close() -> Self {
        Self::new(tr!("close"), Key::Escape, Dismiss)
    }

    fn button(self) -> impl Bundle {
        let node = Node { height: px(36), padding: px(10).horizontal(), ..middle(7.0) };
        (
            any_pressable(self.action, node),
            children![text(self.label, BODY, palette::TEXT), KeyCap::Fixed(self.chord).widget()],
        )
    }
}

pub(crate) fn dialog(title: String, body: impl Bundle, choices: Vec<Choice>) -> impl Bundle {
    let wrapping =
        Node { max_width: WIDEST, flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..middle(8.0) };
    card_with(title, body, choices, wrapping)
}

/// A dialog whose choices are all as wide as each other, in one column or two.
pub(crate) fn list(
    layout: Layout,
    title: String,
    remark: String,
    choices: Vec<Choice>,
) -> impl Bundle {
    let body = (Displayed(!remark.is_empty()), paragraph(remark));
    let columns = RepeatedGridTrack::px(if layout == Layout::Tall { 1 } else { 2 }, 250.0);
    let grid =
        Node { display: Display::Grid, grid_template_columns: columns, row_gap: px(8), ..row(8.0) };
    card_with(title, body, choices, grid)
}

#[derive(Component)]
struct Card;

#[derive(Component)]
struct Paragraph;

/// Text is measured at its `width`, not its `max_width`, and would run under what follows it.
fn narrow_paragraphs(mut paragraphs: Query<&mut Node, With<Paragraph>>, layout: Res<Layout>) {
    let width = if *layout == Layout::Tall { WIDEST } else { px(500) };
    for paragraph in &mut paragraphs {
        paragraph.map_unchanged(|node| &mut node.width).set_if_neq(width);
    }
}

/// A phone has little room to spare round a card's contents.
fn tighten_cards(mut cards: Query<&mut Node, Added<Card>>, layout: Res<Layout>) {
    for mut card in cards.iter_mut().filter(|_| !layout.is_wide()) {
        card.padding = UiRect::axes(px(12), px(8));
        card.row_gap = px(6);
    }
}

fn card_with(title: String, body: impl Bundle, choices: Vec<Choice>, buttons: Node) -> impl Bundle {
    let mut keymap = Keymap::default();
    for choice in &choices {
        keymap = keymap.bind(choice.chord, choice.action.clone());
    }
    let veil = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..middle(0.0)
    };
    let card = Node {
        padding: UiRect::axes(px(20), px(18)),
        align_items: AlignItems::Center,
        border: px(2).all(),
        border_radius: BorderRadius::all(px(16)),
        ..column(14.0)
    };
    let buttons = (buttons, Children::spawn(SpawnIter(choices.into_iter().map(Choice::button))));
    (
        (Dialog, keymap, Overlay { lets_keys_through: false }),
        veil,
        GlobalZIndex(1),
        BackgroundColor(palette::DEEP.with_alpha(0.85)),
        children![
            (
                (Card, card),
                BackgroundColor(palette::PANEL),
                BorderColor::all(palette::SELECTED),
                children![
                    (
                        bold(title, TITLE, palette::TEXT),
                        centred(),
                        Node { max_width: WIDEST, ..default() }
                    ),
                    body,
                    buttons
                ],
            ),
            warning_strip()
        ],
    )
}

/// A dialog that must be answered, or cancelled.
pub(crate) fn question(title: String, body: String, mut choices: Vec<Choice>) -> impl Bundle {
    choices.push(Choice::new(tr!("cancel"), Key::Escape, Dismiss));
    message(title, body, choices)
}

/// Some words, and only the choices given.
pub(crate) fn message(title: String, body: String, choices: Vec<Choice>) -> impl Bundle {
    dialog(title, paragraph(body), choices)
}

/// Words for a dialog, which wrap to fit it.
pub(crate) fn paragraph(words: String) -> impl Bundle {
    ((Paragraph, column(0.0)), children![(Prose, text(words, BODY, palette::MUTED), centred())])
}

pub(crate) fn close_dialogs(dialogs: Query<Entity, With<Dialog>>, mut commands: Commands) {
    for dialog in &dialogs {
        commands.entity(dialog).despawn();
    }
}

fn close_on<E: Event>(_: On<E>, mut commands: Commands) {
    commands.run_system_cached(close_dialogs);
}
