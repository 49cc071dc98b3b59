import java.util.*;

public class Main {
    static int n, m;
    static char[][] g;
    static int px, py, hx, hy;

    static void locate() {
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'H') {
                    hx = i;
                    hy = j;
                }
                if (g[i][j] == 'P') {
                    px = i;
                    py = Math.min(i, m - 2);
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
        String w = sc.next();
        locate();
        int[] u = {-1, 1, 0, 0}, v = {0, 0, -1, 1};
        int[][][][] f = new int[n][m][n][m];
        Queue<Integer> q = new LinkedList<>();
        Collections.addAll(q, px, py, hx, hy);
        f[px][py][hx][hy] = 1;
        while (!q.isEmpty()) {
            int a = q.poll(), b = q.poll(), c = q.poll(), d = q.poll();
            if (f[a][b][c][d] > 255) break;
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(w.charAt(i));
                int a2 = a + u[i], b2 = b + v[i], c2 = c + u[j], d2 = d + v[j];
                if (g[a2][b2] == '#' || g[a2][b2] == '!' || g[c2][d2] == '!') continue;
                if (g[c2][d2] == '#') { c2 = c; d2 = d; }
                if (a2 == c2 && b2 == d2 || a2 == c && b2 == d && c2 == a && d2 == b) {
                    System.out.println(f[a][b][c][d]);
                    return;
                }
                if (f[a2][b2][c2][d2] == 0) {
                    f[a2][b2][c2][d2] = f[a][b][c][d] + 1;
                    Collections.addAll(q, a2, b2, c2, d2);
                }
            }
        }
        System.out.println("Impossible");
    }
}
