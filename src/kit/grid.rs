//! A maze or a jelly, and ways through it.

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

/// Every point of a grid, in the order of the input.
pub fn points([width, height, layers]: Point) -> impl Iterator<Item = Point> {
    (0..layers).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

/// The points one step from `point` along an axis, within a grid of the given size.
pub fn neighbours(point: Point, size: Point) -> impl Iterator<Item = Point> {
    (0..6).filter_map(move |direction| {
        let (axis, mut next) = (direction / 2, point);
        next[axis] = if direction % 2 == 0 { point[axis].checked_sub(1)? } else { point[axis] + 1 };
        (next[axis] < size[axis]).then(|| next)
    })
}

/// A reference solver's answer, with a route that gives it. A maze with no way has an empty one.
pub struct Way {
    pub answer: usize,
    pub route: Vec<Point>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reached {
    Never,
    AtTheStart,
    /// Which of the point's `neighbours` came before it.
    From(u8),
}

/// Which points a search has reached, and from where.
pub struct Trail {
    size: Point,
    reached: Vec<Reached>,
}

impl Trail {
    pub fn new(size: Point) -> Trail {
        Trail { size, reached: vec![Reached::Never; size.iter().product()] }
    }

    pub fn has_reached(&self, point: Point) -> bool {
        self.reached[index(point, self.size)] != Reached::Never
    }

    /// A start is reached from itself.
    pub fn reach(&mut self, point: Point, from: Point) {
        let which = neighbours(point, self.size).position(|neighbour| neighbour == from);
        self.reached[index(point, self.size)] =
            which.map_or(Reached::AtTheStart, |which| Reached::From(which as u8));
    }

    pub fn route_to(&self, end: Point) -> Vec<Point> {
        let before = |&point: &Point| match self.reached[index(point, self.size)] {
            Reached::From(which) => neighbours(point, self.size).nth(which.into()),
            _ => None,
        };
        let mut route: Vec<Point> = std::iter::successors(Some(end), before).collect();
        route.reverse();
        route
    }
}
