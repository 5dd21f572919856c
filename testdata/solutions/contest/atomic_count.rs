#![allow(non_snake_case)]
use std::sync::atomic::*;

static FREE: AtomicI32 = AtomicI32::new(0);

fn free(r: usize, c: usize, ways: &str, g: &mut [Vec<char>]) {
    if g.get(r).and_then(|row| row.get(c)).map_or(false, |&cell| ways.contains(cell)) {
        g[r][c] = '#';
        FREE.fetch_add(1, Ordering::Relaxed);
        for (dr, dc, ways) in [(1, 0, ".U"), (!0, 0, ".D"), (0, 1, ".L"), (0, !0, ".R")] {
            free(r + dr, c + dc, ways, g);
        }
    }
}

pub fn solution(
    N: usize, // rows
    M: usize,
    mut data: Vec<Vec<char>>,
) -> i32 {
    (0..N * M).for_each(|at| free(at / M, at % M, "O", &mut data));
    (N * M) as i32 - FREE.swap(0, Ordering::Relaxed)
}

#[test]
fn example() {
    assert_eq!(solution(1, 1, vec![vec!['O']]), 0);
}
