//! One picture from the atlas, somewhere on the board.

use bevy::{
    camera::visibility::VisibilityClass, ecs::system::SystemParam, prelude::*, sprite::Anchor,
};

use crate::{
    picture::Art,
    rules::Cell,
    view::{Atlas, Framing},
};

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
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(crate) struct Stamp {
    layer: Layer,
    art: Art,
    at: Vec2,
    size: Vec2,
    colour: Color,
    angle: f32,
    /// From 0 at the back of its layer to 1 at the front.
    height: f32,
}

impl Stamp {
    pub(crate) fn new(layer: Layer, art: Art, at: Vec2, size: f32) -> Self {
        Self {
            layer,
            art,
            at,
            size: Vec2::splat(size),
            colour: Color::WHITE,
            angle: 0.0,
            height: 0.0,
        }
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

    pub fn raise(&mut self, height: f32) -> &mut Self {
        self.height = height;
        self
    }

    /// What does not stick out of the board's area. A turned stamp is kept or dropped whole.
    pub(super) fn part_in(&self, view: Rect) -> Option<Rect> {
        let whole = Rect::from_center_size(self.at, self.size.abs());
        if self.angle != 0.0 {
            return view.contains(self.at).then_some(whole);
        }
        Some(whole.intersect(view)).filter(|part| !part.is_empty())
    }

    fn sprite(&self, part: Rect, atlas: &Atlas) -> Sprite {
        let place = atlas.rect(self.art);
        let in_atlas =
            |corner: Vec2| place.center() + (corner - self.at) / self.size * place.size();
        Sprite {
            image: Atlas::IMAGE,
            rect: Some(Rect::from_corners(in_atlas(part.min), in_atlas(part.max))),
            custom_size: Some(part.size()),
            flip_x: self.size.x < 0.0,
            color: self.colour,
            ..default()
        }
    }

    fn transform(&self) -> Transform {
        let depth = (f32::from(self.layer as u8) + self.height) * 100.0;
        Transform::from_xyz(self.at.x, -self.at.y, depth)
            .with_rotation(Quat::from_rotation_z(self.angle))
    }
}

pub(crate) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, cell.row as f32) + 0.5
}

/// Gives entities their pictures.
#[derive(SystemParam)]
pub(crate) struct Stamper<'w, 's> {
    stamps: Query<'w, 's, &'static mut Stamp>,
    pub commands: Commands<'w, 's>,
}

impl Stamper<'_, '_> {
    pub fn put(&mut self, entity: Entity, stamp: Stamp) {
        match self.stamps.get_mut(entity) {
            Ok(mut shown) => _ = shown.set_if_neq(stamp),
            Err(_) => _ = self.commands.entity(entity).try_insert(stamp),
        }
    }
}

/// Takes a picture off, with all that would make Bevy look at the entity on every frame.
pub(crate) fn unstamp(mut entity: EntityWorldMut) {
    entity.remove::<(Stamp, Sprite, VisibilityClass)>();
    entity.remove_with_requires::<(Transform, Visibility)>();
}

pub(super) fn show_stamps(
    mut stamps: Query<(Ref<Stamp>, &mut Sprite, &mut Anchor, &mut Transform, &mut Visibility)>,
    atlas: Res<Atlas>,
    framing: Res<Framing>,
    mut last_view: Local<Rect>,
) {
    let view = framing.view();
    let view_has_moved = std::mem::replace(&mut *last_view, view) != view;
    for (stamp, mut sprite, mut anchor, mut transform, mut visibility) in &mut stamps {
        if !stamp.is_changed() && !view_has_moved {
            continue;
        }
        *transform = stamp.transform();
        let Some(part) = stamp.part_in(view) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        *sprite = stamp.sprite(part, &atlas);
        anchor.0 = (stamp.at - part.center()) / part.size() * Vec2::new(1.0, -1.0);
    }
}
