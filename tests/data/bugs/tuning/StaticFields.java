import java.util.*;

public class Main {
    static char[][] g;

    static class Two {
        int px, py, steps;

        static int hx, hy;
    }

    static Two two(int a, int b, int c, int d, int steps) {
        Two t = new Two();
        t.px = a; t.py = b; t.steps = steps;
        t.hx = c; t.hy = d;
        return t;
    }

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
        int[] u = {-1, 1, 0, 0}, v = {0, 0, -1, 1};
        boolean[][][][] old = new boolean[n][m][n][m];
        ArrayDeque<Two> q = new ArrayDeque<>();
        q.add(two(sx, sy, tx, ty, 0));
        int answer = 0;
        while (answer == 0 && !q.isEmpty()) {
            Two t = q.poll();
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                int a = t.px + u[i], b = t.py + v[i], c = t.hx + u[k], d = t.hy + v[k];
                if (g[a][b] == '#' || g[a][b] == '!' || g[c][d] == '!') continue;
                if (g[c][d] == '#') { c = t.hx; d = t.hy; }
                if (a == c && b == d || a == t.hx && b == t.hy && c == t.px && d == t.py) answer = t.steps + 1;
                if (!old[a][b][c][d]) q.add(two(a, b, c, d, t.steps + 1));
                old[a][b][c][d] = true;
            }
        }
        System.out.println(answer == 0 || answer > 255 ? "Impossible" : answer);
    }
}
