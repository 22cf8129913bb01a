//! The trays under the board: the brushes, and the changes to the whole board.

use bevy::prelude::*;

use super::{
    actions::{Edge, EditAction, Tray},
    painting::Hand,
};
use crate::{
    input::Typing,
    level::reshape::Reshape,
    rules::{Direction, Encounter, FishSize, Tile},
    session::{Brush, Present, editing},
    text::tr,
    theme::*,
    view::{Art, Icon},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tray>().add_observer(take_turns);
    app.add_systems(Update, show_tray.run_if(editing).in_set(Present));
}

#[derive(Component)]
#[require(Displayed(false))]
pub(super) struct ShownAs(pub Tray);

pub(super) fn brush_tray(layout: Layout) -> impl Bundle {
    let wide = layout.is_wide();
    // Without its label a fish needs its numeral.
    let fish = |size| match wide {
        true => Art::BareFish(size),
        false => Art::Fish { size, encounter: Encounter::Passable, compact: true },
    };
    let paint = |tile| EditAction::Take(Brush::Tile(tile));
    let mut tools = vec![(paint(Tile::Water), Art::Bubble, tr!("brush-water"))];
    for size in FishSize::ALL {
        tools.push((paint(Tile::Fish(size)), fish(size), tr!("brush-fish", size)));
    }
    tools.extend([
        (paint(Tile::Rock), Art::Rock(1), tr!("brush-rock")),
        (EditAction::Take(Brush::Shark), Art::Shark, tr!("brush-shark")),
        (EditAction::Take(Brush::Prize), Art::Crown, tr!("brush-prize")),
        (EditAction::Rectangles, Icon::Fill.into(), tr!("fill")),
    ]);
    if wide {
        tools.push((EditAction::Turn(Tray::Shape), Icon::Shape.into(), tr!("shape")));
    } else {
        tools.extend([
            (EditAction::Undo, Icon::Undo.into(), tr!("undo")),
            (EditAction::Redo, Icon::Redo.into(), tr!("redo")),
            (EditAction::Try, Icon::Play.into(), tr!("try")),
        ]);
    }
    let tools = tools.into_iter().map(move |(action, art, label)| {
        let shown = if wide { label.clone() } else { String::new() };
        (tool(action, art, shown), AccessibleLabel(label))
    });
    let tools = Children::spawn(SpawnIter(tools));
    (ShownAs(Tray::Brushes), column(0.0), children![(tray(layout, 7), tools)])
}

pub(super) fn shape_tray(layout: Layout) -> impl Bundle {
    use EditAction::{Aim, Apply, Towards, Turn};
    let tools = children![
        tool(Aim(Edge::Grow), Icon::Grow, tr!("grow")),
        tool(Aim(Edge::Trim), Icon::Trim, tr!("trim")),
        tool(Aim(Edge::Shift), Icon::Shift, tr!("shift")),
        tool(Towards(Direction::Left), Icon::Left, tr!("side-left")),
        tool(Towards(Direction::Right), Icon::Right, tr!("side-right")),
        tool(Towards(Direction::Up), Icon::Up, tr!("side-top")),
        tool(Towards(Direction::Down), Icon::Down, tr!("side-bottom")),
        tool(Apply(Reshape::Mirror), Icon::Mirror, tr!("mirror")),
        tool(Apply(Reshape::Flip), Icon::Flip, tr!("flip")),
        tool(Apply(Reshape::Rotate), Icon::Rotate, tr!("rotate")),
        tool(Turn(Tray::Shape), Icon::Edit, tr!("brushes")),
    ];
    (ShownAs(Tray::Shape), column(0.0), children![(tray(layout, 4), tools)])
}

fn take_turns(action: On<EditAction>, mut tray: ResMut<Tray>) {
    match *action {
        EditAction::Turn(wanted) if wanted != *tray => *tray = wanted,
        EditAction::Turn(_) | EditAction::Take(_) | EditAction::Rectangles => *tray = Tray::Brushes,
        _ => {}
    }
}

fn show_tray(
    mut trays: Query<(&ShownAs, &mut Displayed)>,
    mut buttons: Query<(&EditAction, &mut Lit)>,
    hand: Res<Hand>,
    typing: Res<Typing>,
    layout: Res<Layout>,
    mut tray: ResMut<Tray>,
) {
    // A wide screen shows the details all the time.
    match *tray {
        Tray::Details if layout.is_wide() => *tray = Tray::Brushes,
        _ if typing.field.is_some() && !layout.is_wide() => *tray = Tray::Details,
        _ => {}
    }
    for (shown_as, mut displayed) in &mut trays {
        displayed.set_if_neq(Displayed(shown_as.0 == *tray));
    }
    light(&mut buttons, |action| match *action {
        EditAction::Take(brush) => brush == hand.brush,
        EditAction::Rectangles => hand.fills_rectangles,
        EditAction::Aim(edge) => edge == hand.edge,
        _ => false,
    });
}
