//! The pictures in `assets/`, and how they are put together.

use include_dir::{Dir, include_dir};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::Tree,
};

use crate::rules::{Cell, Encounter, FishSize, SharkState, Tile};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// The side of every sprite's view box.
pub(super) const VIEW_BOX: f32 = 128.0;
/// The width of a digit over its height.
pub(crate) const DIGIT_WIDTH: f32 = 0.6;
const ROOT: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128""#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// A fish with its numeral. A `compact` one has a badge large enough for small cells.
    Fish {
        size: FishSize,
        encounter: Encounter,
        compact: bool,
    },
    BareFish(FishSize),
    Badge(Encounter),
    Rock(u8),
    Digit(u8),
    Icon(Icon),
    Shark,
    SharkBite,
    SharkHappy,
    BadgeShark,
    Bubble,
    Chevron,
    Cross,
    Crown,
    Dot,
    Frame,
    Ring,
    Target,
    Tile,
}

macro_rules! icons {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Icon { $($name),* }

        const ICONS: &[Icon] = &[$(Icon::$name),*];
    };
}

icons!(
    Copy Details Dice Download Edit Eye Fit Folder Follow Gamepad Ghost Help Hint
    Menu Next NextMeal Paste Pause Play Previous PreviousMeal Redo Restart Save Search Share
    Star Step StepBack Undo Book Calendar Language Settings Clock Down Fill Flip Grow Image Left Mirror More Numbers Right
    Rotate Shape Shift Trim Up
);

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
impl Art {
    const ROCKS: u8 = 3;

    pub fn all() -> Vec<Self> {
        use Art::*;
        let mut all = vec![
            Shark, SharkBite, SharkHappy, BadgeShark, Bubble, Chevron, Cross, Crown, Dot, Frame,
            Ring, Target, Tile,
        ];
        all.extend(ICONS.iter().copied().map(Icon));
        all.extend(
            (0..10).map(Digit).chain((1..=Art::ROCKS).map(Rock)).chain(FishSize::ALL.map(BareFish)),
        );
        for encounter in [Encounter::Edible, Encounter::Passable, Encounter::Blocking] {
            all.push(Badge(encounter));
            all.extend(
                FishSize::ALL.into_iter().flat_map(|size| {
                    [false, true].map(|compact| Fish { size, encounter, compact })
                }),
            );
        }
        all
    }

    /// How a tile looks to a shark. Water has no picture.
    pub fn of(tile: Tile, cell: Cell, shark: SharkState, compact: bool) -> Option<Self> {
        match tile {
            Tile::Water => None,
            Tile::Fish(size) => Some(Self::Fish { size, encounter: shark.meets(tile), compact }),
            Tile::Rock => Some(Self::Rock(
                ((cell.row * cell.row + cell.col * 5 + cell.row * cell.col / 3)
                    % usize::from(Self::ROCKS)) as u8
                    + 1,
            )),
        }
    }

    /// Whether it is drawn in white, to be tinted.
    pub fn is_white(self) -> bool {
        !matches!(
            self,
            Self::Fish { .. }
                | Self::BareFish(_)
                | Self::Badge(_)
                | Self::Rock(_)
                | Self::Shark
                | Self::SharkBite
                | Self::SharkHappy
                | Self::BadgeShark
                | Self::Crown
        )
    }

    pub fn drawing(self) -> Drawing {
        Drawing::of_markup(&self.markup())
    }

    /// SVG elements that fill the view box.
    pub(super) fn markup(self) -> String {
        let Self::Fish { size, encounter, compact } = self else {
            return placed(&self.svg(), 1.0, 0.5, 0.5);
        };
        let body = if compact {
            0.82 + 0.025 * size.get() as f32
        } else {
            0.62 + 0.062 * size.get() as f32
        };
        let badge = if compact { 0.62 } else { 0.42 };
        let (body_x, body_y) = if compact { (body / 2.0, body * 0.43) } else { (0.49, 0.46) };
        let corner = 0.99 - badge / 2.0;
        let mut numeral = Self::Digit(size.get() as u8).svg();
        if encounter != Encounter::Blocking {
            numeral = numeral.replace("#fff", "#10233a");
        }
        [
            placed(&self.svg(), body, body_x, body_y),
            placed(&Self::Badge(encounter).svg(), badge, corner, corner),
            placed(&numeral, badge * if compact { 0.72 } else { 0.66 }, corner, corner),
        ]
        .concat()
    }

    fn svg(self) -> String {
        let path = match self {
            Self::Fish { size, .. } | Self::BareFish(size) => format!("sprites/fish-{size}"),
            Self::Badge(encounter) => format!("sprites/badge-{}", file_name(encounter)),
            Self::Rock(number) => format!("sprites/rock-{number}"),
            Self::Digit(digit) => format!("sprites/digit-{digit}"),
            Self::Icon(icon) => format!("icons/{}", file_name(icon)),
            other => format!("sprites/{}", file_name(other)),
        };
        svg(&path).to_owned()
    }
}

/// `NextMeal` is drawn in `next-meal.svg`.
fn file_name(variant: impl std::fmt::Debug) -> String {
    let name = format!("{variant:?}");
    let mut file = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !file.is_empty() {
            file.push('-');
        }
        file.push(letter.to_ascii_lowercase());
    }
    file
}

fn svg(path: &str) -> &'static str {
    let file = ASSETS.get_file(format!("{path}.svg")).and_then(|file| file.contents_utf8());
    file.unwrap_or_else(|| panic!("assets/{path}.svg is embedded"))
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Default::default(), &Default::default())
        .expect("the embedded art is valid")
}

/// A sprite's file as a group, with its size and middle given as shares of the view box.
fn placed(svg: &str, size: f32, x: f32, y: f32) -> String {
    let [left, top] = [x, y].map(|middle| (middle - size / 2.0) * VIEW_BOX);
    let group = format!(r#"<g transform="translate({left:.2} {top:.2}) scale({size:.3})""#);
    svg.replace(ROOT, &group).replace("</svg>", "</g>")
}

/// A picture that can be rendered at any size.
pub(crate) struct Drawing(Tree);

impl Drawing {
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    pub fn backdrop() -> Self {
        Self(parse(svg("scene/backdrop")))
    }

    pub(super) fn of_markup(markup: &str) -> Self {
        Self(parse(&format!("{ROOT}>{markup}</svg>")))
    }

    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let (mut pixmap, size) = (blank(width, height), self.0.size());
        let scale =
            Transform::from_scale(width as f32 / size.width(), height as f32 / size.height());
        resvg::render(&self.0, scale, &mut pixmap.as_mut());
        pixmap
    }
}

pub(super) fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("pictures are small")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_picture_draws_something() {
        for art in Art::all() {
            assert!(art.svg().starts_with(ROOT), "{art:?}");
            let picture = art.drawing().render(32, 32);
            assert!(picture.pixels().iter().any(|pixel| pixel.alpha() > 0), "{art:?}");
        }
    }
}
