//! The searches to beat, written as the best public solutions are.

const WALL: u8 = u8::MAX;

/// A flat grid with a border of walls, so that no step needs an edge test.
#[derive(Clone)]
pub struct Grid {
    cells: Vec<u8>,
    width: usize,
    shark: usize,
}

impl Grid {
    /// Reads the spaced rows of a level file, and trusts them.
    pub fn read(ron: &str) -> Self {
        let rows =
            ron.lines().filter_map(|line| line.trim().strip_prefix('"')?.strip_suffix("\","));
        let width = rows.clone().next().unwrap().len().div_ceil(2) + 2;
        let mut cells = vec![WALL; width];
        for row in rows {
            cells.push(WALL);
            cells.extend(row.as_bytes().chunks(2).map(|cell| match cell[0] {
                b'.' => 0,
                b'#' => WALL,
                symbol => symbol - b'0',
            }));
            cells.push(WALL);
        }
        cells.resize(cells.len() + width, WALL);
        let shark = cells.iter().position(|&cell| cell == b'S' - b'0').unwrap();
        cells[shark] = 0;
        Self { cells, width, shark }
    }

    /// A padded grid, generation stamps, and a stop at the first ring with food.
    pub fn tuned_queue(&self) -> u64 {
        self.hunt::<true>()
    }

    /// The usual solution: clear, then flood the whole board, for every meal.
    pub fn flood_per_meal(&self) -> u64 {
        self.hunt::<false>()
    }

    fn hunt<const TUNED: bool>(&self) -> u64 {
        let Self { mut cells, width, mut shark } = self.clone();
        let mut stamps = vec![0_u32; cells.len()];
        let stamps = &mut stamps[..cells.len()];
        let mut queue = vec![0_u32; cells.len()];
        let (mut size, mut eaten, mut seconds) = (2_u32, 0, 0);
        for stamp in 1.. {
            if !TUNED {
                stamps.fill(0);
            }
            let limit = size.min(7) as u8;
            (queue[0], stamps[shark]) = (shark as u32, stamp);
            let (mut head, mut tail, mut distance, mut target) = (0, 1, 0, usize::MAX);
            let mut meal = None;
            while head < tail && !(TUNED && meal.is_some()) {
                distance += 1;
                let ring_end = tail;
                while head < ring_end {
                    let cell = queue[head] as usize;
                    head += 1;
                    for next in [cell - width, cell - 1, cell + 1, cell + width] {
                        let fish = cells[next];
                        if stamps[next] != stamp && fish <= limit {
                            stamps[next] = stamp;
                            queue[tail] = next as u32;
                            tail += 1;
                            if fish != 0 && fish < limit {
                                target = target.min(next);
                            }
                        }
                    }
                }
                if meal.is_none() && target != usize::MAX {
                    meal = Some((target, distance));
                }
            }
            let Some((fish, distance)) = meal else { break };
            (cells[fish], shark, seconds, eaten) = (0, fish, seconds + distance, eaten + 1);
            if eaten == size {
                (size, eaten) = (size + 1, 0);
            }
        }
        seconds
    }
}
