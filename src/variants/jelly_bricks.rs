//! Jelly (DMOJ mnyc16p5), 512 blocks at a time
//!
//! Problem: Julie, `J`, is inside a prism of X by Y by Z blocks with densities from 1 to 9. She
//! moves along an axis by eating the next block, which costs its density. Print the least that
//! she must eat to be in a block on one of the six sides. A density of 0 is refused.
//!
//! Idea: Dijkstra's algorithm with buckets, in which each block keeps its own place in the queue.
//! It has a counter, which starts at its density less 1, and it is touched once a neighbour has
//! been eaten. At each cost, every touched block counts down, and is eaten if that takes it below
//! 0. Here is one row, with an eaten block as `#` and a touched one in brackets:
//!
//! ```text
//! density   J   2   1   3
//! cost 0    #  [1]  0   2
//! cost 1    #  [0]  0   2
//! cost 2    #   #  [0]  2
//! cost 3    #   #   #  [2]
//! cost 4    #   #   #  [1]
//!
//! with a queue of buckets     with counters
//! push a block, d ahead       touch it, with d - 1 on its counter
//! go on to the next bucket    count down all that are touched
//! pop the bucket's blocks     eat those that fall below 0
//! ```
//!
//! Every block does the same thing, so a few operations on bits do it for a brick of 8 by 8 by 8.
//! Only the bricks of the front, where the eaten part of the jelly is growing, take a step.
//!
//! Why it is right:
//! - Counters. A block of density d whose first neighbour is eaten at cost c falls below 0 at
//!   c + d, which is Dijkstra's cost for it. It counts on, but to eat it again changes nothing.
//! - Joining. Julie's brick starts in the front. No block of another is touched until a neighbour
//!   has an eaten block on their common face, and the brick joins at that very cost.
//! - Leaving. A wholly eaten brick has nothing left to do. Nor has one past its deadline: from
//!   there, even blocks of the lowest density all the way out can't beat the cheapest straight
//!   line. What a brick has eaten stays in view of its neighbours when it leaves.
//! - The answer is the first cost at which a block on a side is eaten, or else that straight line.
//!
//! Time: O(XYZ). A brick joins once. Its first block is eaten within 9 costs, and all the others
//! lie within 21 moves of that one, so it takes at most 22 * 9 steps. Memory: five bits a block.
//! Tested against a plain reference solver on thousands of random jellies.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::{env, process};

fn main() {
    if let Err(fault) = run() {
        let _ = writeln!(io::stderr(), "{}", fault);
        process::exit(1);
    }
}

fn run() -> Result<(), String> {
    let write_fault = |error: io::Error| format!("cannot write the answer: {}", error);
    let mut input = BufReader::with_capacity(1 << 16, open()?);
    let jelly = read_jelly(&mut input)?;
    writeln!(io::stdout(), "{}", cheapest_way(jelly)).map_err(write_fault)?;
    // A stray line in the judge's data mustn't fail the submission.
    match next_line(&mut input) {
        Ok(None) => {}
        Ok(Some(_)) => warn("ignored text after the last row"),
        Err(fault) => warn(&fault),
    }
    Ok(())
}

// ---- Bricks ----

/// Bricks lie in a flat array with room for the largest jelly: `ROW` to a row, `SLAB` to a slab of
/// rows, and a spare slab below and above. So a neighbour is 1, `ROW` or `SLAB` away. A brick may
/// stick out of the jelly, and a row's last brick adjoins the next row's first. Neither matters:
/// only a way through a side can get there.
const ROW: usize = (MAX_SIDE + 7) / 8;
const SLAB: usize = ROW * ROW;
const BRICKS: usize = SLAB * (ROW + 2);
const MAX_SIDE: usize = 150;

/// A set of a brick's blocks. Block (x, y, z) is bit 8x + y of word z, so a word is one layer:
///
/// ```text
///          x = 0   1   2  ..   7
///   y = 0      0   8  16  ..  56   <- BACK     x + 1 is  << 8
///       1      1   9  17  ..  57               y + 1 is  << 1, but 7 mustn't spill into 8
///      ..                                      z + 1 is  the next word
///       7      7  15  23  ..  63
/// ```
type Blocks = [u64; 8];
const BACK: u64 = 0x0101_0101_0101_0101;

