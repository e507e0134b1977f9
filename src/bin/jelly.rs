//! Jelly (DMOJ mnyc16p5)
//!
//! Problem: Julie, `J`, is inside a prism of X by Y by Z blocks with densities from 1 to 9. She
//! moves along an axis by eating the next block, which costs its density. Print the least that
//! she must eat to be in a block on one of the six sides, which is 0 if she starts in one.
//!
//! Idea: Dijkstra's algorithm over a flat array, with a bucket of blocks for each cost in place of
//! a heap. It starts with the cheapest straight line out, and looks only for ways that beat it.
//!
//! Why it is right:
//! - A block costs the same from every direction, and blocks are eaten cheapest first. So the first
//!   neighbour to touch a block settles its cost: mark it, queue it once, and keep no distances.
//! - A queued block is at most 9 ahead of the search, so ten buckets can take turns. One of
//!   density 0, which we allow, joins the current bucket, and that is emptied until it stays empty.
//! - Touching a block on a side completes a way, but a cheaper one may follow. So it only lowers
//!   `best`, which is the answer once the search has reached that cost.
//! - A block's depth is its number of steps from the nearest side. A way out through it has still
//!   to eat depth + 1 blocks, none below the lowest density. If even that can't beat `best`, the
//!   block is hopeless. No way that beats `best` has such a block, so skipping it loses nothing.
//!   Depths are rounded down, into shells, which only means that fewer blocks are skipped.
//!
//! Time: O(XYZ). Memory: a byte a block, and the buckets.
//! Tested against a plain reference solver on thousands of random jellies.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{ascii, env, mem, process};

fn main() {
    if let Err(fault) = run() {
        let _ = writeln!(io::stderr(), "{}", fault);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let write_fault = |error: io::Error| format!("cannot write the answer: {}", error);
    let mut lines = Lines::open()?;
    let jelly = read_jelly(&mut lines).map_err(|fault| lines.locate(&fault))?;
    writeln!(io::stdout(), "{}", cheapest_way(jelly)).map_err(write_fault)?;
    // A stray line in the judge's data mustn't fail the submission.
    match lines.next() {
        Ok(None) => {}
        Ok(Some(_)) => warn(&lines.locate("ignored text after the last row")),
        Err(fault) => warn(&lines.locate(&fault)),
    }
    Ok(())
}

// ---- The search ----

struct Jelly {
    size: [usize; 3],
    /// Layer by layer and row by row. Julie's own block is a 9: no cheapest way returns to it.
    densities: Vec<u8>,
    start: usize,
}

/// The search keeps a block in one byte, as `PER_SHELL * shell + density`. Shell 0 is the sides,
/// and each further one is `THICKNESS` blocks deeper, but for the last, which is all the rest:
///
/// ```text
/// depth   0   1..=5   6..=10   ...   61..=65   66..
/// shell   0     1       2      ...     13       14
/// ```
const PER_SHELL: u8 = 16;
const SHELLS: usize = 15;
const THICKNESS: usize = 5;
/// Above every shell, so that one comparison rejects both the touched blocks and the hopeless.
const TOUCHED: u8 = 255;
/// How many blocks are eaten at a time. They have 252 neighbours, so a `u8` can count those.
const BATCH: usize = 42;

fn cheapest_way(jelly: Jelly) -> usize {
    let strides = [1, jelly.size[0], jelly.size[0] * jelly.size[1]];
    let lowest = usize::from(jelly.densities.iter().copied().fold(9, u8::min));
    let mut best = cheapest_straight_line(&jelly, strides);
    let mut grid = add_shells(jelly.densities, jelly.size);
    // `buckets[ahead]` holds the blocks that are eaten at `cost + ahead`.
    let mut buckets: [Vec<u32>; 10] = Default::default();
    let mut cost = 0;
    let mut eaten = Vec::new();
    let mut scratch = [0; 256];
    grid[jelly.start] = TOUCHED;
    buckets[0].push(jelly.start as u32);

    while cost < best {
        let hopeful = |shell: &usize| cost + (least_depth(*shell) + 1) * lowest < best;
        // From this byte up, a block lies in a shell that is too deep to beat `best` from here.
        let first_hopeless = PER_SHELL * (0..SHELLS).take_while(hopeful).count() as u8;
        mem::swap(&mut eaten, &mut buckets[0]);
        for batch in eaten.chunks(BATCH) {
            for &next in hopeful_neighbours(first_hopeless, batch, &grid, strides, &mut scratch) {
                match mem::replace(&mut grid[next as usize], TOUCHED) {
                    TOUCHED => {} // Just now, by another block of the batch.
                    // On a side, the shell is 0 and the byte is the density alone.
                    density if density < PER_SHELL => best = best.min(cost + usize::from(density)),
                    byte => buckets[usize::from(byte % PER_SHELL)].push(next),
                }
            }
        }
        eaten.clear();
        if buckets[0].is_empty() {
            buckets.rotate_left(1);
            cost += 1;
        }
    }
    best
}

/// The batch's neighbours whose byte is below `first_hopeless`. All six exist, since no batch has a
/// block on a side: only the start can be queued there, and then `best` is 0 and nothing is eaten.
///
/// The processor can't predict an `if` here, so each neighbour is written to `scratch` and only
/// the good are counted, in a `u8`, which needs no bounds check.
fn hopeful_neighbours<'a>(
    first_hopeless: u8,
    batch: &[u32],
    grid: &[u8],
    [_, row, layer]: [usize; 3],
    scratch: &'a mut [u32; 256],
) -> &'a [u32] {
    let mut count: u8 = 0;
    for at in batch.iter().map(|&at| at as usize) {
        for next in [at - 1, at + 1, at - row, at + row, at - layer, at + layer] {
            scratch[usize::from(count)] = next as u32;
            count += u8::from(grid[next] < first_hopeless);
        }
    }
    &scratch[..usize::from(count)]
}

