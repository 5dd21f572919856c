use std::collections::HashSet;
use std::io::{self, Read};

fn solution(n: usize, m: usize, data: &[&[u8]]) -> usize {
    let mut todo: Vec<_> = (0..n * m).map(|at| (at / m, at % m)).filter(|&(r, c)| data[r][c] == b'O').collect();
    let mut seen: HashSet<_> = todo.iter().copied().collect();
    while let Some((r, c)) = todo.pop() {
        for (i, j, way) in [(r + 1, c, b'U'), (r.wrapping_sub(1), c, b'D'), (r, c + 1, b'L'), (r, c.wrapping_sub(1), b'R')] {
            if i < n && j < m && [b'.', way].contains(&data[i][j]) && seen.insert((i, j)) {
                todo.push((i, j));
            }
        }
    }
    n * m - seen.len()
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let rows: Vec<&[u8]> = text.lines().skip(1).map(str::as_bytes).collect();
    Ok(println!("{}", solution(rows.len(), rows[0].len(), &rows)))
}
