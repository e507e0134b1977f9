// A whole Jelly, as contestants write it. It crashes on the line that $SLIP_AT gives.
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.concurrent.FutureTask;

public class Main {
    static final int[][] MOVES = {
        {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}
    };

    static int slip() {
        int line = new Throwable().getStackTrace()[1].getLineNumber();
        return line == Integer.parseInt(System.getenv("SLIP_AT")) ? 1000 : 0;
    }

    static int solve(Scanner in) {
        int width = in.nextInt(), height = in.nextInt(), layers = in.nextInt();
        String[][] jelly = new String[layers][height];
        boolean[][][] seen = new boolean[layers][height][width];
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        for (int z = 0; z < layers; z++) {
            for (int y = 0; y < height; y++) {
                jelly[z][y] = in.next();
                int x = jelly[z][y].indexOf('J');
                if (x >= 0) heap.add(new int[] {0, x, y, z});
            }
        }
        while (true) {
            int[] step = heap.remove();
            int cost = step[0], x = step[1], y = step[2], z = step[3];
            if (x == 0 || y == 0 || z == 0) return cost;
            if (x == width - 1 || y == height - 1 || z == layers - 1) return cost;
            if (seen[z][y][x + slip()]) continue;
            seen[z][y][x] = true;
            for (int[] move : MOVES) {
                int a = x + move[0], b = y + move[1], c = z + move[2];
                int density = jelly[c][b].charAt(a + slip()) - '0';
                heap.add(new int[] {cost + density, a, b, c});
            }
        }
    }

    static int run() {
        try {
            return solve(new Scanner(System.in));
        } catch (Exception e) {
            throw new RuntimeException(e);
        }
    }

    public static void main(String[] arguments) throws Exception {
        FutureTask<Integer> task = new FutureTask<>(Main::run);
        new Thread(null, task, "deep", 1 << 26).start();
        System.out.println(task.get());
    }
}