/// The least that Julie eats on a way out without a turn.
fn cheapest_straight_line(jelly: &Jelly, strides: [usize; 3]) -> usize {
    let mut cheapest = usize::MAX;
    for (&side, stride) in jelly.size.iter().zip(strides) {
        let julie = jelly.start / stride % side;
        let first = jelly.start - julie * stride;
        for line in [0..julie, julie + 1..side] {
            let densities = line.map(|along| usize::from(jelly.densities[first + along * stride]));
            cheapest = cheapest.min(densities.sum());
        }
    }
    cheapest
}

/// The depth at which a shell begins.
fn least_depth(shell: usize) -> usize {
    (THICKNESS * shell).saturating_sub(THICKNESS - 1)
}

/// Adds its shell to each density: the outermost of those that its x, y and z lie in.
fn add_shells(mut grid: Vec<u8>, size: [usize; 3]) -> Vec<u8> {
    let [by_x, by_y, by_z] = size.map(shells_along);
    for (index, row) in grid.chunks_mut(size[0]).enumerate() {
        let by_row = by_y[index % size[1]].min(by_z[index / size[1]]);
        for (block, &by_column) in row.iter_mut().zip(&by_x) {
            *block += by_row.min(by_column);
        }
    }
    grid
}

/// `PER_SHELL * shell` for each place along an axis, by its depth from the nearer end.
fn shells_along(side: usize) -> Vec<u8> {
    let mut shells = Vec::new();
    for at in 0..side {
        let depth = at.min(side - 1 - at);
        let shell = (1..SHELLS).filter(|&shell| least_depth(shell) <= depth).count();
        shells.push(PER_SHELL * shell as u8);
    }
    shells
}

// ---- The reader: it forgives or explains untidy input. The search needs none of it. ----

const USAGE: &str = "usage: jelly [FILE]";
/// Room for 500 blocks, with a megabyte of blanks to spare.
const MAX_LINE: usize = 1 << 20;

fn read_jelly(lines: &mut Lines) -> Result<Jelly, String> {
    let header = parse_size(lines.next()?.ok_or("the input is empty")?)?;
    let mut size = header;
    let mut densities = Vec::new();
    let mut start = None;
    while densities.len() < header.iter().product() {
        let row = lines.next()?.ok_or_else(|| too_few_rows(size, densities.len()))?;
        parse_row(row, densities.len(), &mut start)?;
        // The judge's data isn't public, and may have X layers of rows that are Z long.
        if densities.is_empty() && row.len() == header[2] {
            size.reverse();
        }
        if row.len() != size[0] {
            return Err(wrong_length(size, header, row.len()));
        }
        densities.extend(row.iter().map(|digit| digit - b'0'));
    }

    lines.current = None; // A missing J is no fault of the last row.
    let start = start.ok_or("there is no J")?;
    if size != header {
        warn("the rows are Z long, not X, so X is taken for the number of layers");
    }
    Ok(Jelly { size, densities, start })
}

fn too_few_rows([x, y, z]: [usize; 3], blocks: usize) -> String {
    format!("too few rows: expected {}, found {}", y * z, blocks / x)
}

fn wrong_length(size: [usize; 3], header: [usize; 3], found: usize) -> String {
    if size == header {
        format!("expected {} blocks (X is the row length), found {}", size[0], found)
    } else {
        format!("expected {} blocks, as in the first row, found {}", size[0], found)
    }
}

fn parse_size(line: &[u8]) -> Result<[usize; 3], String> {
    let words: Vec<&[u8]> = line.split(is_blank).filter(|word| !word.is_empty()).take(4).collect();
    match words[..] {
        [x, y, z] if words.concat().iter().all(u8::is_ascii_digit) => {
            Ok([parse_side(x)?, parse_side(y)?, parse_side(z)?])
        }
        _ => Err(format!("expected the three sizes X Y Z, found {}", quote(line))),
    }
}

