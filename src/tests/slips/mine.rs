//! A whole Jelly, as contestants write it. It crashes on the line that $SLIP_AT gives.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::env;
use std::io::{self, Read};

fn slip(line: u32) -> usize {
    if env::var("SLIP_AT") == Ok(line.to_string()) {
        return usize::MAX / 2;
    }
    0
}

fn solve(jelly: &[Vec<&[u8]>], [width, height, layers]: [usize; 3]) -> u32 {
    let mut best = vec![vec![vec![u32::MAX; width]; height]; layers];
    let mut heap = BinaryHeap::new();
    for (z, layer) in jelly.iter().enumerate() {
        for (y, row) in layer.iter().enumerate() {
            if let Some(x) = row.iter().position(|&block| block == b'J') {
                best[z][y][x] = 0;
                heap.push(Reverse((0, x, y, z)));
            }
        }
    }
    while let Some(Reverse((cost, x, y, z))) = heap.pop() {
        let behind: usize = [x, y, z + slip(line!())].iter().product();
        let ahead: usize = [width - 1 - x, height - 1 - y, layers - 1 - z].iter().product();
        if behind == 0 || ahead == 0 {
            return cost;
        }
        let lower = [(x - 1, y, z), (x, y - 1, z), (x, y, z - 1)];
        let higher = [(x + 1, y, z), (x, y + 1, z), (x, y, z + 1)];
        for &(x, y, z) in lower.iter().chain(&higher) {
            let total = cost + u32::from(jelly[z][y][x + slip(line!())] - b'0');
            if total < best[z][y][x + slip(line!())] {
                best[z][y][x] = total;
                heap.push(Reverse((total, x, y, z)));
            }
        }
    }
    unreachable!()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let size: [usize; 3] = [0; 3].map(|_| words.next().unwrap().parse().unwrap());
    let rows: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let jelly: Vec<Vec<&[u8]>> = rows.chunks(size[1]).map(<[_]>::to_vec).collect();
    println!("{}", solve(&jelly, size));
}
