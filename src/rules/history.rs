//! A sea together with the moves that led to it.

use super::{Bfs, Blocked, Direction, Leg, Meal, Move, Sea};

#[derive(Debug, Default)]
pub(crate) struct History {
    sea: Sea,
    moves: Vec<Move>,
    fish_left: usize,
}

#[cfg_attr(not(feature = "window"), allow(dead_code))]
impl History {
    pub fn new(sea: Sea) -> Self {
        Self { fish_left: sea.board().fish_count(), sea, moves: Vec::new() }
    }

    pub fn sea(&self) -> &Sea {
        &self.sea
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn fish_left(&self) -> usize {
        self.fish_left
    }

    pub fn swim(&mut self, leg: Leg) -> Result<Move, Blocked> {
        let made = self.sea.swim(leg)?;
        self.fish_left -= usize::from(made.eaten.is_some());
        self.moves.push(made);
        Ok(made)
    }

    pub fn undo(&mut self) -> Option<Move> {
        let latest = self.moves.pop()?;
        self.sea.undo(latest);

        self.fish_left += usize::from(latest.eaten.is_some());
        Some(latest)
    }

    pub fn meals(&self) -> impl Iterator<Item = Meal> {
        let (mut time, mut distance) = (0, 0);
        self.moves.iter().filter_map(move |made| {
            time += u64::from(made.leg.distance);
            distance += made.leg.distance;
            let size = made.eaten?;
            Some(Meal { cell: made.leg.to, size, distance: std::mem::take(&mut distance), time })
        })
    }

    /// The meal that the latest move was, if it was one.
    pub fn meal_just_eaten(&self) -> Option<Meal> {
        let (latest, earlier) = self.moves.split_last()?;
        let size = latest.eaten?;
        let on_the_way = earlier.iter().rev().take_while(|made| made.eaten.is_none());
        let distance = latest.leg.distance + on_the_way.map(|made| made.leg.distance).sum::<u32>();
        Some(Meal { cell: latest.leg.to, size, distance, time: self.sea.seconds() })
    }

    /// The moves so far as a player would type them. Legs swum in one go are spelled out.
    pub fn directions(&self) -> Vec<Direction> {
        let mut bfs = Bfs::default();
        let mut sea = self.sea.clone();
        let mut directions = Vec::new();
        for &made in self.moves.iter().rev() {
            sea.undo(made);
            let mut cells = if made.leg.distance == 1 {
                vec![made.leg.to]
            } else {
                bfs.find_path(&sea, made.leg.to)
            };
            cells.insert(0, made.before.cell);
            directions
                .extend(cells.windows(2).rev().map(|pair| Direction::between(pair[0], pair[1])));
        }
        directions.reverse();
        directions
    }
}
