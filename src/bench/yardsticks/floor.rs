//! The floor: start, read all of standard input, print a number. It solves nothing.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut input: Vec<u8> = Vec::with_capacity(4 << 20);
    io::stdin().read_to_end(&mut input)?;
    println!("{}", input.len());
    Ok(())
}
