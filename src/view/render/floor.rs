//! The camera, and what lies under the stamps: the backdrop, the board's rim and its map.
//!
//! They are cut to fit each other instead of being stacked, and the panels are only the clear
//! colour: without a GPU, a frame costs what it costs to fill its pixels.

use bevy::{
    asset::uuid_handle,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::renderer::RenderDevice,
    window::PrimaryWindow,
};

use crate::{
    picture::Drawing,
    view::{Draw, Framing, Subject, palette, rgba_image},
};

const BACKDROP: UVec2 = UVec2::new(1600, 1000);
const RIM_PIXELS: f32 = 2.0;
/// The picture under the stamps, of one pixel a cell.
pub(crate) const MAP: Handle<Image> = uuid_handle!("0e9d4f72-5a18-4b3c-b6e0-83c7d1f25a94");

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::PANEL));
    app.add_systems(Startup, spawn_scene)
        .add_systems(Update, (point_camera, lay_floor).in_set(Draw::Show));
}

/// The backdrop and the rim are each four strips around the board.
#[derive(Component, Clone, Copy)]
enum Floor {
    Backdrop(usize),
    Rim(usize),
    Map,
}

#[derive(Component)]
struct BoardCamera;

fn spawn_scene(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,

    renderer: Option<Res<RenderDevice>>,
) {
    // The art has smooth edges of its own.
    commands.spawn((BoardCamera, Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let backdrop = match renderer {
        Some(_) => images
            .add(rgba_image(BACKDROP, Drawing::backdrop().render(BACKDROP.x, BACKDROP.y).take())),
        None => Handle::default(),
    };
    for side in 0..4 {
        commands.spawn((Floor::Backdrop(side), Sprite::from_image(backdrop.clone())));
        commands.spawn((Floor::Rim(side), Sprite::from_color(palette::SELECTED, Vec2::ONE)));
    }
    commands.spawn((Floor::Map, Sprite::from_image(MAP)));
}

fn in_world(board_position: Vec2) -> Vec3 {
    Vec3::new(board_position.x, -board_position.y, 0.0)
}

fn point_camera(
    framing: Res<Framing>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut camera: Single<&mut Transform, With<BoardCamera>>,
) {
    camera.translation = in_world(framing.to_board(window.size() / 2.0));
    camera.scale = Vec2::splat(framing.zoom.recip()).extend(1.0);
}

fn lay_floor(
    framing: Res<Framing>,
    subject: Res<Subject>,
    mut pieces: Query<(&Floor, &mut Sprite, &mut Transform)>,
) {
    let view = framing.view();
    let board = Rect::from_corners(Vec2::ZERO, framing.extent());
    let [board, rim] = if *subject == Subject::Nothing || board.is_empty() {
        [Rect::from_corners(view.min, view.min); 2]
    } else {
        [board, board.inflate(framing.cells(RIM_PIXELS))].map(|rect| rect.intersect(view))
    };

    // The backdrop covers the view, and keeps its sea floor at the bottom.
    let scale = (BACKDROP.as_vec2() / view.size()).min_element();
    let offset = (BACKDROP.as_vec2() - view.size() * scale) * Vec2::new(0.5, 1.0);
    let in_backdrop = |position: Vec2| offset + (position - view.min) * scale;

    for (piece, mut sprite, mut transform) in &mut pieces {
        let (place, source) = match *piece {
            Floor::Backdrop(side) => {
                let strip = strips(view, rim)[side];
                (strip, Some(Rect::from_corners(in_backdrop(strip.min), in_backdrop(strip.max))))
            }
            Floor::Rim(side) => (strips(rim, board)[side], None),
            Floor::Map => (board, Some(board)),
        };
        sprite.rect = source;
        sprite.custom_size = Some(place.size());
        transform.translation = in_world(place.center());
    }
}

/// What is left of `outer` without `inner`.
fn strips(outer: Rect, inner: Rect) -> [Rect; 4] {
    [
        Rect::new(outer.min.x, outer.min.y, outer.max.x, inner.min.y),
        Rect::new(outer.min.x, inner.max.y, outer.max.x, outer.max.y),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ]
}
