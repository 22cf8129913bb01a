//! The line under the board, and the window's title.

use bevy::prelude::*;

use crate::{
    input::Acted,
    platform::Clipboard,
    text::tr,
    theme::{
        BODY, Displayed, LINE, Layout, TextScale, centred, column, scrolling, set_text, text,
        widgets::basic::Themed,
    },
    view::palette,
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Notice>().init_resource::<Status>();
    app.add_observer(|_: On<Acted>, mut notice: ResMut<Notice>| notice.clear());
    app.add_systems(PostUpdate, (show_status, show_warning).in_set(Themed::Content));
}

/// A message in the status line, until the user next does something.
#[derive(Resource, Default)]
pub(crate) struct Notice {
    words: Option<String>,
    colour: Color,
}

impl Notice {
    pub fn say(&mut self, words: String) {
        *self = Self { words: Some(words), colour: palette::GREEN };
    }

    pub fn warn(&mut self, words: String) {
        *self = Self { words: Some(words), colour: palette::CORAL };
    }

    pub fn clear(&mut self) {
        self.words = None;
    }
}

/// What the status line says when there is no notice.
#[derive(Resource, Default)]
pub(crate) struct Status(pub String);

#[derive(Component)]
pub(crate) struct StatusLine;

/// It keeps room for so many lines, so that the board does not jump, and more scroll.
pub(crate) fn status_line(
    layout: Layout,
    text_scale: TextScale,
    lines: f32,
    legend: Vec<impl Bundle>,
) -> impl Bundle {
    let height = |lines: f32| px(lines * LINE * BODY * text_scale.0 + 12.0);
    let place = match layout {
        Layout::Wide => Node { min_height: height(lines), max_height: height(3.0), ..default() },
        Layout::Tall | Layout::Short => Node {
            flex_basis: height(lines),
            flex_grow: if layout == Layout::Tall { 0.03 * lines } else { 1.0 },
            // It gives up the room for its legend before anything else gives up any.
            flex_shrink: 100.0,
            min_height: height((lines - 2.0).floor().max(1.0)),
            ..default()
        },
    };
    let inside = Node { padding: UiRect::axes(px(10), px(5)), ..column(3.0) };
    let middle = Node { margin: auto().vertical(), ..default() };
    let words = (StatusLine, text("", BODY, palette::TEXT), centred(), middle);
    scrolling(place, inside, Children::spawn((Spawn(words), SpawnIter(legend.into_iter()))))
}

fn show_status(
    line: Single<(&mut Text, &mut TextColor, &ChildOf), With<StatusLine>>,
    mut areas: Query<&mut ScrollPosition>,
    notice: Res<Notice>,
    status: Res<Status>,
) {
    let (mut text, mut colour, area) = line.into_inner();
    set_text(&mut text, notice.words.as_ref().unwrap_or(&status.0));
    if let (true, Ok(mut position)) = (text.is_changed(), areas.get_mut(area.parent())) {
        position.y = 0.0;
    }
    let wanted = if notice.words.is_some() { notice.colour } else { palette::TEXT };
    colour.set_if_neq(TextColor(wanted));
}

#[derive(Component)]
#[require(Displayed(false))]
struct WarningStrip;

/// For a dialog, which covers the status line.
pub(crate) fn warning_strip() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(0),
        width: percent(100),
        padding: px(6).all(),
        ..default()
    };
    (WarningStrip, text("", BODY, palette::TEXT), centred(), node, BackgroundColor(palette::WINE))
}

fn show_warning(
    mut strips: Query<(&mut Text, &mut Displayed), With<WarningStrip>>,
    notice: Res<Notice>,
) {
    let warning = notice.words.as_deref().filter(|_| notice.colour == palette::CORAL);
    for (mut text, mut displayed) in &mut strips {
        set_text(&mut text, warning.unwrap_or_default());
        displayed.set_if_neq(Displayed(warning.is_some()));
    }
}

pub(crate) fn set_title(window: &mut Mut<Window>, subject: String) {
    let title = tr!("window-title", subject);
    if window.title != title {
        window.title = title;
    }
}

/// Copies some text, and says so in `report`'s words or why it could not.
pub(crate) fn copy_and_report(
    clipboard: &mut Clipboard,
    notice: &mut Notice,
    text: String,
    report: String,
) {
    match clipboard.copy(text) {
        Ok(()) => notice.say(report),
        Err(error) => notice.warn(tr!("copy-failed", reason = error.to_string())),
    }
}
