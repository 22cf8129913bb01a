//! A card over the screen, with choices that have keys.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    BODY, Displayed, Layout, TITLE, TextScale, bold, centred, column,
    frame::status::warning_strip,
    middle, scrolling, stack, text,
    widgets::{
        basic::Themed,
        buttons::{KeyCap, any_pressable},
    },
    wrapping,
};
use crate::{
    input::{Acted, Action, AnyAction, Chord, Key, Keymap, Leaving, Overlay},
    text::tr,
    view::palette,
};

/// The share of the window's width that a dialog's contents may have.
const WIDEST: f32 = 0.88;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on::<Acted>).add_observer(close_on::<Leaving>);
    app.add_systems(PostUpdate, (tighten_cards, fit_widths).in_set(Themed::Content));
}

/// Any action closes it, so there is at most one.
#[derive(Component)]
pub(crate) struct Dialog;

/// The action that only closes a dialog.
#[derive(Event, Component, Clone, Copy, PartialEq)]
pub(crate) struct Dismiss;

pub(crate) struct Choice {
    label: String,
    chord: Option<Chord>,
    action: AnyAction,
}

impl Choice {
    pub fn new(label: String, chord: impl Into<Chord>, action: impl Action) -> Self {
        Self { chord: Some(chord.into()), ..Self::keyless(label, action) }
    }

    pub fn keyless(label: String, action: impl Action) -> Self {
        Self { label, chord: None, action: AnyAction::new(action) }
    }

    pub fn close() -> Self {
        Self::new(tr!("close"), Key::Escape, Dismiss)
    }

    fn button(self, node: Node) -> impl Bundle {
        let label = (text(self.label, BODY, palette::TEXT), centred());
        (any_pressable(self.action, node), children![label, KeyCap::Fixed(self.chord).widget()])
    }
}

pub(super) fn choice_node() -> Node {
    let padding = UiRect::axes(px(10), px(2));
    Node { min_height: px(36), max_width: percent(100), padding, ..middle(7.0) }
}

/// In a list, two share a row unless their words need more.
pub(super) fn listed_node() -> Node {
    Node { flex_grow: 1.0, width: percent(48), ..choice_node() }
}

pub(super) fn list_of(buttons: impl Bundle) -> impl Bundle {
    let rows = Node { align_items: AlignItems::Stretch, ..wrapping(middle(4.0)) };
    (DialogWidth(520.0), rows, buttons)
}

pub(super) fn keymap_of<'a>(choices: impl IntoIterator<Item = &'a Choice>) -> Keymap {
    choices.into_iter().fold(Keymap::default(), |keymap, choice| match choice.chord {
        Some(chord) => keymap.bind(chord, choice.action.clone()),
        None => keymap,
    })
}

/// The body scrolls if it must, and the choices stay in sight.
pub(crate) fn dialog(title: String, body: impl Bundle, choices: Vec<Choice>) -> impl Bundle {
    (keymap_of(&choices), card_with(title, body, choices))
}

/// A dialog of many choices, with Close under them.
pub(crate) fn list(title: String, remark: String, choices: Vec<Choice>) -> impl Bundle {
    let keymap = keymap_of(choices.iter().chain([&Choice::close()]));
    let buttons = choices.into_iter().map(|choice| choice.button(listed_node()));
    let remark = (Displayed(!remark.is_empty()), paragraph(remark));
    let body = (stack(8.0), children![remark, list_of(Children::spawn(SpawnIter(buttons)))]);
    (keymap, card_with(title, body, vec![Choice::close()]))
}

#[derive(Component)]
struct DialogCard;

/// A width that grows with the text, as far as the window lets it.
#[derive(Component)]
pub(crate) struct DialogWidth(pub f32);

/// Text is measured at its `width`, not its `max_width`, and would run under what follows it.
fn fit_widths(
    mut nodes: Query<(&DialogWidth, &mut Node)>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    text_scale: Res<TextScale>,
) {
    for (wanted, node) in &mut nodes {
        let width = (wanted.0 * text_scale.0).min(WIDEST * window.width() / scale.0);
        node.map_unchanged(|node| &mut node.width).set_if_neq(px(width.floor()));
    }
}

/// A phone has little room to spare round a card's contents.
fn tighten_cards(mut cards: Query<&mut Node, Added<DialogCard>>, layout: Res<Layout>) {
    for mut card in cards.iter_mut().filter(|_| !layout.is_wide()) {
        card.padding = UiRect::axes(px(4), px(8));
        card.row_gap = px(6);
    }
}

pub(super) fn card_with(title: String, body: impl Bundle, choices: Vec<Choice>) -> impl Bundle {
    let veil = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..middle(0.0)
    };
    let card = Node {
        max_height: percent(98),
        padding: UiRect::axes(px(12), px(18)),
        border: px(2).all(),
        border_radius: BorderRadius::all(px(16)),
        ..stack(14.0)
    };
    let title = children![(bold(title, TITLE, palette::TEXT), centred())];
    let title = (DialogWidth(500.0), column(0.0), title);
    let inside = Node { padding: px(8).horizontal(), ..stack(0.0) };
    let buttons = choices.into_iter().map(|choice| choice.button(choice_node()));
    let row = Node { row_gap: px(6), ..wrapping(middle(6.0)) };
    (
        (Dialog, Overlay { lets_keys_through: false }, TabGroup::modal()),
        veil,
        GlobalZIndex(1),
        BackgroundColor(palette::DEEP.with_alpha(0.85)),
        children![
            (
                (DialogCard, card),
                BackgroundColor(palette::PANEL),
                BorderColor::all(palette::SELECTED),
                children![
                    title,
                    scrolling(Node::default(), inside, children![body]),
                    (DialogWidth(600.0), row, Children::spawn(SpawnIter(buttons)))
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
    ((DialogWidth(500.0), column(0.0)), children![(text(words, BODY, palette::MUTED), centred())])
}

pub(crate) fn close_dialogs(dialogs: Query<Entity, With<Dialog>>, mut commands: Commands) {
    for dialog in &dialogs {
        commands.entity(dialog).despawn();
    }
}

fn close_on<E: Event>(_: On<E>, mut commands: Commands) {
    commands.run_system_cached(close_dialogs);
}
