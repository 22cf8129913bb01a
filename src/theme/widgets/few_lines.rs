//! Text that ends in an ellipsis where its lines do.

use bevy::{prelude::*, text::TextLayoutInfo};

use super::basic::{Themed, set_text};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fit_lines.in_set(Themed::Finish));
}

/// The whole text. It goes on a `Text` whose width does not depend on its words.
#[derive(Component, Default, PartialEq)]
pub(crate) struct WholeText(pub String);

pub(crate) fn few_lines(words: String, lines: usize) -> impl Bundle {
    let room = Room { lines, width: 0.0 };
    (WholeText(words), room, TextLayout::linebreak(LineBreak::WordOrCharacter))
}

/// What the text was cut for.
#[derive(Component)]
struct Room {
    lines: usize,
    width: f32,
}

/// Bevy measures text only when it lays it out, so a cut takes a frame or two.
fn fit_lines(
    mut texts: Query<(Ref<WholeText>, &mut Room, &mut Text, &ComputedNode, &TextLayoutInfo)>,
) {
    for (whole, mut room, mut text, node, laid_out) in &mut texts {
        let fitting = laid_out.glyphs.iter().filter(|glyph| glyph.line_index < room.lines).count();
        if whole.is_changed() || room.width != node.size().x {
            room.width = node.size().x;
            set_text(&mut text, &whole.0);
        } else if room.width > 0.0 && fitting < laid_out.glyphs.len() && text.0 != "…" {
            let most = fitting.min(text.chars().count().saturating_sub(2));
            let kept: String = text.chars().take(most).collect();
            text.0 = format!("{}…", kept.trim_end());
        }
    }
}
