//! The floor: start, pass standard input through a 64 KB buffer, print a number. It solves nothing.

use std::io::{self, Read};

const BUFFER: usize = 1 << 16;

fn main() -> io::Result<()> {
    let (mut buffer, mut total) = ([0u8; BUFFER], 0);
    while let count @ 1..=BUFFER = io::stdin().read(&mut buffer)? {
        total += count;
    }
    println!("{}", total);
    Ok(())
}
