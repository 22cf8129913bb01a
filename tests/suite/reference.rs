//! A naive solver written from the problem statement. It shares nothing with `src/`, not even the
//! BFS: it relaxes distances until they settle.

/// Row, column, fish size, distance and time.
pub type Meal = (usize, usize, u32, u32, u64);

/// `rows` are packed, with `.`, `1` to `6`, `#` and one `S`.
pub fn meals(rows: &[String], mut size: u32) -> Vec<Meal> {
    const FAR: u32 = 1_000_000;
    let mut grid: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let cells: Vec<_> =
        (0..grid.len()).flat_map(|r| (0..rows[0].len()).map(move |c| (r, c))).collect();
    let mut shark = *cells.iter().find(|&&(r, c)| grid[r][c] == 'S').unwrap();
    let (mut meals, mut eaten, mut time) = (Vec::new(), 0, 0);
    loop {
        let mut distance = vec![vec![FAR; grid[0].len()]; grid.len()];
        distance[shark.0][shark.1] = 0;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &(r, c) in &cells {
                if grid[r][c] == '#' || grid[r][c].to_digit(10).is_some_and(|fish| fish > size) {
                    continue;
                }
                for (nr, nc) in
                    [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]
                {
                    let through =
                        distance.get(nr).and_then(|row| row.get(nc)).map_or(FAR, |near| near + 1);
                    if through < distance[r][c] {
                        (distance[r][c], changed) = (through, true);
                    }
                }
            }
        }
        let fish = cells
            .iter()
            .filter_map(|&(r, c)| Some((distance[r][c], r, c, grid[r][c].to_digit(10)?)));
        let Some((far, r, c, fish)) =
            fish.filter(|&(far, _, _, fish)| far < FAR && fish < size).min()
        else {
            return meals;
        };
        (grid[r][c], shark, time, eaten) = ('.', (r, c), time + u64::from(far), eaten + 1);
        meals.push((r, c, fish, far, time));
        if eaten == size {
            (size, eaten) = (size + 1, 0);
        }
    }
}