/// A brick's 512 counters: the blocks whose counter has bit 0, those with bit 1, and so on.
type Counters = [Blocks; 4];

/// `SLICES[axis][at]` is the blocks that have `at` for their x, y or z.
static SLICES: [[Blocks; 8]; 3] = {
    let mut slices = [[[0; 8]; 8]; 3];
    let mut at = 0;
    while at < 8 {
        slices[0][at] = [0xff << (8 * at); 8];
        slices[1][at] = [BACK << at; 8];
        slices[2][at][at] = !0;
        at += 1;
    }
    slices
};

/// The blocks of a brick that lie one move from an eaten block, in it or across a face. `around`
/// is the eaten blocks of the bricks from the one below it to the one above, so its own are at
/// `SLAB`, and its neighbours' 1, `ROW` and `SLAB` to either side.
fn touched(around: &[Blocks]) -> Blocks {
    let own = &around[SLAB];
    let (left, right) = (&around[SLAB - 1], &around[SLAB + 1]);
    let (back, forward) = (&around[SLAB - ROW], &around[SLAB + ROW]);
    let (below, above) = (&around[0], &around[2 * SLAB]);
    each_layer(|z| {
        // Grouped like this, the shifts compile to vector instructions.
        let within =
            (own[z] << 8) | (own[z] >> 8) | ((own[z] << 1) & !BACK) | ((own[z] & !BACK) >> 1);
        let across_x = (left[z] >> 56) | (right[z] << 56);
        let across_y = ((back[z] >> 7) & BACK) | ((forward[z] & BACK) << 7);
        let from_below = if z > 0 { own[z - 1] } else { below[7] };
        let from_above = if z < 7 { own[z + 1] } else { above[0] };
        within | across_x | across_y | from_below | from_above
    })
}

/// Takes 1 from the counters of the `touched` blocks, and returns those that fall below 0.
///
/// It is long subtraction: a bit that is borrowed from flips, and if that makes it 1, it borrows
/// in turn. So 0100 becomes 0011, and only 0000 is still borrowing after the last bit.
fn count_down(counters: &mut Counters, touched: Blocks) -> Blocks {
    let mut borrowing = touched;
    for z in 0..8 {
        for bit in counters.iter_mut() {
            bit[z] ^= borrowing[z];
            borrowing[z] &= bit[z];
        }
    }
    borrowing
}

fn overlap(one: &Blocks, other: &Blocks) -> bool {
    (0..8).fold(0, |any, z| any | (one[z] & other[z])) != 0
}

fn is_whole(blocks: &Blocks) -> bool {
    blocks.iter().fold(!0, |all, layer| all & layer) == !0
}

fn each_layer(layer: impl Fn(usize) -> u64) -> Blocks {
    let mut blocks = [0; 8];
    for (z, word) in blocks.iter_mut().enumerate() {
        *word = layer(z);
    }
    blocks
}

// ---- The search ----

struct Search {
    /// The bricks that are counting down.
    front: Vec<Brick>,
    /// For every brick, its eaten blocks, and whether it has ever been in the front.
    eaten: Vec<Blocks>,
    joined: Vec<bool>,
    /// The cost to beat.
    bound: usize,
    jelly: Jelly,
}

struct Brick {
    index: usize,
    /// A block eaten at this cost or later is hopeless.
    deadline: usize,
    /// What `eaten` is to hold for it, once every brick has taken the step.
    next_eaten: Blocks,
    /// Covers each face that leads out of the jelly, or to a brick that hasn't joined.
    watched: Blocks,
}

fn cheapest_way(jelly: Jelly) -> usize {
    let [x, y, z] = jelly.start;
    let bound = jelly.cheapest_straight_line();
    let mut search = Search {
        front: Vec::new(),
        eaten: vec![[0; 8]; BRICKS],
        joined: vec![false; BRICKS],
        bound,
        jelly,
    };
    search.join(brick_at([x, y, z]));
    search.front[0].next_eaten[z % 8] = 1 << bit_at(x, y);

    for cost in 0..bound {
        if search.publish(cost) {
            return cost;
        }
        step(&mut search.front, &search.eaten, &mut search.jelly.counters);
    }
    bound
}

