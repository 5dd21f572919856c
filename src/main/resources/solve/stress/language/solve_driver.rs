//! Calls the judge's function of a solution for each puzzle. SOLVE_STACK_MB is the megabytes of stack.

use std::fmt::Debug;
use std::io::Write;

/// A row in a form that a function may take.
pub trait Row: 'static {
    fn of(text: &'static str) -> Self;
}

macro_rules! rows {
    ($($type:ty => $convert:expr),*) => {
        $(impl Row for $type {
            fn of(text: &'static str) -> Self {
                let convert: fn(&'static str) -> Self = $convert;
                convert(text)
            }
        })*
    };
}

rows!(
    &'static str => |text| text,
    &'static [u8] => str::as_bytes,
    String => String::from,
    Vec<u8> => Vec::from,
    Vec<char> => |text| text.chars().collect(),
    Vec<String> => |text| text.chars().map(String::from).collect(),
    Vec<&'static str> => |text| text.split_inclusive(|_| true).collect()
);

/// A grid in a form that a function may take.
pub trait Board {
    fn of(rows: &[&'static str]) -> Self;
}

impl<R: Row> Board for Vec<R> {
    fn of(rows: &[&'static str]) -> Self {
        rows.iter().map(|row| R::of(row)).collect()
    }
}

// A borrowed grid is leaked, which a process of a few megabytes of puzzles can afford.
macro_rules! borrowed {
    ($($type:ty),*) => {
        $(impl<R: Row> Board for $type {
            fn of(rows: &[&'static str]) -> Self {
                let owned: &'static mut Vec<R> = Box::leak(Box::new(Board::of(rows)));
                owned
            }
        })*
    };
}

borrowed!(&Vec<R>, &mut Vec<R>, &[R], &mut [R]);

/// Takes a maze's answer in any type of integer.
pub fn count<N: std::convert::TryInto<i64> + std::ops::Shl>(answer: N) -> i64 {
    answer.try_into().unwrap_or(i64::MAX)
}

fn call_for_each<A: Debug>(call: fn(&[i64], &[&'static str]) -> A) -> std::io::Result<()> {
    let text: &'static str = Box::leak(std::fs::read_to_string("../solve.puzzles")?.into_boxed_str());
    let mut answers = std::fs::OpenOptions::new().append(true).open("../solve.answers")?;
    answers.write_all(b"ready\n")?;
    let mut lines = text.lines();
    while let Some(header) = lines.next() {
        let numbers: Vec<i64> = header.split(' ').flat_map(str::parse).collect();
        let rows: Vec<&str> = lines.by_ref().take(numbers[0] as usize).collect();
        let start = std::time::Instant::now();
        let answer = call(&numbers[1..], &rows);
        answers.write_all(format!("{} {:?}\n", start.elapsed().as_micros(), answer).as_bytes())?;
    }
    Ok(())
}

/// Local arrays may be large whatever the size of the board, so the stack is never small.
pub fn run<A: Debug + 'static>(call: fn(&[i64], &[&'static str]) -> A) {
    let megabytes: usize = std::env::var("SOLVE_STACK_MB").map_or(0, |text| text.parse().unwrap_or(0));
    let thread = std::thread::Builder::new()
        .name("main".into())
        .stack_size((if megabytes == 0 { 8 } else { 256 + megabytes }) << 20)
        .spawn(move || call_for_each(call));
    if !matches!(thread.map(|thread| thread.join()), Ok(Ok(Ok(())))) {
        std::process::exit(101);
    }
}
