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

/// Which points a search has reached, and from where.
pub struct Trail {
    size: Point,
    /// Which of a point's `neighbours` came before it. For a start it is one past the last.
    before: Vec<Option<u8>>,
}

impl Trail {
    pub fn new(size: Point) -> Trail {
        Trail { size, before: vec![None; size.iter().product()] }
    }

    pub fn has_reached(&self, point: Point) -> bool {
        self.before[index(point, self.size)].is_some()
    }

    /// A start is reached from itself.
    pub fn reach(&mut self, point: Point, from: Point) {
        let which = neighbours(point, self.size).take_while(|&next| next != from).count();
        self.before[index(point, self.size)] = Some(which as u8);
    }

    pub fn route_to(&self, end: Point) -> Vec<Point> {
        let before = |&point: &Point| {
            neighbours(point, self.size).nth(self.before[index(point, self.size)]?.into())
        };
        let mut route: Vec<Point> = std::iter::successors(Some(end), before).collect();
        route.reverse();
        route
    }
}
