//! Jelly (DMOJ mnycp5)
//!
//! Problem: Julie, `J`, is inside a prism of X × Y × Z blocks with densities from 1 to 9. She
//! moves along an axis by eating the next block, which costs its density. Print the least that
//! she must eat to be in a block on one of the six sides.
//!
//! Idea: Dijkstra's algorithm with rotating buckets, on 512 blocks at a time. The jelly is cut
//! into bricks of 8 × 8 × 8, and a set of a brick's blocks is eight words of bits. Every block
//! has a four-bit tag: first its density and, once the search touches it, the number of its
//! bucket. A bucket lists bricks. Emptying it bites off their blocks that are tagged for it, and
//! a few shifts then find the blocks that the bites touch. The cheapest straight line out is the
//! cost to beat, and a brick too deep to beat it is left alone.
//!
//! Why it is right: a block costs the same from every direction, and blocks are eaten cheapest
//! first. So the first touch settles a block's cost, and it needs no distance and no second look.
//! That cost is at most 9 ahead of the search, so 16 buckets can take turns without mixing.
//!
//! Time: O(XYZ). Memory: under a byte a block.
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
    let jelly = read_jelly(&mut lines)?;
    writeln!(io::stdout(), "{}", cheapest_way(jelly)).map_err(write_fault)?;
    // A stray line in the judge's data mustn't fail the submission.
    if let Err(fault) = lines.next(|_| Err::<(), _>("ignored text after the last row".into())) {
        let _ = writeln!(io::stderr(), "warning: {}", fault);
    }
    Ok(())
}

// ---- The search ----

/// As many as a four-bit tag can name, and as a `u16` has bits.
const BUCKETS: usize = 16;

fn cheapest_way(jelly: Jelly) -> usize {
    let bound = jelly.cheapest_straight_line();
    let mut search = Search::new(jelly, bound);
    for cost in 0..bound {
        search.eat_bucket(cost);
        // This repeats only when blocks of density 0 refill the bucket.
        while search.woken.count > 0 {
            if search.is_out() {
                return cost;
            }
            search.queue_touched(cost);
            search.eat_bucket(cost);
        }
    }
    bound
}

struct Search {
    /// The jelly's bricks, and a last one that stands for everything outside.
    bricks: Vec<Brick>,
    buckets: [Vec<u32>; BUCKETS],
    woken: Woken,
}

impl Search {
    fn new(mut jelly: Jelly, bound: usize) -> Search {
        for index in 0..jelly.bricks.len() {
            let (neighbours, depth) = jelly.surroundings(index);
            jelly.bricks[index].neighbours = neighbours;
            // Any way out of this brick eats `depth` more blocks, none below the lowest density.
            // It is no use unless it comes in under the bound, which a straight line achieves.
            let rest = depth * usize::from(jelly.lowest);
            jelly.bricks[index].deadline = bound.saturating_sub(rest) as u16;
        }
        let (first, [x, y, z]) = (jelly.brick_at(jelly.start), jelly.start.map(|at| at % 8));
        let mut bricks = jelly.bricks;
        bricks.push(Brick::default());
        let (list, marked) = (vec![0; bricks.len() + 1], vec![false; bricks.len()]);
        let mut woken = Woken { list, count: 0, marked };
        // Julie's own block is the first bite, and is free.
        bricks[first].bite[z] = 1 << (8 * x + y);
        woken.add_around(first as u32, &bricks[first]);
        Search { bricks, buckets: Default::default(), woken }
    }

    /// Whether a bite lies against the outside.
    fn is_out(&self) -> bool {
        self.woken.marked[self.bricks.len() - 1]
    }

    /// Eats the blocks whose cost has come.
    fn eat_bucket(&mut self, cost: usize) {
        let now = bits(cost);
        for index in self.buckets[cost % BUCKETS].drain(..) {
            let brick = &mut self.bricks[index as usize];
            brick.listed &= !(1 << (cost % BUCKETS));
            brick.bite = brick.tagged(&brick.queued, &now);
            self.woken.add_around(index, brick);
        }
    }

    /// Queues the blocks that the latest bites are the first to touch.
    fn queue_touched(&mut self, cost: usize) {
        let (bricks, now) = (&mut self.bricks[..], bits(cost));
        for &index in &self.woken.list[..mem::take(&mut self.woken.count)] {
            let brick = &bricks[index as usize];
            if cost >= usize::from(brick.deadline) {
                continue;
            }
            let fresh = brick.newly_touched(bricks);
            let brick = &mut bricks[index as usize];
            if flatten(&fresh) != 0 {
                if brick.densities == 0 {
                    brick.unpack();
                }
                brick.queue(&fresh, &now);
                brick.join(&mut self.buckets, index, cost);
            }
            self.woken.marked[index as usize] = brick.is_wholly_queued();
        }
    }
}

