//! The camera, and the underwater backdrop that stays put behind the board.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::{Draw, Framing, art::Drawing, palette, rgba_image};

const BACKDROP: UVec2 = UVec2::new(1600, 1000);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::DEEP));
    app.add_systems(Startup, spawn_scene).add_systems(Update, point_camera.in_set(Draw::Show));
}

#[derive(Component)]
struct Backdrop;

fn spawn_scene(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    // The art has smooth edges of its own, and each of these costs dearly without a GPU.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let backdrop = rgba_image(BACKDROP, Drawing::backdrop().render(BACKDROP.x, BACKDROP.y).take());
    commands.spawn((Backdrop, Sprite::from_image(images.add(backdrop))));
}

fn point_camera(
    framing: Res<Framing>,
    window: Single<&Window>,
    mut camera: Single<&mut Transform, With<Camera2d>>,
    backdrop: Single<(&mut Sprite, &mut Transform), (With<Backdrop>, Without<Camera2d>)>,
) {
    let in_world = |screen| (framing.to_board(screen) * Vec2::new(1.0, -1.0)).extend(0.0);
    camera.translation = in_world(window.size() / 2.0);
    camera.scale = Vec2::splat(framing.zoom.recip()).extend(1.0);

    // Only the board's area is open water: the panels hide the rest.
    let (mut sprite, mut transform) = backdrop.into_inner();
    let (full, area) = (BACKDROP.as_vec2(), framing.area.size());
    let crop = area * (full / area).min_element();
    sprite.rect =
        Some(Rect::from_center_size(Vec2::new(full.x / 2.0, full.y - crop.y / 2.0), crop));
    sprite.custom_size = Some(area / framing.zoom);
    transform.translation = in_world(framing.area.center());
}