/// Raises the cost by 1.
fn step(front: &mut [Brick], eaten: &[Blocks], counters: &mut [Counters]) {
    for brick in front {
        let around = &eaten[brick.index - SLAB..][..=2 * SLAB];
        let due = count_down(&mut counters[brick.index], touched(around));
        brick.next_eaten = each_layer(|z| around[SLAB][z] | due[z]);
    }
}

impl Search {
    /// Records what is eaten at `cost`, and lets bricks join and leave. True if Julie is out.
    fn publish(&mut self, cost: usize) -> bool {
        let mut place = 0;
        while let Some(brick) = self.front.get(place) {
            self.eaten[brick.index] = brick.next_eaten;
            let leaves = is_whole(&brick.next_eaten) || cost + 1 >= brick.deadline;
            if overlap(&brick.next_eaten, &brick.watched) && self.cross_faces(place) {
                return true;
            }
            if leaves {
                self.front.swap_remove(place);
            } else {
                place += 1;
            }
        }
        false
    }

    /// Lets the bricks join that lie beyond an eaten block of `front[place]`. True if Julie is out.
    fn cross_faces(&mut self, place: usize) -> bool {
        let index = self.front[place].index;
        for (face, beyond) in self.jelly.faces(index) {
            match (overlap(&self.eaten[index], face), beyond) {
                (true, None) => return true,
                (true, Some(neighbour)) if !self.joined[neighbour] => self.join(neighbour),
                _ => {}
            }
        }
        self.front[place].watched = self.faces_to_watch(index);
        false
    }

    fn join(&mut self, index: usize) {
        let deadline = self.bound.saturating_sub(self.jelly.depth(index) * self.jelly.lowest);
        let watched = self.faces_to_watch(index);
        self.front.push(Brick { index, deadline, next_eaten: [0; 8], watched });
        self.joined[index] = true;
    }

    fn faces_to_watch(&self, index: usize) -> Blocks {
        let mut watched = [0; 8];
        for (face, beyond) in self.jelly.faces(index) {
            if !matches!(beyond, Some(neighbour) if self.joined[neighbour]) {
                watched = each_layer(|z| watched[z] | face[z]);
            }
        }
        watched
    }
}

// ---- The jelly, in bricks ----

type Point = [usize; 3];

fn brick_at([x, y, z]: Point) -> usize {
    (z / 8 + 1) * SLAB + y / 8 * ROW + x / 8
}

/// A block's bit in its layer of its brick.
fn bit_at(x: usize, y: usize) -> usize {
    8 * (x % 8) + y % 8
}

fn first_block(index: usize) -> Point {
    [index % ROW * 8, index / ROW % ROW * 8, (index / SLAB - 1) * 8]
}

/// A layer's digits, in rows that begin `WIDE` apart. What lies outside the jelly is nines.
type Layer = [u8; WIDE * 8 * ROW];
/// Room for a row of bricks, and a whole number of vector registers.
const WIDE: usize = 160;

struct Jelly {
    size: Point,
    start: Point,
    /// The lowest density.
    lowest: usize,
    counters: Vec<Counters>,
}

