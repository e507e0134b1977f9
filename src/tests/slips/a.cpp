// A whole Jelly, as contestants write it. It crashes on the line that $SLIP_AT gives.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int SLIP_AT = atoi(getenv("SLIP_AT"));
const int MOVES[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

long slip(int line) {
    return line == SLIP_AT ? 1L << 40 : 0;
}

struct Step {
    int cost, x, y, z;
    bool operator<(const Step &other) const { return cost > other.cost; }
};

int X, Y, Z;
vector<vector<string>> jelly;

int solve() {
    vector<vector<vector<int>>> best(Z, vector<vector<int>>(Y));
    priority_queue<Step> heap;
    for (int z = 0; z < Z; z++) {
        for (int y = 0; y < Y; y++) {
            best[z][y].resize(X + slip(__LINE__), 1000);
            for (int x = 0; x < X; x++) {
                if (jelly[z][y][x] == 'J') {
                    best[z][y][x + slip(__LINE__)] = 0;
                    heap.push({0, x, y, z});
                }
            }
        }
    }
    while (true) {
        auto [cost, x, y, z] = heap.top();
        heap.pop();
        if (cost > best[z][y][x + slip(__LINE__)]) continue;
        if (x == 0 || y == 0 || z == 0 || x == X - 1 || y == Y - 1 || z == Z - 1) return cost;
        for (auto [dx, dy, dz] : MOVES) {
            Step next = {cost, x + dx, y + dy, z + dz};
            next.cost += jelly[next.z][next.y][next.x] - '0';
            if (next.cost < best[next.z][next.y][next.x + slip(__LINE__)]) {
                best[next.z][next.y][next.x] = next.cost;
                heap.push(next);
            }
        }
    }
}

int main() {
    cin >> X >> Y >> Z;
    jelly.assign(Z, vector<string>(Y));
    for (auto &layer : jelly) {
        for (auto &row : layer) cin >> row;
    }
    cout << solve() << endl;
}
