// Right. Recursive, on a borrowed grid, with a crate's import, tests and a main that panics.
use crate::tools::show;
use std::collections::VecDeque;

fn free(data: &mut Vec<Vec<char>>, row: usize, col: usize, way: char) -> usize {
    match data.get(row).and_then(|cells| cells.get(col)) {
        Some(&cell) if cell == '.' || cell == way => data[row][col] = '*',
        _ => return 0,
    }
    let sides: VecDeque<_> = [(1, 0, 'U'), (!0, 0, 'D'), (0, 1, 'L'), (0, !0, 'R')].into();
    1 + sides.into_iter().map(|(down, right, way)| free(data, row + down, col + right, way)).sum::<usize>()
}

fn solution(n: usize, m: usize, data: &[Vec<char>]) -> usize {
    let exit = data.concat().iter().position(|&cell| cell == 'O').unwrap();
    n * m - free(&mut data.to_vec(), exit / m, exit % m, 'O')
}

fn main() {
    show(solution(1, 1, &[vec!['.']]));
}

#[cfg(test)]
mod tests {
    use some_crate::check;
}
