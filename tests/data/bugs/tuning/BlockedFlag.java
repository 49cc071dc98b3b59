import java.util.*;

public class Main {
    static int n, m;
    static char[][] g;

    static int run(int[] start, String w) {
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        boolean[][][][] seen = new boolean[n][m][n][m];
        List<int[]> layer = new ArrayList<>();
        layer.add(start);
        for (int t = 1; t <= 255; t++) {
            List<int[]> next = new ArrayList<>();
            for (int[] s : layer) {
                boolean stuck = false;
                for (int i = 0; i < 4; i++) {
                    int k = "NSWE".indexOf(w.charAt(i));
                    int a = s[0] + dr[i], b = s[1] + dc[i];
                    char mine = g[a][b], hers = g[s[2] + dr[k]][s[3] + dc[k]];
                    if (mine == '#' || mine == '!' || hers == '!') continue;
                    if (hers == '#') stuck = true;
                    int c = s[2], d = s[3];
                    if (!stuck) {
                        c += dr[k];
                        d += dc[k];
                    }
                    if (a == c && b == d || a == s[2] && b == s[3] && c == s[0] && d == s[1]) return t;
                    if (!seen[a][b][c][d]) {
                        seen[a][b][c][d] = true;
                        next.add(new int[] {a, b, c, d});
                    }
                }
            }
            layer = next;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
        int[] start = new int[4];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                int who = "PH".indexOf(g[i][j]);
                if (who >= 0) { start[2 * who] = i; start[2 * who + 1] = j; }
            }
        int r = run(start, sc.next());
        System.out.println(r < 0 ? "Impossible" : String.valueOf(r));
    }
}
