#define _GLIBCXX_DEBUG
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)

int solution(int N, int M, vector<vector<char>>& data) {
    set<pair<int, int>> free;
    for (size_t before = -1; before != free.size();) {
        before = free.size();
        rep(r, N) rep(c, M) rep(d, 4) {
            bool may = data[r][c] == '.' || data[r][c] == "UDLR"[d];
            pair<int, int> to{r + (d == 1) - (d == 0), c + (d == 3) - (d == 2)};
            if (data[r][c] == 'O' || (may && free.count(to))) free.insert({r, c});
        }
    }
    return N * M - free.size();
}
