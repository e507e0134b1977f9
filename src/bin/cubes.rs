//! The Cubes (CodeEval challenge 175)
//!
//! Problem: a maze has N levels of N by N cells, each a wall `*`, floor, or floor with a hole `o`.
//! A step goes sideways, down through a hole, or up into one, and never into a wall. Count the
//! cells on the shortest way from the rim of the lowest level to the rim of the highest, or
//! print 0 if there is none.
//!
//! Where the statement is silent: every open cell on those two rims is an entrance or an exit.
//! A hole can be walked over. One over a wall, or on the lowest level, leads nowhere.
//!
//! Idea: breadth-first search over a flat array, from all entrances at once, one frontier at a
//! time. A few passes over the maze first give each cell a byte with a bit for each of its legal
//! moves, so the search never meets a wall, a hole or a coordinate. Reaching a cell takes its byte
//! away, so there is no distance array either: a second arrival simply finds no moves.
//!
//! Why it is right: every step costs the same, so the k-th frontier holds the cells whose shortest
//! way has k cells, and the first with an exit gives the answer. The only cells that a frontier
//! leaves out are dead ends, which are no exit and lead nowhere but back.
//!
//! Time: O(N^3) a maze. Memory: two bytes a cell, and two frontiers.
//! Tested against a plain reference solver on thousands of random mazes.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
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
    // Dropping `output` flushes it, so the answers before a bad line are printed.
    let mut output = BufWriter::new(io::stdout());
    let mut search = Search::default();
    loop {
        let maze = match read_maze(&mut lines) {
            Ok(Some(maze)) => maze,
            Ok(None) => return Ok(()),
            Err(fault) => return Err(lines.locate(&fault)),
        };
        writeln!(output, "{}", shortest_way(&maze, &mut search)).map_err(write_fault)?;
        if !has_next_maze_arrived(lines.source.buffer()) {
            output.flush().map_err(write_fault)?;
        }
    }
}

/// Answers may be held back, to be written together, only while the next maze is already here.
/// Otherwise the next read may wait for a person who is waiting for them.
fn has_next_maze_arrived(unread: &[u8]) -> bool {
    matches!(unread, [b'1'..=b'9', ..]) && unread.contains(&b'\n')
}

// ---- The search ----

const WALL: u8 = b'*';

struct Maze<'a> {
    side: usize,
    /// Level by level and row by row, with an extra level of walls below and another above.
    cells: &'a [u8],
}

/// Directions. The opposite of one is `direction ^ 1`.
const RIGHT: usize = 0;
const LEFT: usize = 1;
const FORWARD: usize = 2;
const BACK: usize = 3;
const UP: usize = 4;
const DOWN: usize = 5;
/// A cell's byte has bit `direction` for each legal move, and this bit if it is an exit.
const EXIT: u8 = 1 << 6;
const ALL_MOVES: u8 = EXIT - 1;

/// A cell that the search has reached, and the byte that was taken from it.
type Reached = (u32, u8);

/// What the search works in. One maze after another uses the same memory.
#[derive(Default)]
struct Search {
    /// Each cell's byte.
    grid: Vec<u8>,
    frontier: Vec<Reached>,
    next: Vec<Reached>,
}

/// How many cells lie on the shortest way, or 0 if there is none.
fn shortest_way(maze: &Maze, search: &mut Search) -> usize {
    let row = maze.side as isize;
    let level = row * row;
    // How far each direction moves in the array.
    let offsets = [1, -1, row, -row, level, -level];

    lay_out_rims(&mut search.grid, maze.side);
    keep_legal(&mut search.grid, maze, &offsets);
    reach_entrances(search, maze);
    breadth_first(search, &offsets)
}

/// The number of the first frontier that has an exit, or 0 if none has.
fn breadth_first(search: &mut Search, offsets: &[isize; 6]) -> usize {
    let grid = &mut search.grid[..];
    // A later frontier fills only the start of its vector. The rest is spare room.
    let mut frontier_size = search.frontier.len();
    let mut length = 1;

    while frontier_size > 0 {
        if search.next.len() < 6 * frontier_size {
            search.next.resize(6 * frontier_size, (0, 0));
        }
        let next = &mut search.next[..];
        let mut next_size = 0;
        for &(cell, mut moves) in &search.frontier[..frontier_size] {
            if moves & EXIT != 0 {
                return length;
            }
            while moves != 0 {
                let direction = moves.trailing_zeros() as usize;
                moves &= moves - 1; // Clears that lowest bit.
                let neighbour = (cell as isize + offsets[direction]) as usize;
                // Without the way back, a corridor has one move left, and a dead end none.
                let onward = mem::take(&mut grid[neighbour]) & !(1 << (direction ^ 1));
                // The processor can't predict an `if` here, so each neighbour is written down,
                // and only one with somewhere to go is counted.
                next[next_size] = (neighbour as u32, onward);
                next_size += usize::from(onward != 0);
            }
        }
        mem::swap(&mut search.frontier, &mut search.next);
        frontier_size = next_size;
        length += 1;
    }
    0
}

