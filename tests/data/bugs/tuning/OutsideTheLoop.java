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
        LinkedList<int[]> q = new LinkedList<>();
        q.add(new int[] {sx, sy, tx, ty, 0});
        while (!q.isEmpty()) {
            int[] s = q.poll();
            if (s[4] >= 255) continue;
            int c = s[2], d = s[3];
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                int a = s[0] + X[i], b = s[1] + Y[i];
                if (g[a][b] == '#' || g[a][b] == '!' || g[c + X[k]][d + Y[k]] == '!') continue;
                if (g[c + X[k]][d + Y[k]] != '#') {
                    c += X[k];
                    d += Y[k];
                }
                if (a == c && b == d || a == s[2] && b == s[3] && c == s[0] && d == s[1]) {
                    System.out.println(s[4] + 1);
                    return;
                }
                if (v[a][b][c][d]) continue;
                v[a][b][c][d] = true;
                q.add(new int[] {a, b, c, d, s[4] + 1});
            }
        }
        System.out.println("Impossible");
    }
}
