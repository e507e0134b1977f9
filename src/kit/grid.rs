//! A maze or a jelly, and ways through it.

use std::iter::successors;

/// An x, y and z counted from 0, or the three side lengths.
pub type Point = [usize; 3];

#[derive(Clone)]
pub struct Grid {
    pub size: Point,
    /// The characters of the cells or blocks, in the order of the input.
    pub cells: Vec<u8>,
}

impl Grid {
    pub fn from_fn(size: Point, cell: impl FnMut(Point) -> u8) -> Grid {
        Grid { size, cells: points(size).map(cell).collect() }
    }

    /// With Julie at `start`, for which no density is drawn.
    pub fn jelly(size: Point, start: Point, mut density: impl FnMut(Point) -> u8) -> Grid {
        Grid::from_fn(size, |at| if at == start { b'J' } else { density(at) })
    }

    pub fn at(&self, point: Point) -> u8 {
        self.cells[index(point, self.size)]
    }

    pub fn set(&mut self, point: Point, cell: u8) {
        self.cells[index(point, self.size)] = cell;
    }

    /// Whether a point is in the outer wall of its level.
    pub fn is_on_rim(&self, [x, y, _]: Point) -> bool {
        x == 0 || y == 0 || x == self.size[0] - 1 || y == self.size[1] - 1
    }

    pub fn is_on_a_side(&self, point: Point) -> bool {
        self.is_on_rim(point) || point[2] == 0 || point[2] == self.size[2] - 1
    }
}

pub fn index([x, y, z]: Point, size: Point) -> usize {
    (z * size[1] + y) * size[0] + x
}

/// How far two points are from each other along each axis.
pub fn apart(one: Point, other: Point) -> Point {
    [0, 1, 2].map(|axis| one[axis].max(other[axis]) - one[axis].min(other[axis]))
}

/// How far a point is from the nearer end of each axis.
pub fn depths(point: Point, size: Point) -> Point {
    [0, 1, 2].map(|axis| point[axis].min(size[axis] - 1 - point[axis]))
}

/// Every point of a grid, in the order of the input.
pub fn points([width, height, layers]: Point) -> impl Iterator<Item = Point> {
    (0..layers).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

/// The points one step from `point` along an axis, within a grid of the given size.
pub fn neighbours(point: Point, size: Point) -> impl Iterator<Item = Point> {
    (0..6).filter_map(move |direction| {
        let axis = direction / 2;
        let mut next = point;
        next[axis] = if direction % 2 == 0 { point[axis].checked_sub(1)? } else { point[axis] + 1 };
        (next[axis] < size[axis]).then(|| next)
    })
}

/// A reference solver's answer, with a route that gives it. A maze with no way has an empty one.
pub struct Way {
    pub answer: usize,
    pub route: Vec<Point>,
}

/// Which points a search has reached, and from where.
pub struct Trail {
    size: Point,
    arrivals: Vec<Arrival>,
}

#[derive(Clone, Copy, PartialEq)]
enum Arrival {
    NotYet,
    Start,
    /// From the nth of the point's `neighbours`. A whole point would take too much memory.
    From(u8),
}

impl Trail {
    pub fn new(size: Point) -> Trail {
        Trail { size, arrivals: vec![Arrival::NotYet; size.iter().product()] }
    }

    pub fn has_reached(&self, point: Point) -> bool {
        self.arrivals[index(point, self.size)] != Arrival::NotYet
    }

    /// A start is reached from itself.
    pub fn reach(&mut self, point: Point, from: Point) {
        let arrival = match neighbours(point, self.size).position(|next| next == from) {
            Some(nth) => Arrival::From(nth as u8),
            None => Arrival::Start,
        };
        self.arrivals[index(point, self.size)] = arrival;
    }

    pub fn route_to(&self, end: Point) -> Vec<Point> {
        let mut route: Vec<Point> = successors(Some(end), |&point| self.before(point)).collect();
        route.reverse();
        route
    }

    fn before(&self, point: Point) -> Option<Point> {
        match self.arrivals[index(point, self.size)] {
            Arrival::From(nth) => neighbours(point, self.size).nth(nth.into()),
            Arrival::Start | Arrival::NotYet => None,
        }
    }
}
