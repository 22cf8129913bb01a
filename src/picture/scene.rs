//! What a picture shows, from back to front. Lengths are in cells, from the top left corner.

use resvg::tiny_skia::Point;

use super::{
    art::{Art, DIGIT_WIDTH, Icon},
    colours::{self, Colour},
};
use crate::{
    route::Trail,
    rules::{Cell, Sea, SharkState, Size, Tile},
};

/// A leg and its meal's number share a colour, which tells apart legs that cross.
const LEG_COLOURS: [Colour; 5] =
    [colours::GOLD, colours::AQUA, colours::CORAL, colours::GREEN, colours::GHOST];
/// The shark keeps this far to the right, so that a way out and back makes two lines.
const LANE: f32 = 0.085;
/// On a longer board a fish's badge must be larger to be read.
const LONGEST_ROOMY: usize = 24;

pub(crate) struct Scene {
    /// Its water is under everything.
    pub board: Size,
    /// Room below the board.
    pub(super) foot: f32,
    pub(super) marks: Vec<Mark>,
}

pub(super) enum Mark {
    Sprite {
        look: Look,
        middle: Point,
        size: f32,
    },
    /// With round ends and corners.
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Look {
    art: Art,
    /// For art that is drawn in white.
    tint: Option<Colour>,
    mirrored: bool,
}

impl Look {
    fn plain(art: Art) -> Self {
        Self { art, tint: None, mirrored: false }
    }

    fn tinted(art: Art, tint: Colour) -> Self {
        Self { art, tint: Some(tint), mirrored: false }
    }

    pub fn markup(self) -> String {
        let mut markup = self.art.markup();
        if let Some(tint) = self.tint {
            markup = markup.replace("\"#fff\"", &format!("\"{tint}\""));
        }
        if self.mirrored {
            markup = format!(r#"<g transform="matrix(-1 0 0 1 128 0)">{markup}</g>"#);
        }
        markup
    }
}

/// How the shark is drawn.
pub(super) struct SharkFigure {
    pub art: Art,
    pub middle: Point,
    pub faces_left: bool,
}

impl Scene {
    pub fn position(sea: &Sea) -> Self {
        let mut scene = Self::without_shark(sea);
        scene.add_resting_shark(sea.shark());
        scene
    }

    /// The board as it starts, under the whole route and the numbers of its meals.
    pub fn route(trail: &Trail) -> Self {
        let mut scene = Self::without_shark(&trail.start);
        scene.add_legs(trail, 0, trail.seconds());
        scene.add_resting_shark(trail.start.shark());
        for (index, meal) in trail.meals.iter().enumerate() {
            scene.add_tag(index as u64 + 1, meal.cell, LEG_COLOURS[index % LEG_COLOURS.len()]);
        }
        scene
    }

    pub(super) fn without_shark(sea: &Sea) -> Self {
        let size = sea.board().size();
        let mut scene = Self { board: size, foot: 0.0, marks: Vec::new() };
        for cell in size.cells() {
            let tile = sea.board().tile(cell);
            if let Some(art) = Art::of(tile, cell, sea.shark(), size.longest_side() > LONGEST_ROOMY)
            {
                scene.add(
                    Look::plain(art),
                    centre(cell),
                    if tile == Tile::Rock { 1.0 } else { 0.94 },
                );
            }
        }
        if let Some(prize) = sea.prize().filter(|_| !sea.has_eaten_prize()) {
            scene.add(Look::tinted(Art::Frame, colours::GOLD), centre(prize), 1.0);
            scene.add(Look::plain(Art::Crown), centre(prize) + Point::from_xy(0.2, -0.28), 0.4);
        }
        scene
    }

    /// The route up to a second, leaving out its first `skipped` legs.
    pub(super) fn add_legs(&mut self, trail: &Trail, skipped: usize, until: u64) {
        for (index, meal) in trail.meals.iter().enumerate().skip(skipped) {
            let start = meal.time - u64::from(meal.distance);
            if start >= until {
                break;
            }
            let points = lane(&trail.cells[start as usize..=meal.time.min(until) as usize]);
            let colour = LEG_COLOURS[index % LEG_COLOURS.len()];
            self.marks.push(Mark::Line {
                points: points.clone(),
                width: 0.095,
                colour: colours::DEEP,
            });
            self.marks.push(Mark::Line { points, width: 0.055, colour });
        }
    }

    fn add_resting_shark(&mut self, shark: SharkState) {
        let figure = SharkFigure { art: Art::Shark, middle: centre(shark.cell), faces_left: false };
        self.add_shark(figure, shark.size);
    }

