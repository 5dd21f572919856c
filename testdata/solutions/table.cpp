// Right. A huge member that must start as zeroes, and a header that is missing.
#include <string>
#include <vector>
#include "../tools/debug.h"
using namespace std;

int place;

namespace contest {
struct Game {
    char seen[5000][5000][4];

    vector<vector<int>> ballGame(int num, const vector<string>& plate) {
        int rows = plate.size(), cols = plate[0].size(), down[] = {-1, 0, 1, 0};
        vector<vector<int>> points;
        for (int way = 0; way < 4; way++) {
            for (place = 1; place + 1 < (way % 2 ? rows : cols); place++) {
                int row = way % 2 ? place : way ? 0 : rows - 1, col = way % 2 ? (way == 1 ? 0 : cols - 1) : place;
                vector<int> start = {row, col};
                for (int heading = way, left = plate[row][col] == '.' ? num : 0; left--;) {
                    row += down[heading], col += down[(heading + 1) % 4];
                    if (row < 0 || col < 0 || row >= rows || col >= cols || seen[row][col][heading]++) break;
                    if (plate[row][col] == 'O') points.push_back(start), left = 0;
                    heading = (heading + (plate[row][col] == 'E') + 3 * (plate[row][col] == 'W')) % 4;
                }
            }
        }
        return points;
    }
};
}

signed main() { debug(contest::Game().ballGame(1, {"...", ".O."})); }