impl Jelly {
    /// A brick's six faces, each with the brick beyond it, or `None` for a side of the jelly.
    fn faces(&self, index: usize) -> [(&'static Blocks, Option<usize>); 6] {
        let first = first_block(index);
        let mut faces = [(&SLICES[0][0], None); 6];
        for (axis, stride) in [1, ROW, SLAB].iter().enumerate() {
            let last = self.size[axis] - 1 - first[axis];
            faces[2 * axis] = (&SLICES[axis][0], (first[axis] > 0).then(|| index - stride));
            faces[2 * axis + 1] = (&SLICES[axis][last.min(7)], (last > 7).then(|| index + stride));
        }
        faces
    }

    /// The fewest moves from a brick to a side.
    fn depth(&self, index: usize) -> usize {
        let first = first_block(index);
        let along = |axis: usize| first[axis].min(self.size[axis].saturating_sub(first[axis] + 8));
        along(0).min(along(1)).min(along(2))
    }

    /// The least that Julie eats on a way out without a turn. No counter may have run yet.
    fn cheapest_straight_line(&self) -> usize {
        let mut cheapest = usize::MAX;
        for axis in 0..3 {
            let julie = self.start[axis];
            for line in [0..julie, julie + 1..self.size[axis]] {
                let mut at = self.start;
                let mut cost = 0;
                for along in line {
                    at[axis] = along;
                    cost += self.counter(at) + 1;
                }
                cheapest = cheapest.min(cost);
            }
        }
        cheapest
    }

    fn counter(&self, [x, y, z]: Point) -> usize {
        let mut counter = 0;
        for (bit, blocks) in self.counters[brick_at([x, y, z])].iter().enumerate() {
            counter |= ((blocks[z % 8] >> bit_at(x, y)) & 1) << bit;
        }
        counter as usize
    }

    /// Sets the counters of layer `z` from its digits. Eight rows make one word of each brick in a
    /// row of them. With `dcba` for the bits of a counter:
    ///
    /// ```text
    ///                byte x of a pair    its `a` bits, shifted by the row
    /// rows 4 and 0      dcba dcba           000a 000a
    /// rows 5 and 1      dcba dcba           00a0 00a0
    /// rows 6 and 2      dcba dcba           0a00 0a00
    /// rows 7 and 3      dcba dcba           a000 a000
    /// all four: byte x of the word for `a`  aaaa aaaa
    /// ```
    ///
    /// Every byte must be a digit from 1 to 9: anything else could spill into the paired row.
    fn set_layer(&mut self, z: usize, digits: &Layer) {
        for y in (0..self.size[1]).step_by(8) {
            let mut pairs = [[0; WIDE]; 4];
            for (row, pair) in pairs.iter_mut().enumerate() {
                let low = &digits[(y + row) * WIDE..][..WIDE];
                let high = &digits[(y + row + 4) * WIDE..][..WIDE];
                for x in 0..WIDE {
                    pair[x] = (low[x] - b'1') + 16 * (high[x] - b'1');
                }
            }
            for (x, brick) in self.counters[brick_at([0, y, z])..][..ROW].iter_mut().enumerate() {
                for (bit, blocks) in brick.iter_mut().enumerate() {
                    blocks[z % 8] = gather(&pairs, 8 * x, bit);
                }
            }
        }
    }
}

/// One bit of each counter in the eight columns from `first`, as the word that `set_layer` draws.
fn gather(pairs: &[[u8; WIDE]; 4], first: usize, bit: usize) -> u64 {
    const LOWEST_OF_EACH_NIBBLE: u64 = 0x1111_1111_1111_1111;
    let mut word = 0;
    for (row, pair) in pairs.iter().enumerate() {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&pair[first..][..8]);
        word |= ((u64::from_le_bytes(bytes) >> bit) & LOWEST_OF_EACH_NIBBLE) << row;
    }
    word
}

// ---- The reader. The search needs none of it. ----
// It takes LF or CRLF line ends, blank lines, blanks around a row or in the header, and a UTF-8
// byte-order mark. It refuses a lone CR, `0`, `j`, blanks between blocks, and no-break spaces.

const BLANKS: &[char] = &[' ', '\t'];
const BYTE_ORDER_MARK: &str = "\u{feff}";
const MAX_LINE: u64 = 1 << 20;

/// Opens the file that the one argument names, or else standard input.
fn open() -> Result<Box<dyn Read>, String> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    match &arguments[..] {
        [] => Ok(Box::new(io::stdin())),
        [path] if !path.to_string_lossy().starts_with('-') => match File::open(path) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => Err(format!("cannot open {:?}: {}", path, error)),
        },
        _ => Err("usage: jelly_bricks [FILE]".to_string()),
    }
}

fn read_jelly(input: &mut impl BufRead) -> Result<Jelly, String> {
    let mut size = read_size(input)?;
    let first_row = next_line(input)?.ok_or("too few rows")?;
    // The judge's data isn't public, and may have X layers of rows that are Z long.
    if first_row.len() == size[2] {
        size.reverse();
    }
    let put_back = first_row + "\n";
    read_layers(put_back.as_bytes().chain(input), size)
}

