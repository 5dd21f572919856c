#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define run(i, a, b) for (int i = a; i < b; i++)
#define endl '\n'
template <class T> void read(T& x) { cin >> x; }
const int LIMIT = 1'000'000, DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

class Solution {
public:
    vector<vector<int>> ballGame(int num, vector<string>& plate);
};

vector<vector<int>> Solution::ballGame(int num, vector<string>& plate) {
    int n = plate.size(), m = plate[0].size();
    vector<vector<int>> found;
    run(i, 0, n) run(j, 0, m) {
        if ((i == 0) + (i == n - 1) + (j == 0) + (j == m - 1) != 1 || plate[i][j] != '.') continue;
        if (n == 1 || m == 1) continue;
        int r = i, c = j, d = i == 0 ? 2 : i == n - 1 ? 0 : j == 0 ? 1 : 3;
        run(step, 0, min(num, LIMIT)) {
            r += DR[d], c += DC[d];
            if (r < 0 || c < 0 || r >= n || c >= m) break;
            if (plate[r][c] == 'O') { found.push_back({i, j}); break; }
            d = (d + (plate[r][c] == 'E') + 3 * (plate[r][c] == 'W')) % 4;
        }
    }
    return found;
}

signed main() {
    int num;
    read(num);
    vector<string> plate{"..E.", ".EOW", "..W."};
    cout << Solution().ballGame(num, plate).size() << endl;
}
