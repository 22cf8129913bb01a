//! Pictures, read back.

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::Tree,
};

use super::*;
use crate::{level::Level, route::Trail, steps::finish, testing::level};

fn exported(level: &Level, at: Option<u64>, format: PictureFormat) -> Vec<u8> {
    finish(export(level, &Trail::automatic(level.sea()), at, format, |_| {})).unwrap()
}

fn png(level: &Level, at: Option<u64>) -> Pixmap {
    Pixmap::decode_png(&exported(level, at, PictureFormat::Png)).unwrap()
}

/// The mean difference of a colour's channel, from 0 to 255.
fn difference(a: &[u8], b: &[u8]) -> f64 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / a.len() as f64
}

#[test]
fn a_position_looks_like_a_level_that_starts_there() {
    let hunted = level(&["S.1#", "...3"]);
    assert!(png(&hunted, Some(1)) == png(&level(&[".S1#", "...3"]), Some(0)));
    assert!(png(&hunted, Some(99)) == png(&level(&["..S#", "...3"]), Some(0)));
    assert!(png(&hunted, None) != png(&hunted, Some(0)));
}

#[test]
fn the_svg_shows_what_the_png_does_and_its_text_stays_text() {
    let mut level = Level::built_in("sample-4").unwrap();
    level.name = "</title><script>&\u{1b}\u{FFFF}상어".into();
    let text = String::from_utf8(exported(&level, None, PictureFormat::Svg)).unwrap();
    assert!(text.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\u{FFFD}\u{FFFD}상어</title>"));
    let expected = png(&level, None);
    let mut drawn = Pixmap::new(expected.width(), expected.height()).unwrap();
    let tree = Tree::from_str(&text, &Default::default(), &Default::default()).unwrap();
    resvg::render(&tree, Transform::identity(), &mut drawn.as_mut());
    assert!(difference(drawn.data(), expected.data()) < 4.0);
}

#[test]
fn the_gif_plays_from_the_start_to_an_empty_sea() {
    let level = level(&["S.1.", "....", "....", "...."]);
    let bytes = exported(&level, None, PictureFormat::Gif);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes.as_slice()).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut frames) =
        (vec![[0; 4]; width * usize::from(decoder.height())], Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (at, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] != 0 {
                screen[(top + at / across) * width + left + at % across] = *pixel;
            }
        }
        frames.push(screen.concat());
    }
    let start = png(&level, Some(0));
    let board = ..start.data().len();
    assert_eq!(frames.len(), 9);
    assert!(difference(&frames[0][board], start.data()) < 0.3);
    assert!(difference(&frames[8][board], start.data()) > 1.0);
    assert!(frames[0][board.end..] != frames[8][board.end..], "the clock stands still");
}

#[test]
fn boards_of_any_shape_are_drawn() {
    for rows in [&["S"][..], &["S.......1"], &["S", ".", ".", ".", ".", ".", "1"]] {
        for format in PictureFormat::ALL {
            assert!(exported(&level(rows), None, format).len() > 100);
        }
    }
}
