//! The screen's layout: a board, words above it, and a keypad or some leads below.

use bevy::prelude::*;

use super::{
    actions::{TypedNumber, WhyAction, keymap},
    page::Page,
};
use crate::{
    input::PointerUse,
    level::{Level, write},
    platform::IN_BROWSER,
    session::{Build, Go, JudgePage, Screen, Show},
    sim::{LoadLevel, Playback, large::gradual::LoadGradually},
    text::tr,
    theme::*,
    view::{Framing, Icon, Subject, palette},
};

/// The text of a larger board would not fit beside it.
const LARGEST_SPELLED_OUT: usize = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_screen.in_set(Build(Screen::Why)));
    app.add_systems(Update, (show_page, show_words).in_set(Show(Screen::Why)));
}

#[derive(Component)]
enum Words {
    Name,
    Place,
    Input,
    Entry,
}

#[derive(Component)]
#[require(Displayed(true))]
struct Keypad;

#[derive(Component)]
struct Leads;

fn spawn_screen(mut arranger: Arranger) {
    let layout = *arranger.layout;
    let bar = children![
        icon_button(Go::MENU, Icon::Menu, tr!("menu")),
        heading(layout, Words::Name, Words::Place),
        (
            row(0.0),
            Displayed(layout.is_wide() && IN_BROWSER),
            children![word_button(JudgePage, tr!("run-my-code"))]
        ),
        more_button()
    ];
    let input = children![
        text(tr!("as-input"), SMALL, palette::MUTED),
        (Words::Input, unbroken(text("", BODY, palette::TEXT)))
    ];
    let leads = scrolling(
        Node { max_height: vh(35), ..default() },
        column(0.0),
        children![(Leads, wrapping(middle(4.0)))],
    );
    let parts = Parts {
        share: 0.25,
        status_lines: 1.0,
        bar: top_bar(layout, bar),
        area: PointerUse::Look,
        figures: (),
        panel: children![(column(4.0), Displayed(layout.is_wide()), input)],
        controls: children![keypad(layout), leads],
    };
    let more = MoreActions::default()
        .with(WhyAction::Back, Icon::Undo, tr!("keys-take-back"))
        .with(WhyAction::Restart, Icon::Restart, tr!("restart"))
        .with(WhyAction::CopyBoard, Icon::Copy, tr!("copy-board"))
        .with_if(IN_BROWSER && !layout.is_wide(), JudgePage, Icon::Play, tr!("run-my-code"));
    arranger.board_screen(Screen::Why, parts).insert((keymap(), more));
}

fn keypad(layout: Layout) -> impl Bundle {
    let key = |action, label: String| {
        let node = Node {
            width: if layout.is_wide() { px(52) } else { Val::Auto },
            height: px(40),
            ..row(0.0)
        };
        let node = Node { justify_content: JustifyContent::Center, ..node };
        (pressable(action, node), children![bold(label, BODY, palette::TEXT)])
    };
    let mut keys: Vec<_> =
        "1234567890".chars().map(|digit| key(WhyAction::Type(digit), digit.into())).collect();
    keys.extend([key(WhyAction::Erase, tr!("erase")), key(WhyAction::Enter, tr!("ok"))]);
    let failures = children![
        word_button(WhyAction::Hang, tr!("it-hangs")),
        word_button(WhyAction::Crash, tr!("it-crashes"))
    ];
    let entry = Node {
        padding: px(10).horizontal(),
        border: px(1).all(),
        border_radius: BorderRadius::all(px(7)),
        ..filling(row(0.0))
    };
    let shown = (Words::Entry, unbroken(bold("", TITLE, palette::GOLD)));
    let answers = children![
        (entry, BackgroundColor(palette::DEEP), BorderColor::all(palette::GOLD), children![shown]),
        (row(0.0), children![button(WhyAction::CopyBoard, Icon::Copy, tr!("copy-board"))]),
    ];
    let centred = if layout.is_wide() { AlignSelf::Center } else { AlignSelf::Stretch };
    (
        Keypad,
        Node { align_self: centred, ..column(4.0) },
        children![
            (Node { align_items: AlignItems::Stretch, ..row(4.0) }, answers),
            (tray(layout, 6), Children::spawn(SpawnIter(keys.into_iter()))),
            (row(4.0), failures)
        ],
    )
}

fn show_page(
    page: Res<Page>,
    leads: Single<(Entity, Ref<Leads>)>,
    mut keypad: Single<&mut Displayed, With<Keypad>>,
    mut framing: ResMut<Framing>,
    mut commands: Commands,
) {
    let (list, marker) = leads.into_inner();
    if !page.is_changed() && !marker.is_added() {
        return;
    }
    framing.fit();
    // It stays while the next board is chosen, so that the screen does not jump.
    keypad.0 = page.leads.is_empty() && (page.level.is_some() || !page.place.is_empty());
    commands.entity(list).despawn_children();
    for lead in &page.leads {
        let button = word_button(lead.go.clone(), lead.label.clone());
        commands.spawn((
            ChildOf(list),
            Node { max_width: percent(100), ..row(0.0) },
            children![button],
        ));
    }
    commands.insert_resource(Banner::Lesson { title: page.title.clone(), body: page.body.clone() });
    commands.insert_resource(if page.level.is_some() { Subject::Hunt } else { Subject::Nothing });
    commands.insert_resource(Playback { paused: true, ..default() });
    let level = page.level.clone().unwrap_or_else(|| Level::lone_shark("").into());
    commands.queue(LoadGradually(LoadLevel { level, autopilot: false }));
}

fn show_words(
    mut texts: Query<(&Words, &mut Text, Option<&mut WholeText>)>,
    page: Res<Page>,
    entry: Res<TypedNumber>,
    mut status: ResMut<Status>,
    mut window: Single<&mut Window>,
) {
    let small =
        page.level.as_deref().filter(|level| level.board.size().rows <= LARGEST_SPELLED_OUT);
    for (words, mut text, whole) in &mut texts {
        let words = match words {
            Words::Name => tr!("why-wrong"),
            Words::Place => page.place.clone(),
            Words::Input => small.and_then(|level| write::text(level).ok()).unwrap_or_default(),
            Words::Entry => format!("{}_", entry.0),
        };
        match whole {
            Some(mut whole) => _ = whole.set_if_neq(WholeText(words)),
            None => set_text(&mut text, words),
        }
    }
    status.0 = if page.is_asking { tr!("question-status") } else { String::new() };
    set_title(&mut window, tr!("why-wrong"));
}
