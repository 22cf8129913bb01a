//! Small functions that return bundles, so that a screen's code reads like its outline.

use bevy::{camera::visibility::VisibilitySystems, prelude::*, ui::UiSystems};

use crate::{
    rules::Size,
    text::tr,
    view::{Art, Atlas, BOLD, Icon, palette},
    workarounds::{rounded_text, whole_words::with_whole_words},
};

/// Text sizes at a `TextScale` of 1. There are few, because each keeps its own glyph texture.
pub(crate) const SMALL: f32 = 12.0;
pub(crate) const BODY: f32 = 14.0;
pub(crate) const TITLE: f32 = 20.0;
pub(crate) const HUGE: f32 = 38.0;
/// Bevy's line height, over the size.
pub(crate) const LINE: f32 = 1.2;

pub(crate) fn plugin(app: &mut App) {
    let regular = Font::from_bytes(notosans::REGULAR_TTF.to_vec());
    _ = app.world_mut().resource_mut::<Assets<Font>>().insert(AssetId::default(), regular);
    app.add_plugins(rounded_text::plugin);
    app.configure_sets(
        PostUpdate,
        (Themed::Content, Themed::Finish)
            .chain()
            .before(UiSystems::Prepare)
            .before(VisibilitySystems::VisibilityPropagate),
    );
    app.add_systems(PostUpdate, (show_pictures, display_nodes).in_set(Themed::Finish));
}

/// The theme's systems run after the screens', and before Bevy lays the interface out.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Themed {
    Content,
    Finish,
}

pub(crate) fn text(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    styled(words, default(), FontWeight::NORMAL, size, colour)
}

pub(crate) fn bold(words: impl Into<String>, size: f32, colour: Color) -> impl Bundle {
    // The weight is for any other font that stands in, as for Hangul.
    styled(words, BOLD, FontWeight::BOLD, size, colour)
}

fn styled(
    words: impl Into<String>,
    font: Handle<Font>,
    weight: FontWeight,
    size: f32,
    colour: Color,
) -> impl Bundle {
    (
        Text(with_whole_words(words.into())),
        TextFont { font: font.into(), font_size: font_size(size), weight, ..default() },
        TextColor(colour),
        Pickable::IGNORE,
    )
}

/// Every size is relative to [`BODY`], which is Bevy's `RemSize`, so that all text grows together.
pub(crate) fn font_size(size: f32) -> FontSize {
    FontSize::Rem(size / BODY)
}

pub(crate) fn unbroken(text: impl Bundle) -> impl Bundle {
    (text, TextLayout::no_wrap())
}

pub(crate) fn centred() -> TextLayout {
    TextLayout::new(Justify::Center, LineBreak::WordOrCharacter)
}

/// Changes a text only if it differs, since laying text out is the costly part of a frame.
pub(crate) fn set_text(text: &mut Mut<Text>, words: impl Into<String>) {
    text.set_if_neq(Text(with_whole_words(words.into())));
}

pub(crate) fn set_shown(visibility: &mut Mut<Visibility>, shown: bool) {
    visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
}

/// Whether a row, a column or a text is there at all. Unlike a hidden one, it then takes no room.
#[derive(Component, Clone, Copy, PartialEq)]
pub(crate) struct Displayed(pub bool);

fn display_nodes(mut nodes: Query<(&Displayed, &mut Node), Changed<Displayed>>) {
    for (displayed, mut node) in &mut nodes {
        node.display = if displayed.0 { Display::Flex } else { Display::None };
    }
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(ImageNode, Pickable::IGNORE)]
pub(crate) struct Picture {
    pub art: Art,
    pub tint: Color,
}

pub(crate) fn picture(art: Art, size: f32, tint: Color) -> impl Bundle {
    (
        Picture { art, tint },
        Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() },
    )
}

/// A picture of a board, as large as fits in `room`.
pub(crate) fn board_picture(image: Handle<Image>, board: Size, room: Vec2) -> impl Bundle {
    let cells = Vec2::new(board.cols as f32, board.rows as f32);
    let size = cells * (room / cells).min_element();
    let node = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, ..default() };
    (ImageNode::new(image).with_mode(NodeImageMode::Stretch), node)
}

/// Three stars, of which `earned` shine.
pub(crate) fn stars(earned: u8, size: f32) -> impl Bundle {
    let star = move |number| {
        let tint = if number < earned { palette::GOLD } else { palette::MUTED.with_alpha(0.18) };
        picture(Art::Icon(Icon::Star), size, tint)
    };
    let label = AccessibleLabel(tr!("stars", stars = u32::from(earned)));
    (row(size / 8.0), label, Pickable::IGNORE, Children::spawn(SpawnIter((0..3).map(star))))
}

pub(crate) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A row whose children stand in its middle.
pub(crate) fn middle(gap: f32) -> Node {
    Node { justify_content: JustifyContent::Center, ..row(gap) }
}

/// A column whose children stand in its middle.
pub(crate) fn stack(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, ..column(gap) }
}

/// A row that goes on in another when it is full.
pub(crate) fn wrapping(node: Node) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), ..node }
}

/// A row whose children stand at its two ends.
pub(crate) fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, ..row(6.0) }
}

/// Makes a node take the room that is left, and no more: what does not fit is cut off.
pub(crate) fn filling(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        overflow: Overflow::clip(),
        ..node
    }
}

fn show_pictures(
    mut pictures: Query<(&Picture, &mut ImageNode), Changed<Picture>>,
    atlas: Res<Atlas>,
) {
    for (picture, mut node) in &mut pictures {
        *node = ImageNode {
            image: Atlas::IMAGE,
            rect: Some(atlas.rect(picture.art)),
            color: picture.tint,
            ..default()
        };
    }
}
