int solution(int N, int M, char data[][105]) { return 0; }