/// The bricks with a new bite in them or against a face, each listed once. A brick that is past
/// its deadline or wholly queued stays marked, and so is never listed again.
struct Woken {
    list: Vec<u32>,
    count: usize,
    marked: Vec<bool>,
}

impl Woken {
    /// Wakes a brick that has been bitten, and its neighbour beyond each face that the bite is on.
    fn add_around(&mut self, index: u32, brick: &Brick) {
        let (list, marked, mut count) = (&mut self.list[..], &mut self.marked[..], self.count);
        // Bites are too irregular to branch on: write every brick down, and count the new ones.
        let mut add_if = |index: u32, bitten: bool| {
            list[count] = index;
            count += usize::from(bitten & !marked[index as usize]);
            marked[index as usize] |= bitten;
        };
        let (bite, flat) = (&brick.bite, flatten(&brick.bite));
        let faces = [flat & 0xff, flat >> 56, flat & BACK, flat & (BACK << 7), bite[0], bite[7]];
        add_if(index, flat != 0);
        for (&neighbour, face) in brick.neighbours.iter().zip(faces) {
            add_if(neighbour, face != 0);
        }
        self.count = count;
    }
}

// ---- A brick: 512 blocks at a time ----

/// A set of one brick's blocks: (x, y, z) is bit 8x + y of word z.
type Blocks = [u64; 8];
/// The four low bits of a number, each repeated to fill a word.
type Bits = [u64; 4];

/// The blocks of a layer that have y = 0: bit 0 of each byte, so `BACK * n` repeats the byte n.
const BACK: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Default)]
struct Brick {
    /// The blocks whose tag has bit 0, those whose tag has bit 1, and so on. Until `unpack`, these
    /// words hold the densities as `Jelly` packs them.
    tags: [Blocks; 4],
    /// The blocks that have been touched, eaten or not. Their tags are bucket numbers.
    queued: Blocks,
    /// The blocks last eaten. Eating a block again, or looking at an old bite, touches nothing new.
    bite: Blocks,
    /// Left and right along x, back and front along y, below and above along z.
    neighbours: [u32; 6],
    /// A block touched at this cost or later is hopeless.
    deadline: u16,
    /// A bit for each density in the brick, or 0 until the search gets here.
    densities: u16,
    /// A bit for each bucket that lists the brick.
    listed: u16,
}

impl Brick {
    /// Those of `blocks` whose tag is `number`.
    fn tagged(&self, blocks: &Blocks, number: &Bits) -> Blocks {
        let differ = |z: usize| (0..4).fold(0, |any, bit| any | (self.tags[bit][z] ^ number[bit]));
        each_layer(|z| blocks[z] & !differ(z))
    }

    fn is_wholly_queued(&self) -> bool {
        flatten(&each_layer(|z| !self.queued[z])) == 0
    }

    /// The blocks not yet queued that lie one step from a bite, here or in a neighbour.
    fn newly_touched(&self, bricks: &[Brick]) -> Blocks {
        let beyond = |face: usize| &bricks[self.neighbours[face] as usize].bite;
        let (left, right, back, front) = (beyond(0), beyond(1), beyond(2), beyond(3));
        let (below, above, own) = (beyond(4), beyond(5), &self.bite);
        each_layer(|z| {
            let along_x = (own[z] << 8) | (own[z] >> 8) | (left[z] >> 56) | (right[z] << 56);
            let from_back = ((own[z] << 1) & !BACK) | ((back[z] >> 7) & BACK);
            let from_front = ((own[z] & !BACK) >> 1) | ((front[z] & BACK) << 7);
            let from_below = if z > 0 { own[z - 1] } else { below[7] };
            let from_above = if z < 7 { own[z + 1] } else { above[0] };
            (along_x | from_back | from_front | from_below | from_above) & !self.queued[z]
        })
    }

    /// Turns the densities of `blocks` into bucket numbers, by long addition of `cost` modulo 16.
    #[inline(never)] // On its own, this compiles to vector instructions.
    fn queue(&mut self, blocks: &Blocks, cost: &Bits) {
        for (z, &layer) in blocks.iter().enumerate() {
            self.queued[z] |= layer;
            let mut carry = 0;
            for bit in [0, 1, 2, 3] {
                let (old, term) = (self.tags[bit][z], cost[bit] & layer);
                self.tags[bit][z] = old ^ term ^ carry;
                carry = (old & term) | (carry & (old ^ term));
            }
        }
    }

