#include <cstdio>
#include <cstring>
#ifdef LOCAL
#include "debug.h"
#else
#define debug(...)
#endif
int n, m;
char g[105][105];

int solution(int r, int c, int d) {
    if (r < 0 || c < 0 || r >= n || c >= m || (d < 4 && g[r][c] != '.' && g[r][c] != "UDLR"[d])) return 0;
    g[r][c] = '#';
    debug(r, c);
    return 1 + solution(r + 1, c, 0) + solution(r - 1, c, 1) + solution(r, c + 1, 2) + solution(r, c - 1, 3);
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    scanf("%d%d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", g[r]);
    for (int r = 0; r < n; r++)
        if (char* at = strchr(g[r], 'O')) printf("%d\n", n * m - solution(r, at - g[r], 4));
}
