//! The list of meals. Only the rows in sight exist, so a million cost no more than ten.

use std::ops::Range;

use bevy::{prelude::*, ui_widgets::observe};

use super::actions::WatchAction;
use crate::{
    input::{Devices, notches},
    session::{Analysis, LookAhead, Screen, Show},
    sim::{Hunt, Playback},
    text::tr,
    theme::*,
    view::{Art, Icon, palette},
};

const ROW_HEIGHT: f32 = 20.0;
const GAP: f32 = 2.0;
const ROWS_PER_NOTCH: f32 = 3.0;
/// Any faster and the rows could not be read as they went by.
const FASTEST_FOLLOWED: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_meals, light_next).chain().in_set(Show(Screen::Watch)));
}

#[derive(Component, Default)]
struct MealList {
    first: f32,
    spawned: Range<usize>,
    /// The meal that the list last scrolled to. It stays where the user puts it until this changes.
    followed: usize,
}

pub(super) fn meal_list() -> impl Bundle {
    let columns =
        [tr!("column-time"), tr!("column-cell"), tr!("column-size"), tr!("column-distance")];
    let header = cells(columns, palette::MUTED, false);
    (
        filling(column(GAP)),
        children![
            (line(), header),
            (MealList::default(), filling(column(GAP)), observe(scroll)),
            (
                row(4.0),
                children![
                    picture(Art::Icon(Icon::Up), 11.0, palette::GOLD),
                    text(tr!("legend-grows"), SMALL, palette::MUTED)
                ]
            ),
        ],
    )
}

fn line() -> Node {
    Node {
        min_height: px(ROW_HEIGHT),
        padding: UiRect::new(px(3), px(6), px(0), px(0)),
        ..row(0.0)
    }
}

fn cells(words: [String; 4], colour: Color, grows: bool) -> impl Bundle {
    let cell = move |(words, width): (String, f32)| {
        let node = Node {
            flex_grow: width,
            justify_content: JustifyContent::FlexEnd,
            flex_basis: px(0),
            // A large board's long numbers push their neighbours aside.
            padding: px(3).left(),
            ..default()
        };
        (
            node,
            Pickable::IGNORE,
            children![(
                unbroken(text(words, SMALL, colour)),
                Node { flex_shrink: 0.0, ..default() }
            )],
        )
    };
    let mark = picture(Art::Icon(Icon::Up), 11.0, if grows { colour } else { Color::NONE });
    Children::spawn((
        Spawn(mark),
        SpawnIter(words.into_iter().zip([40.0, 56.0, 34.0, 56.0]).map(cell)),
    ))
}

fn scroll(wheel: On<Pointer<Scroll>>, mut list: Single<&mut MealList>) {
    list.first -= notches(wheel.unit, wheel.y) * ROWS_PER_NOTCH;
}

fn meal_row(ahead: &LookAhead, index: usize) -> impl Bundle {
    let meal = ahead.meals[index];
    let grows = ahead.growths.binary_search(&index).is_ok();
    let words = [
        meal.time.to_string(),
        meal.cell.to_string(),
        meal.size.to_string(),
        meal.distance.to_string(),
    ];
    let colour = if grows { palette::GOLD } else { palette::TEXT };
    (Flat, pressable(WatchAction::Seek(meal.time), line()), cells(words, colour, grows))
}

fn show_meals(
    list: Single<(Entity, &mut MealList, &ComputedNode)>,
    analysis: Analysis,
    hunt: Res<Hunt>,
    playback: Res<Playback>,
    devices: Res<Devices>,
    text_scale: Res<TextScale>,
    mut commands: Commands,
) {
    let (entity, mut list, node) = list.into_inner();
    let Some(ahead) = analysis.watched() else {
        return;
    };
    let height =
        if devices.touch { FINGER } else { ROW_HEIGHT.max(LINE * SMALL * text_scale.0).ceil() };
    let room = ((node.size().y * node.inverse_scale_factor() + GAP) / (height + GAP)) as usize;
    let next = ahead.meals_by(hunt.seconds());
    let can_follow =
        playback.paused || playback.speed <= FASTEST_FOLLOWED || hunt.ending().is_some();
    if room > 0 && can_follow && list.followed != next {
        list.followed = next;
        if !(list.first as usize..list.first as usize + room).contains(&next) {
            list.first = next as f32 - 1.0;
        }
    }
    list.first = list.first.clamp(0.0, ahead.meals.len().saturating_sub(room) as f32);

    let wanted = list.first as usize..ahead.meals.len().min(list.first as usize + room);
    if wanted != list.spawned {
        commands.entity(entity).despawn_children();
        for index in wanted.clone() {
            commands.spawn((ChildOf(entity), meal_row(ahead, index)));
        }
        list.spawned = wanted;
    }
}

/// The meal that the shark is on its way to, which is the one that the status line explains.
fn light_next(
    mut rows: Query<(&WatchAction, &mut Lit), With<Flat>>,
    analysis: Analysis,
    hunt: Res<Hunt>,
) {
    if let Some(ahead) = analysis.watched() {
        let next = ahead.meals.get(ahead.meals_by(hunt.seconds()));
        light(&mut rows, |action| next.is_some_and(|meal| *action == WatchAction::Seek(meal.time)));
    }
}
