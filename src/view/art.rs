//! The pictures in `assets/`, and how they are put together.

use include_dir::{Dir, include_dir};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::Tree,
};

use crate::rules::{Cell, Encounter, FishSize, SharkState, Tile};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");
/// The side of every sprite's view box.
const VIEW_BOX: f32 = 128.0;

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
    Copy Details Dice Download Edit Eye Faster First Fit Folder Follow Gamepad Ghost Help Hint Last
    Menu Next NextMeal Paste Pause Play Previous PreviousMeal Redo Restart Save Search Share Slower
    Star Step StepBack Undo
);

impl From<Icon> for Art {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

impl Art {
    const ROCKS: u8 = 3;

    pub(super) fn all() -> Vec<Self> {
        use Art::*;
        let mut all = vec![
            Shark, SharkBite, SharkHappy, BadgeShark, Bubble, Chevron, Cross, Dot, Frame, Ring,
            Target, Tile,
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
    pub(super) fn is_white(self) -> bool {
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
        )
    }

    pub(super) fn drawing(self) -> Drawing {
        let Self::Fish { size, encounter, compact } = self else {
            return Drawing(vec![Part::new(&self.svg(), 1.0, 0.5, 0.5)]);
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
        Drawing(vec![
            Part::new(&self.svg(), body, body_x, body_y),
            Part::new(&Self::Badge(encounter).svg(), badge, corner, corner),
            Part::new(&numeral, badge * if compact { 0.72 } else { 0.66 }, corner, corner),
        ])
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

/// One SVG, placed in the unit square.
struct Part(Tree, Transform);

impl Part {
    fn new(svg: &str, size: f32, x: f32, y: f32) -> Self {
        let scale = size / VIEW_BOX;
        Self(
            parse(svg),
            Transform::from_scale(scale, scale).post_translate(x - size / 2.0, y - size / 2.0),
        )
    }
}

/// A picture that can be rendered at any size.
pub(super) struct Drawing(Vec<Part>);

impl Drawing {
    pub fn backdrop() -> Self {
        let tree = parse(svg("scene/backdrop"));
        let to_unit =
            Transform::from_scale(tree.size().width().recip(), tree.size().height().recip());
        Self(vec![Part(tree, to_unit)])
    }

    pub fn render(&self, width: u32, height: u32) -> Pixmap {
        let mut pixmap = blank(width, height);
        for Part(tree, placement) in &self.0 {
            resvg::render(
                tree,
                placement.post_scale(width as f32, height as f32),
                &mut pixmap.as_mut(),
            );
        }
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
        let files = ASSETS.dirs().flat_map(Dir::files);
        for file in files.filter(|file| file.path().extension() == Some("svg".as_ref())) {
            let drawing = Drawing(vec![Part::new(file.contents_utf8().unwrap(), 1.0, 0.5, 0.5)]);
            assert!(
                drawing.render(32, 32).pixels().iter().any(|pixel| pixel.alpha() > 0),
                "{:?}",
                file.path()
            );
        }
    }
}