/// Makes the first frontier: the open cells on the lowest level's rim.
fn reach_entrances(search: &mut Search, maze: &Maze) {
    let lowest_level = &maze.cells[maze.side * maze.side..];
    search.frontier.clear();
    for_each_rim_cell(maze.side, |cell, _| {
        if is_open(lowest_level[cell]) {
            search.frontier.push((cell as u32, mem::take(&mut search.grid[cell])));
        }
    });
}

/// Gives each cell every move that doesn't cross a rim, and marks the exits.
fn lay_out_rims(grid: &mut Vec<u8>, side: usize) {
    let area = side * side;
    grid.clear();
    grid.resize(area, ALL_MOVES);
    for_each_rim_cell(side, |cell, outward| grid[cell] &= !(1 << outward));
    for _ in 1..side {
        grid.extend_from_within(..area);
    }
    for_each_rim_cell(side, |cell, _| grid[(side - 1) * area + cell] |= EXIT);
}

/// Removes the moves that the walls and floors forbid. It needs the levels of wall below and above:
/// they give every cell six neighbours to read, and they alone stop a move off the bottom or top.
fn keep_legal(grid: &mut [u8], maze: &Maze, offsets: &[isize; 6]) {
    let volume = grid.len();
    let shifted = |offset: isize| &maze.cells[(offsets[UP] + offset) as usize..][..volume];
    let here = shifted(0);
    let [right, left, forward, back, above, below] = offsets.map(shifted);
    for cell in 0..volume {
        grid[cell] &= EXIT
            | (u8::from(is_open(right[cell])) << RIGHT)
            | (u8::from(is_open(left[cell])) << LEFT)
            | (u8::from(is_open(forward[cell])) << FORWARD)
            | (u8::from(is_open(back[cell])) << BACK)
            | (u8::from(is_hole(above[cell])) << UP)
            | (u8::from(is_hole(here[cell]) & is_open(below[cell])) << DOWN);
    }
}

fn is_open(cell: u8) -> bool {
    cell != WALL
}

fn is_hole(cell: u8) -> bool {
    cell == b'o' || cell == b'O'
}

/// Calls `visit` with each cell on the lowest level's rim and the direction that leads off it.
/// Two directions lead off a corner, so a corner is visited twice.
fn for_each_rim_cell(side: usize, mut visit: impl FnMut(usize, usize)) {
    for along in 0..side {
        visit(along * side + side - 1, RIGHT);
        visit(along * side, LEFT);
        visit((side - 1) * side + along, FORWARD);
        visit(along, BACK);
    }
}

// ---- The reader: it forgives or explains untidy input. The search needs none of it. ----

const USAGE: &str = "usage: cubes [FILE]";
/// Room for 500^3 cells, with megabytes of blanks to spare.
const MAX_LINE: usize = 128_000_000;

fn read_maze(lines: &mut Lines) -> Result<Option<Maze<'_>>, String> {
    lines.next()?.map(parse_maze).transpose()
}

fn parse_maze(line: &mut Vec<u8>) -> Result<Maze<'_>, String> {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 0 || line.get(digits) != Some(&b';') {
        return Err(format!("expected a size and a semicolon, found {}", quote(line)));
    }
    let side = parse_side(&line[..digits])?;
    let area = side * side;
    let volume = area * side;
    let first = digits + 1;
    // A space is a cell even at the end of a line, so only blanks after the last cell are ignored.
    while line.len() > first + volume && is_blank(&line[line.len() - 1]) {
        line.pop();
    }
    check_cells(&line[first..], volume)?;

    // Move the cells up by one level, and wall them in where they lie.
    line.resize(first + volume + 2 * area, WALL);
    line.copy_within(first..first + volume, first + area);
    line[first..first + area].fill(WALL);
    Ok(Maze { side, cells: &line[first..] })
}

fn check_cells(cells: &[u8], volume: usize) -> Result<(), String> {
    let is_cell = |cell: u8| (cell == WALL) | (cell == b' ') | is_hole(cell);
    // Unlike `all`, `fold` can't stop early, so the compiler checks many bytes at once.
    if !cells.iter().fold(true, |valid, &cell| valid & is_cell(cell)) {
        let stray = cells.iter().take_while(|&&cell| is_cell(cell)).count();
        let shown = quote(&cells[stray..=stray]);
        return Err(format!("cell {} is {}, not *, o or a space", stray + 1, shown));
    }
    if cells.len() != volume {
        let mut fault = format!("expected {} cells, found {}", volume, cells.len());
        if cells.len() < volume {
            fault += "; a maze goes on one line, with every space kept";
        }
        return Err(fault);
    }
    Ok(())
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
