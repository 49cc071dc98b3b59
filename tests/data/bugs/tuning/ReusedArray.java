import java.util.*;

public class Main {
    static int n, m;
    static char[][] g;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
        String w = sc.next();
        int[] s = new int[5];
        for (int i = 0; i < n * m; i++) {
            if (g[i / m][i % m] == 'P') { s[0] = i / m; s[1] = i % m; }
            if (g[i / m][i % m] == 'H') { s[2] = i / m; s[3] = i % m; }
        }
        int[][] d = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        boolean[][][][] b = new boolean[n][m][n][m];
        Deque<int[]> q = new ArrayDeque<>();
        q.add(s);
        while (!q.isEmpty()) {
            int[] u = q.poll();
            if (u[4] > 254) break;
            int[] v = new int[5];
            for (int i = 0; i < 4; i++) {
                int[] e = d["NSWE".indexOf(w.charAt(i))];
                int x = u[0] + d[i][0], y = u[1] + d[i][1], z = u[2] + e[0], t = u[3] + e[1];
                if (g[x][y] == '#' || g[x][y] == '!' || g[z][t] == '!') continue;
                if (g[z][t] == '#') { z = u[2]; t = u[3]; }
                if (x == z && y == t || x == u[2] && y == u[3] && z == u[0] && t == u[1]) {
                    System.out.println(u[4] + 1);
                    return;
                }
                if (b[x][y][z][t]) continue;
                b[x][y][z][t] = true;
                v[0] = x; v[1] = y; v[2] = z; v[3] = t; v[4] = u[4] + 1;
                q.add(v);
            }
        }
        System.out.println("Impossible");
    }
}