/// Leaves nothing but digits in the row, whose blocks are numbered from `first`, and notes a J.
fn parse_row(row: &mut Vec<u8>, first: usize, start: &mut Option<usize>) -> Result<(), String> {
    // Unlike `all`, `fold` can't stop early, so the compiler checks many bytes at once.
    if row.iter().fold(0, |most, byte| byte.wrapping_sub(b'0').max(most)) <= 9 {
        return Ok(());
    }
    row.retain(|byte| !is_blank(byte));
    for (x, block) in row.iter_mut().enumerate() {
        match *block {
            b'0'..=b'9' => {}
            b'J' | b'j' if start.is_some() => return Err("a second J".to_string()),
            b'J' | b'j' => {
                *start = Some(first + x);
                *block = b'9';
            }
            odd => return Err(format!("block {} is {}, not a digit or J", x + 1, quote(&[odd]))),
        }
    }
    Ok(())
}

fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", text);
}

// ---- Lines: the same in both solutions, from here to the end ----

const MAX_SIDE: usize = 500;

struct Lines {
    source: BufReader<Box<dyn Read>>,
    name: String,
    line: Vec<u8>,
    count: usize,
    /// The number of the line that a fault would belong to, if any.
    current: Option<usize>,
}

impl Lines {
    /// Opens the file that the one argument names, or else standard input.
    fn open() -> Result<Lines, String> {
        let arguments: Vec<OsString> = env::args_os().skip(1).collect();
        let (source, name): (Box<dyn Read>, String) = match &arguments[..] {
            [] => (Box::new(io::stdin()), "standard input".to_string()),
            [path] if !path.to_string_lossy().starts_with('-') => match File::open(path) {
                Ok(file) => (Box::new(file), format!("{:?}", path)),
                Err(error) => return Err(format!("cannot open {:?}: {}", path, error)),
            },
            _ => return Err(USAGE.to_string()),
        };
        let source = BufReader::with_capacity(1 << 16, source);
        Ok(Lines { source, name, line: Vec::new(), count: 0, current: None })
    }

    /// The next line that isn't blank, if there is one.
    fn next(&mut self) -> Result<Option<&mut Vec<u8>>, String> {
        loop {
            self.current = None;
            self.fetch().map_err(|error| format!("cannot read {}: {}", self.name, error))?;
            if self.line.is_empty() {
                return Ok(None);
            }
            self.count += 1;
            self.current = Some(self.count);
            trim(&mut self.line, self.count)?;
            if !self.line.is_empty() {
                return Ok(Some(&mut self.line));
            }
        }
    }

    fn locate(&self, fault: &str) -> String {
        match self.current {
            Some(number) => format!("line {}: {}", number, fault),
            None => fault.to_string(),
        }
    }

    /// Reads up to `MAX_LINE` bytes of a line, in which a no-break space becomes a plain one.
    /// That frees a byte each time, so a line that filled its room is read on into what was freed.
    fn fetch(&mut self) -> io::Result<()> {
        self.line.clear();
        loop {
            let room = MAX_LINE - self.line.len();
            let count = (&mut self.source).take(room as u64).read_until(b'\n', &mut self.line)?;
            if !self.line.is_ascii() {
                // Of each no-break space, this makes the first byte a space and drops the second.
                self.line.dedup_by(|second, first| {
                    let no_break = [*first, *second] == *b"\xc2\xa0";
                    if no_break {
                        *first = b' ';
                    }
                    no_break
                });
            }
            if count < room || room == 0 || self.line.ends_with(b"\n") {
                return Ok(());
            }
        }
    }
}

/// Drops the byte-order mark, leading blanks and the line end. Trailing blanks are the parser's.
fn trim(line: &mut Vec<u8>, number: usize) -> Result<(), String> {
    if number == 1 && matches!(line[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err("UTF-16 text; save it as UTF-8".to_string());
    }
    if line.len() == MAX_LINE {
        return Err(format!("too long to be valid: {}", quote(line)));
    }
    let mark = if number == 1 && line.starts_with(b"\xef\xbb\xbf") { 3 } else { 0 };
    let blanks = line[mark..].iter().take_while(|byte| is_blank(byte)).count();
    line.drain(..mark + blanks);
    while let Some(b'\n' | b'\r') = line.last() {
        line.pop();
    }
    Ok(())
}

fn is_blank(byte: &u8) -> bool {
    *byte == b' ' || *byte == b'\t'
}

/// Expects nothing but digits.
fn parse_side(digits: &[u8]) -> Result<usize, String> {
    match String::from_utf8_lossy(digits).parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ => Err(format!("a size must be from 1 to {}, not {}", MAX_SIDE, quote(digits))),
    }
}

/// The start of `text`, escaped so that every byte can be seen.
fn quote(text: &[u8]) -> String {
    let shown = text.iter().take(32).flat_map(|&byte| ascii::escape_default(byte));
    let more = if text.len() > 32 { "..." } else { "" };
    format!("\"{}\"{}", shown.map(char::from).collect::<String>(), more)
}