    /// Lists the brick in every bucket that a block touched at `cost` may have been tagged for.
    fn join(&mut self, buckets: &mut [Vec<u32>; BUCKETS], index: u32, cost: usize) {
        let mut unlisted = self.densities.rotate_left(cost as u32) & !self.listed;
        self.listed |= unlisted;
        while unlisted != 0 {
            buckets[unlisted.trailing_zeros() as usize].push(index);
            unlisted &= unlisted - 1;
        }
    }

    /// Sorts the densities, packed as `Jelly` leaves them, into tags, and notes which there are.
    fn unpack(&mut self) {
        let packed = self.tags;
        let rows = |y: usize, z: usize, bit: usize| ((packed[y][z] >> bit) & (BACK * 0x11)) << y;
        self.tags = [0, 1, 2, 3].map(|bit| each_layer(|z| (0..4).map(|y| rows(y, z, bit)).sum()));
        for density in 0..10 {
            let occurs = flatten(&self.tagged(&[!0; 8], &bits(density))) != 0;
            self.densities |= u16::from(occurs) << density;
        }
    }
}

fn each_layer(layer: impl Fn(usize) -> u64) -> Blocks {
    let mut blocks = [0; 8];
    for (z, word) in blocks.iter_mut().enumerate() {
        *word = layer(z);
    }
    blocks
}

/// All the layers on top of each other: 0 only for the empty set.
fn flatten(blocks: &Blocks) -> u64 {
    blocks.iter().fold(0, |union, layer| union | layer)
}

fn bits(number: usize) -> Bits {
    [0, 1, 2, 3].map(|bit| ((number as u64 >> bit) & 1).wrapping_neg())
}

// ---- The jelly ----

type Point = [usize; 3];

/// Air, of density 0, fills up the last bricks. Crossing it is free, so Julie is out of the bricks
/// at the same cost as she is out of the jelly.
struct Jelly {
    size: Point,
    start: Point,
    /// The lowest density, air aside.
    lowest: u8,
    /// Packed for now, since most bricks may never be needed: a block's density is the four bits
    /// from 8x + (y & 4) up in word `[y % 4][z]` of its brick.
    bricks: Vec<Brick>,
}

impl Jelly {
    fn size_in_bricks(&self) -> Point {
        self.size.map(|side| (side + 7) / 8)
    }

    fn brick_at(&self, [x, y, z]: Point) -> usize {
        let [wide, deep, _] = self.size_in_bricks();
        (z / 8 * deep + y / 8) * wide + x / 8
    }

    /// Takes a row of digits. The rows must come in order.
    fn add_row(&mut self, digits: &[u8], y: usize, z: usize) {
        let (first, wide) = (self.brick_at([0, y, z]), self.size_in_bricks()[0]);
        if first == self.bricks.len() {
            self.bricks.resize(first + wide, Brick::default());
        }
        let add = |brick: &mut Brick, chunk: &[u8]| {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            brick.tags[y % 4][z % 8] |= (u64::from_le_bytes(word) & (BACK * 0x0f)) << (y & 4);
        };
        // With the short chunk out of the way, each of the others is copied in one instruction.
        let (bricks, chunks) = (&mut self.bricks[first..], digits.chunks_exact(8));
        add(&mut bricks[wide - 1], chunks.remainder());
        for (brick, chunk) in bricks.iter_mut().zip(chunks) {
            add(brick, chunk);
        }
    }

    fn density(&self, [x, y, z]: Point) -> usize {
        let word = self.bricks[self.brick_at([x, y, z])].tags[y % 4][z % 8];
        (word >> (8 * (x % 8) + (y & 4))) as usize & 0x0f
    }

    /// The least that Julie eats on a way out without a turn.
    fn cheapest_straight_line(&self) -> usize {
        let mut cheapest = usize::MAX;
        for axis in 0..3 {
            let mut at = self.start;
            for line in [0..at[axis], at[axis] + 1..self.size[axis]] {
                let densities = line.map(|position| {
                    at[axis] = position;
                    self.density(at)
                });
                cheapest = cheapest.min(densities.sum());
            }
        }
        cheapest
    }

    /// A brick's neighbours, and how many blocks lie between it and the nearest side.
    fn surroundings(&self, index: usize) -> ([u32; 6], usize) {
        let outside = self.bricks.len() as u32;
        let (mut neighbours, mut depth, mut stride) = ([outside; 6], usize::MAX, 1);
        for (axis, count) in self.size_in_bricks().iter().enumerate() {
            let before = index / stride % count * 8;
            let after = self.size[axis].saturating_sub(before + 8);
            if before > 0 {
                neighbours[2 * axis] = (index - stride) as u32;
            }
            if after > 0 {
                neighbours[2 * axis + 1] = (index + stride) as u32;
            }
            depth = depth.min(before).min(after);
            stride *= count;
        }
        (neighbours, depth)
    }
}