    pub(super) fn add_shark(
        &mut self,
        SharkFigure { art, middle, faces_left }: SharkFigure,
        size: u32,
    ) {
        self.add(Look { art, tint: None, mirrored: faces_left }, middle, 1.0);
        let badge = middle + Point::from_xy(0.3, -0.3);
        self.add(Look::plain(Art::BadgeShark), badge, 0.38);
        let height = (0.27 / digits_width(size.into())).min(0.23);
        self.add_number(size.into(), badge, height, colours::INK);
    }

    /// In the top left of a cell.
    fn add_tag(&mut self, number: u64, cell: Cell, colour: Colour) {
        let tallest = if self.board.longest_side() > 12 { 0.3 } else { 0.2 };
        let height = (0.75 / digits_width(number)).min(tallest);
        let reach = (digits_width(number) - DIGIT_WIDTH) * height / 2.0;
        let middle =
            centre(cell) + Point::from_xy(reach + height * 0.85 - 0.5, height * 0.85 - 0.5);
        let ends = [-reach, reach + 0.001].map(|x| middle + Point::from_xy(x, 0.0)).to_vec();
        self.marks.push(Mark::Line { points: ends.clone(), width: height * 1.6, colour });
        self.marks.push(Mark::Line { points: ends, width: height * 1.42, colour: colours::DEEP });
        self.add_number(number, middle, height, colour);
    }

    /// Under the board: the seconds so far, and a bar that fills as they pass.
    pub(super) fn add_clock(&mut self, seconds: u64, total: u64) {
        let width = self.board.cols as f32;
        self.foot = (self.board.longest_side() as f32 / 10.0).max(0.4).min(width / 3.0);
        let (unit, y) = (self.foot / 2.0, self.board.rows as f32 + self.foot / 2.0);
        let at = |x| Point::from_xy(x, y);
        self.add(Look::tinted(Art::Icon(Icon::Clock), colours::TEXT), at(unit), unit);
        let middle = (1.8 + digits_width(seconds) / 2.0) * unit;
        self.add_number(seconds, at(middle), unit, colours::GOLD);

        let (start, end) = ((2.6 + digits_width(total)) * unit, width - unit * 0.7);
        let reached = start + (end - start) * seconds as f32 / total.max(1) as f32;
        for (to, colour) in [(end, colours::SELECTED), (reached + 0.001, colours::GOLD)] {
            if start < end {
                self.marks.push(Mark::Line {
                    points: vec![at(start), at(to)],
                    width: unit / 4.0,
                    colour,
                });
            }
        }
    }

    fn add_number(&mut self, number: u64, middle: Point, height: f32, colour: Colour) {
        let left = middle.x - digits_width(number) * height / 2.0;
        for (place, digit) in number.to_string().bytes().enumerate() {
            let x = left + (place as f32 + 0.5) * DIGIT_WIDTH * height;
            self.add(
                Look::tinted(Art::Digit(digit - b'0'), colour),
                Point::from_xy(x, middle.y),
                height,
            );
        }
    }

    fn add(&mut self, look: Look, middle: Point, size: f32) {
        self.marks.push(Mark::Sprite { look, middle, size });
    }
}

pub(super) fn centre(cell: Cell) -> Point {
    Point::from_xy(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
}

/// For digits of height 1.
fn digits_width(number: u64) -> f32 {
    (number.max(1).ilog10() + 1) as f32 * DIGIT_WIDTH
}

/// An arrow through some cells. It stops short at each end, so as not to hide the fish there.
fn lane(cells: &[Cell]) -> Vec<Point> {
    const SHORT: f32 = 0.24;
    const HEAD: f32 = 0.085;
    // So far ahead of a cell's centre and so far to the right of it, for a step between two cells.
    let beside = |cell: Cell, step: &[Cell], ahead: f32, right: f32| {
        let way = centre(step[1]) - centre(step[0]);
        centre(cell) + Point::from_xy(way.x * ahead - way.y * right, way.y * ahead + way.x * right)
    };
    let (Some(first), Some(last)) = (cells.first_chunk::<2>(), cells.last_chunk::<2>()) else {
        return Vec::new();
    };
    let mut points = vec![beside(first[0], first, SHORT, LANE)];
    for turn in cells.windows(3) {
        let [before, after] = [&turn[..2], &turn[1..]].map(|step| beside(turn[1], step, 0.0, LANE));
        if turn[0] == turn[2] {
            points.extend([before, after]);
        } else if before != after {
            points.push(before + after - centre(turn[1]));
        }
    }
    let tip = beside(last[1], last, -SHORT, LANE);
    let [left, right] = [-HEAD, HEAD].map(|side| beside(last[1], last, -SHORT - HEAD, LANE + side));
    points.extend([tip, left, tip, right]);
    points
}
