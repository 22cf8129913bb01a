//! Systems stamp what is in sight on a canvas each frame, and a pool of sprites shows it. So drawing
//! costs what is on the screen, however many fish the sea holds.

use bevy::prelude::*;

use crate::{
    picture::DIGIT_WIDTH,
    rules::Cell,
    view::{Art, Atlas, Draw, Framing, palette},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>().add_systems(Update, show_stamps.in_set(Draw::Show));
}

/// Back to front. Within a layer, later stamps cover earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layer {
    Floor = 1,
    Ghost,
    Fish,
    Marks,
    Shark,
    SharkBadge,
    Labels,
}

/// Positions and sizes are in cells, from the board's top left corner, with y down.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    layer: Layer,
    art: Art,
    at: Vec2,
    size: Vec2,
    colour: Color,
    angle: f32,
    /// The part of the picture that is shown, within the unit square.
    crop: Rect,
}

impl Stamp {
    pub(crate) fn new(layer: Layer, art: Art, at: Vec2, size: f32) -> Self {
        let crop = Rect::new(0.0, 0.0, 1.0, 1.0);
        Self { layer, art, at, size: Vec2::splat(size), colour: Color::WHITE, angle: 0.0, crop }
    }

    pub fn tint(&mut self, colour: Color) -> &mut Self {
        self.colour = colour;
        self
    }

    pub(crate) fn put_on(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    /// Turns it anticlockwise.
    pub fn turn(&mut self, radians: f32) -> &mut Self {
        self.angle = radians;
        self
    }

    /// Scales its width; a negative factor mirrors it.
    pub fn squash(&mut self, factor: f32) -> &mut Self {
        self.size.x *= factor;
        self
    }

    /// Cuts off what would stick out of the board's area. A turned stamp is kept or dropped whole.
    pub(crate) fn clipped(self, view: Rect) -> Option<Self> {
        let whole = Rect::from_center_size(self.at, self.size.abs());
        let part = whole.intersect(view);
        if self.angle != 0.0 || part == whole {
            return view.contains(self.at).then_some(self);
        }
        let in_picture = |corner: Vec2| (corner - self.at) / self.size + 0.5;
        let crop = Rect::from_corners(in_picture(part.min), in_picture(part.max));
        (!part.is_empty()).then_some(Self {
            at: part.center(),
            size: part.size().copysign(self.size),
            crop,
            ..self
        })
    }

    pub(crate) fn sprite(&self, atlas: &Atlas) -> Sprite {
        let place = atlas.rect(self.art);
        let in_atlas = |corner: Vec2| place.min + corner * place.size();
        Sprite {
            image: atlas.image.clone(),
            rect: Some(Rect { min: in_atlas(self.crop.min), max: in_atlas(self.crop.max) }),
            custom_size: Some(self.size.abs()),
            flip_x: self.size.x < 0.0,
            color: self.colour,
            ..default()
        }
    }

    /// `height` runs from 0 at the back of its layer to 1 at the front.
    pub(crate) fn transform(&self, height: f32) -> Transform {
        let depth = (f32::from(self.layer as u8) + height) * 100.0;
        Transform::from_xyz(self.at.x, -self.at.y, depth)
            .with_rotation(Quat::from_rotation_z(self.angle))
    }
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, cell.row as f32) + 0.5
}

#[derive(Resource, Default)]
pub(crate) struct Canvas(Vec<Stamp>);

impl Canvas {
    pub fn stamp(&mut self, layer: Layer, art: Art, at: Vec2, size: f32) -> &mut Stamp {
        self.add(Stamp::new(layer, art, at, size))
    }

    pub(crate) fn add(&mut self, stamp: Stamp) -> &mut Stamp {
        self.0.push_mut(stamp)
    }

    /// Writes a number centred on `at`, as tall as `room` and no wider.
    pub fn number(&mut self, layer: Layer, number: u64, at: Vec2, room: Vec2, colour: Color) {
        let digits = number.to_string();
        let height = room.y.min(room.x / (digits.len() as f32 * DIGIT_WIDTH));
        for (place, digit) in digits.bytes().enumerate() {
            let offset = (place as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_WIDTH * height;
            self.stamp(layer, Art::Digit(digit - b'0'), at + Vec2::X * offset, height).tint(colour);
        }
    }

    /// A number on a dark label that fits it, to be read over anything.
    pub fn tag(&mut self, layer: Layer, number: u64, at: Vec2, height: f32, colour: Color) {
        let width = Self::tag_width(number);
        self.stamp(layer, Art::Tile, at, height * 1.3).squash(width / 1.3).tint(palette::DEEP);
        self.number(layer, number, at, Vec2::new(f32::INFINITY, height), colour);
    }

    /// The width of a number's tag over the number's height.
    pub fn tag_width(number: u64) -> f32 {
        (number.max(1).ilog10() + 1) as f32 * DIGIT_WIDTH + 0.5
    }

    /// A number on a badge.
    pub fn badge(
        &mut self,
        layer: Layer,
        badge: Art,
        tint: Color,
        number: u64,
        at: Vec2,
        size: f32,
    ) {
        self.stamp(layer, badge, at, size).tint(tint);
        self.number(layer, number, at, Vec2::new(0.72, 0.62) * size, palette::INK);
    }
}

fn show_stamps(
    mut canvas: ResMut<Canvas>,
    atlas: Res<Atlas>,
    framing: Res<Framing>,
    mut pool: Local<Vec<(Entity, Stamp)>>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    const MOST_STAMPS: f32 = 50_000.0;
    let view = framing.view();
    let stamps: Vec<_> = canvas.0.drain(..).filter_map(|stamp| stamp.clipped(view)).collect();
    let needed = stamps.len().min(pool.len());
    for (spare, _) in pool.drain(needed..) {
        commands.entity(spare).despawn();
    }
    for (index, stamp) in stamps.into_iter().enumerate() {
        if pool.get(index).is_some_and(|(_, shown)| *shown == stamp) {
            continue;
        }
        let (sprite, transform) =
            (stamp.sprite(&atlas), stamp.transform(index as f32 / MOST_STAMPS));
        match pool.get_mut(index) {
            None => pool.push((commands.spawn((sprite, transform)).id(), stamp)),
            Some((entity, shown)) => {
                *shown = stamp;
                if let Ok(mut parts) = sprites.get_mut(*entity) {
                    *parts.0 = sprite;
                    *parts.1 = transform;
                }
            }
        }
    }
}
