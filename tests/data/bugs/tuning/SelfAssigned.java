import java.util.*;

public class Main {
    static char[][] g;

    static class Step {
        int px, py, hx, hy, count;

        Step(int px, int py, int hx, int hy, int count) {
            this.px = px; this.py = py;
            this.hx = hx; this.hy = hy;

            count = count;
        }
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
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        boolean[][][][] seen = new boolean[n][m][n][m];
        Queue<Step> q = new LinkedList<>();
        q.add(new Step(sx, sy, tx, ty, 0));
        while (!q.isEmpty() && q.peek().count < 255) {
            Step s = q.poll();
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                int a = s.px + dx[i], b = s.py + dy[i], c = s.hx + dx[k], d = s.hy + dy[k];
                if (g[a][b] == '#' || g[a][b] == '!' || g[c][d] == '!') continue;
                if (g[c][d] == '#') { c = s.hx; d = s.hy; }
                if (a == c && b == d || a == s.hx && b == s.hy && c == s.px && d == s.py) {
                    System.out.println(s.count + 1);
                    return;
                }
                if (seen[a][b][c][d]) continue;
                seen[a][b][c][d] = true;
                q.add(new Step(a, b, c, d, s.count + 1));
            }
        }
        System.out.println("Impossible");
    }
}
