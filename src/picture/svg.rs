//! A scene as an SVG file that needs no other.

use super::{
    art::VIEW_BOX,
    colours::WATER,
    scene::{Look, Mark, Scene},
};
use crate::{level::Level, words::printable};

/// `cell` is the pixels to a cell at which it opens.
pub(super) fn svg(scene: &Scene, level: &Level, cell: usize) -> String {
    let (rows, cols) = (scene.board.rows, scene.board.cols);
    let (mut looks, mut body) = (Vec::new(), String::new());
    for mark in &scene.marks {
        body += &element(mark, &mut looks);
    }
    let definitions: String = looks.into_iter().enumerate().map(definition).collect();
    let (title, description) = (escaped(&level.name), escaped(&level.description));
    let ([even, odd], width, height) = (WATER, cols * cell, rows * cell);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {cols} {rows}" role="img" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<desc>{description}</desc>
<defs>
{definitions}</defs>
<rect width="{cols}" height="{rows}" fill="{even}"/>
<path d="{}" fill="none" stroke="{odd}" stroke-linecap="butt" stroke-dasharray="1"/>
{body}</svg>
"#,
        (0..rows).map(|row| format!("M{} {row}.5H{cols}", 1 - row % 2)).collect::<String>(),
    )
}

fn element(mark: &Mark, looks: &mut Vec<Look>) -> String {
    match mark {
        Mark::Sprite { look, middle, size } => {
            let index = looks.iter().position(|known| known == look).unwrap_or_else(|| {
                looks.push(*look);
                looks.len() - 1
            });
            let (x, y, scale) = (middle.x - size / 2.0, middle.y - size / 2.0, size / VIEW_BOX);
            let place = format!("translate({x:.3} {y:.3}) scale({scale:.6})");
            format!("<use xlink:href=\"#art{index}\" transform=\"{place}\"/>\n")
        }
        Mark::Line { points, width, colour } => {
            let points: Vec<_> =
                points.iter().map(|at| format!("{:.3},{:.3}", at.x, at.y)).collect();
            let pen = format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.3}""#);
            format!("<polyline points=\"{}\" {pen}/>\n", points.join(" "))
        }
    }
}

/// Sprites use the same names for their gradients, so each gets a prefix.
fn definition((index, look): (usize, Look)) -> String {
    let markup = look
        .markup()
        .replace("id=\"", &format!("id=\"art{index}-"))
        .replace("url(#", &format!("url(#art{index}-"))
        .replace("href=\"#", &format!("href=\"#art{index}-"));
    format!("<g id=\"art{index}\">{markup}</g>\n")
}

fn escaped(text: &str) -> String {
    // XML has no way to write these two, or a control code.
    let text = printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