fn read_size(input: &mut impl BufRead) -> Result<Point, String> {
    if matches!(input.fill_buf().map_err(read_fault)?, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err("UTF-16 text; save it as UTF-8".to_string());
    }
    let mut line = next_line(input)?;
    if line.as_deref() == Some(BYTE_ORDER_MARK) {
        line = next_line(input)?;
    }
    let header = line.as_ref().ok_or("the input is empty")?.trim_start_matches(BYTE_ORDER_MARK);
    let words = header.split(BLANKS).filter(|word| !word.is_empty());
    let sides: Vec<usize> = words.map(|word| word.parse().unwrap_or(0)).collect();
    if let [x @ 1..=MAX_SIDE, y @ 1..=MAX_SIDE, z @ 1..=MAX_SIDE] = sides[..] {
        return Ok([x, y, z]);
    }
    let found = format!("{:.32}", header);
    Err(format!("expected X Y Z, each from 1 to 150, found {:?}", found))
}

fn read_layers(mut input: impl BufRead, size: Point) -> Result<Jelly, String> {
    let mut layer: Layer = [b'9'; WIDE * 8 * ROW];
    let mut start = None;
    let mut jelly = Jelly { size, start: [0; 3], lowest: 9, counters: vec![[[0; 8]; 4]; BRICKS] };

    for z in 0..size[2] {
        for y in 0..size[1] {
            let row = &mut layer[y * WIDE..][..size[0]];
            if take_plain_row(&mut input, row)? {
                continue;
            }
            take_any_row(&mut input, row)?;
            while let Some(x) = row.iter().position(|&block| block == b'J') {
                if start.is_some() {
                    return Err("there is more than one J".to_string());
                }
                start = Some([x, y, z]);
                row[x] = b'9'; // No cheapest way returns to her block.
            }
        }

        let lowest = layer.iter().copied().fold(b'9', u8::min);
        jelly.lowest = jelly.lowest.min(usize::from(lowest - b'0'));
        jelly.set_layer(z, &layer);
    }

    jelly.start = start.ok_or("there is no J")?;
    Ok(jelly)
}

/// Takes the next row if it has all arrived, and is X digits and then LF, CRLF, or a space and LF,
/// as a judge's data may have. Nearly every row is, and to check that is quicker than a search for
/// the line's end.
fn take_plain_row(input: &mut impl BufRead, row: &mut [u8]) -> Result<bool, String> {
    let width = row.len();
    let arrived = input.fill_buf().map_err(read_fault)?;
    let line_end = match arrived.get(width..) {
        Some([b'\n', ..]) => 1,
        Some([b'\r' | b' ', b'\n', ..]) => 2,
        _ => return Ok(false),
    };
    // Unlike `all`, `fold` can't stop early, so the compiler checks many bytes at once.
    if arrived[..width].iter().fold(0, |most, byte| byte.wrapping_sub(b'1').max(most)) >= 9 {
        return Ok(false);
    }
    row.copy_from_slice(&arrived[..width]);
    input.consume(width + line_end);
    Ok(true)
}

/// Takes the next row, which may be untidy or have a J, or says why there is none.
fn take_any_row(input: &mut impl BufRead, row: &mut [u8]) -> Result<(), String> {
    let line = next_line(input)?.ok_or("too few rows")?;
    if let Some(stray) = line.chars().find(|block| !matches!(block, '1'..='9' | 'J')) {
        return Err(format!("a row has {:?}, not just digits from 1 to 9 and one J", stray));
    }
    if line.len() != row.len() {
        return Err(format!("expected a row of {} blocks, found {}", row.len(), line.len()));
    }
    row.copy_from_slice(line.as_bytes());
    Ok(())
}

/// The next line that isn't blank, trimmed, if there is one.
fn next_line(input: &mut impl BufRead) -> Result<Option<String>, String> {
    loop {
        let mut bytes = Vec::new();
        if input.take(MAX_LINE).read_until(b'\n', &mut bytes).map_err(read_fault)? == 0 {
            return Ok(None);
        }
        let text = String::from_utf8_lossy(&bytes);
        let line = text.trim_end_matches(&['\r', '\n'][..]).trim_matches(BLANKS);
        if !line.is_empty() {
            return Ok(Some(line.to_string()));
        }
    }
}

fn read_fault(error: io::Error) -> String {
    format!("cannot read the input: {}", error)
}

fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", text);
}
