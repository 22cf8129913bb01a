//! Text that ends in an ellipsis where its room does.

use bevy::{prelude::*, text::TextLayoutInfo};

use super::basic::Themed;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, fit_lines.in_set(Themed::Finish));
}

/// The whole text. It goes on a `Text` whose width does not depend on its words.
#[derive(Component, Default, PartialEq)]
#[require(Room)]
pub(crate) struct OneLine(pub String);

pub(crate) fn one_line(words: String) -> impl Bundle {
    (OneLine(words), TextLayout::no_wrap())
}

/// The width that the text was cut for.
#[derive(Component, Default)]
struct Room(f32);

/// Bevy measures text only when it lays it out, so a cut takes a frame or two.
fn fit_lines(
    mut lines: Query<(Ref<OneLine>, &mut Room, &mut Text, &ComputedNode, &TextLayoutInfo)>,
) {
    for (line, mut room, mut text, node, laid_out) in &mut lines {
        let (width, needed) = (node.size().x, laid_out.size.x * laid_out.scale_factor);
        if line.is_changed() || room.0 != width {
            room.0 = width;
            text.set_if_neq(Text::new(&line.0));
        } else if width > 0.0 && needed > width + 1.0 && text.0 != "…" {
            let shown = text.chars().count();
            let fitting = (shown as f32 * width / needed) as usize;
            let kept: String = line.0.chars().take(fitting.saturating_sub(1)).collect();
            text.0 = format!("{}…", kept.trim_end());
        }
    }
}
