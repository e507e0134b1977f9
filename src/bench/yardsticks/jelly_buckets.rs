//! Textbook Jelly: Dijkstra with ten rotating buckets over a flat grid and a distance array.

use std::io::{self, Read};

fn main() -> io::Result<()> {
    let mut input: Vec<u8> = Vec::with_capacity(4 << 20);
    io::stdin().read_to_end(&mut input)?;
    let header = input.iter().position(|&byte| byte == b'\n').unwrap();
    let text = String::from_utf8_lossy(&input[..header]);
    let size: Vec<usize> = text.split_whitespace().map(|side| side.parse().unwrap()).collect();
    let mut grid: Vec<u8> = Vec::with_capacity(size.iter().product());
    for row in input[header + 1..].chunks(size[0] + 1) {
        grid.extend_from_slice(&row[..size[0]]);
    }
    let start = grid.iter().position(|&block| block == b'J').unwrap();
    println!("{}", search(&grid, start, [size[0], size[1], size[2]]));
    Ok(())
}

fn search(grid: &[u8], start: usize, [width, height, layers]: [usize; 3]) -> u32 {
    let area = width * height;
    let mut distance = vec![u32::MAX; grid.len()];
    distance[start] = 0;
    let mut buckets: [Vec<u32>; 10] = Default::default();
    buckets[0].push(start as u32);
    for cost in 0..u32::MAX {
        while let Some(block) = buckets[cost as usize % 10].pop() {
            let block = block as usize;
            if cost > distance[block] {
                continue;
            }
            let (x, y, z) = (block % width, block / width % height, block / area);
            if x == 0 || y == 0 || z == 0 || x == width - 1 || y == height - 1 || z == layers - 1 {
                return cost;
            }
            for next in
                [block - 1, block + 1, block - width, block + width, block - area, block + area]
            {
                let total = cost + u32::from(grid[next] - b'0');
                if total < distance[next] {
                    distance[next] = total;
                    buckets[total as usize % 10].push(next as u32);
                }
            }
        }
    }
    unreachable!()
}
