//! Text breaks its lines at the width that it was measured at, so that it gains none and loses no word.
//!
//! For Bevy 0.19: "Text is measured at a node's unrounded width, and drawn at the rounded one."

use bevy::{prelude::*, ui::UiSystems};

pub(crate) fn plugin(app: &mut App) {
    let between = restore_width.after(UiSystems::Layout).before(UiSystems::PostLayout);
    app.add_systems(PostUpdate, between);
}

/// Through the padding, which layout sets anew on every frame without calling it a change.
fn restore_width(mut texts: Query<&mut ComputedNode, With<Text>>) {
    for mut node in &mut texts {
        let lost = (node.unrounded_size.x - node.size.x).max(0.0);
        node.bypass_change_detection().padding.max_inset.x -= lost;
    }
}
