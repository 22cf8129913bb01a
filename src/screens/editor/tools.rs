//! The trays under the board: the brushes, and the changes to the whole board.

use bevy::prelude::*;

use super::{
    actions::{Edge, EditAction, Tray},
    painting::Hand,
};
use crate::{
    input::{CameraAction, Typing},
    level::reshape::Reshape,
    rules::{Direction, FishSize, Tile},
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
    let mut brushes = vec![(Brush::Tile(Tile::Water), Art::Bubble, tr!("brush-water"))];
    for size in FishSize::ALL {
        let label = tr!("brush-fish", size);
        brushes.push((Brush::Tile(Tile::Fish(size)), Art::BareFish(size), label));
    }
    brushes.push((Brush::Tile(Tile::Rock), Art::Rock(1), tr!("brush-rock")));
    brushes.push((Brush::Shark, Art::Shark, tr!("brush-shark")));
    brushes.push((Brush::Prize, Art::Crown, tr!("brush-prize")));
    let brushes =
        brushes.into_iter().map(|(brush, art, label)| tool(EditAction::Take(brush), art, label));
    let tools = Children::spawn((
        SpawnIter(brushes),
        Spawn(tool(EditAction::Rectangles, Icon::Fill, tr!("fill"))),
        Spawn(tool(EditAction::Turn(Tray::Shape), Icon::Shape, tr!("shape"))),
        Spawn(tool(CameraAction::Fit, Icon::Fit, tr!("fit"))),
    ));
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
    (ShownAs(Tray::Shape), column(0.0), children![(tray(layout, 7), tools)])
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
        EditAction::Turn(Tray::Details) => *tray == Tray::Details,
        _ => false,
    });
}
