import java.util.*;

public class Main {
    static char[][] g;
    static int[] X = {-1, 1, 0, 0}, Y = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        g = new char[n][];
        int sx = 0, sy = 0, tx = 0, ty = 0;
        for (int i = 0; i < n; i++) {
            g[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'P') { sx = i; sy = j; }
                if (g[i][j] == 'H') { tx = i; ty = j; }
            }
        }
        String rule = sc.next();
        boolean[][][][] v = new boolean[n][m][n][m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {sx, sy, tx, ty, 0});
        int best = 256;
        while (!q.isEmpty() && best == 256) {
            int[] s = q.remove();
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                int a = s[0] + X[i], b = s[1] + Y[i], c = s[2] + X[k], d = s[3] + Y[k];
                if (c < 0 || d < 0 || c >= n || d >= m) continue;
                if (g[a][b] == '#' || g[a][b] == '!' || g[c][d] == '!') continue;
                boolean stays = g[c][d] == '#';
                int e = stays ? s[2] : c, f = stays ? s[3] : d;
                if (a == e && b == f || a == s[2] && b == s[3] && e == s[0] && f == s[1]) best = s[4] + 1;
                if (v[a][b][e][f]) continue;
                v[a][b][e][f] = true;

                q.add(new int[] {a, b, e, stays ? s[2] : d, s[4] + 1});
            }
        }
        System.out.println(best > 255 ? "Impossible" : best);
    }
}