// ---- The reader ----

const USAGE: &str = "usage: jelly [FILE]";
const MAX_SIDE: usize = 500;
/// Room for 500 blocks, with a megabyte of blanks to spare.
const MAX_LINE: usize = 1 << 20;

fn read_jelly(lines: &mut Lines) -> Result<Jelly, String> {
    let size = lines.next(|line| parse_size(line))?.ok_or("the input is empty")?;
    let [width, height, layers] = size;
    let mut jelly = Jelly { size, start: [0; 3], lowest: 9, bricks: Vec::new() };
    let mut start = None;
    for (y, z) in (0..layers).flat_map(|z| (0..height).map(move |y| (y, z))) {
        if let Some(length) = plain_row(lines.source.buffer(), width, jelly.lowest) {
            jelly.add_row(&lines.source.buffer()[..width], y, z);
            lines.source.consume(length);
            lines.number += 1;
            continue;
        }
        let place_julie = |x: usize| start.replace([x, y, z]).is_none();
        let row = lines.next(|line| parse_row(line, width, place_julie))?.ok_or_else(|| {
            format!("too few rows: expected {}, found {}", height * layers, z * height + y)
        })?;
        jelly.lowest = row.iter().fold(jelly.lowest, |lowest, digit| lowest.min(digit - b'0'));
        jelly.add_row(row, y, z);
    }
    jelly.start = start.ok_or("there is no J")?;
    Ok(jelly)
}

/// The length of the first line of `text`, if it is just `width` digits and none is below `lowest`.
/// Nearly every row is like that, and can be used where it lies.
fn plain_row(text: &[u8], width: usize, lowest: u8) -> Option<usize> {
    let length = match text.get(width..)? {
        [b'\n', ..] => width + 1,
        [b'\r', b'\n', ..] => width + 2,
        _ => return None,
    };
    // Unlike `all`, `fold` can't stop early, so the compiler checks many bytes at once.
    let below_nine = text[..width].iter().fold(0, |most, &byte| b'9'.wrapping_sub(byte).max(most));
    if below_nine > 9 - lowest {
        return None;
    }
    Some(length)
}

fn parse_size(line: &[u8]) -> Result<Point, String> {
    let words: Vec<&[u8]> = line.split(is_blank).filter(|word| !word.is_empty()).take(4).collect();
    match words[..] {
        [x, y, z] if words.concat().iter().all(u8::is_ascii_digit) => {
            Ok([parse_side(x)?, parse_side(y)?, parse_side(z)?])
        }
        _ => Err(format!("expected the three sizes X Y Z, found {}", quote(line))),
    }
}

/// Leaves nothing but digits in the row. `place_julie` is told of each J, and may refuse it.
fn parse_row(
    row: &mut Vec<u8>,
    width: usize,
    mut place_julie: impl FnMut(usize) -> bool,
) -> Result<&[u8], String> {
    row.retain(|byte| !is_blank(byte));
    for (x, block) in row.iter_mut().enumerate() {
        match *block {
            b'0'..=b'9' => {}
            // No cheapest way comes back here, so any density will do. A 9 can't lower `lowest`.
            b'J' | b'j' if place_julie(x) => *block = b'9',
            b'J' | b'j' => return Err("a second J".to_string()),
            odd => return Err(format!("block {} is {}, not a digit or J", x + 1, quote(&[odd]))),
        }
    }
    match row.len() {
        found if found == width => Ok(row),
        found => Err(format!("expected {} blocks (X is the row length), found {}", width, found)),
    }
}

/// The input, a line at a time.
struct Lines {
    source: BufReader<Box<dyn Read>>,
    name: String,
    line: Vec<u8>,
    number: usize,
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
        Ok(Lines { source, name, line: Vec::new(), number: 0 })
    }

    /// Hands `parse` the next line that isn't blank, and adds the line's number to any fault.
    fn next<'a, T, Parse>(&'a mut self, parse: Parse) -> Result<Option<T>, String>
    where
        Parse: FnOnce(&'a mut Vec<u8>) -> Result<T, String>,
    {
        loop {
            self.line.clear();
            self.number += 1;
            let number = self.number;
            let locate = |fault: String| format!("line {}: {}", number, fault);
            match (&mut self.source).take(MAX_LINE as u64).read_until(b'\n', &mut self.line) {
                Err(error) => return Err(format!("cannot read {}: {}", self.name, error)),
                Ok(0) => return Ok(None),
                Ok(_) => trim(&mut self.line, number).map_err(locate)?,
            }
            if !self.line.is_empty() {
                return parse(&mut self.line).map(Some).map_err(locate);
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
