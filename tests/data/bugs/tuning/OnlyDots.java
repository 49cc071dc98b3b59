import java.util.*;

public class Main {
    static int[] X = {-1, 1, 0, 0}, Y = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNextInt()) {
            int n = sc.nextInt(), m = sc.nextInt();
            char[][] g = new char[n][];
            int a = 0, b = 0, c = 0, d = 0;
            for (int i = 0; i < n; i++) {
                g[i] = sc.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (g[i][j] == 'P') { a = i; b = j; g[i][j] = '.'; }
                    if (g[i][j] == 'H') { c = i; d = j; }
                }
            }
            System.out.println(run(g, sc.next(), new int[] {a, b, c, d, 0}));
        }
    }

    static String run(char[][] g, String t, int[] s) {
        boolean[][][][] v = new boolean[20][20][20][20];
        Vector<int[]> q = new Vector<>();
        q.add(s);
        for (int f = 0; f < q.size(); f++) {
            int[] e = q.get(f);
            if (e[4] >= 255) break;
            for (int i = 0; i < 4; i++) {
                int a = e[0] + X[i], b = e[1] + Y[i];
                if (g[a][b] != '.') continue;
                int k = "NSWE".indexOf(t.charAt(i));
                int c = e[2] + X[k], d = e[3] + Y[k];
                if (g[c][d] == '!') continue;
                if (g[c][d] == '#') { c = e[2]; d = e[3]; }
                if (a == c && b == d || a == e[2] && b == e[3] && c == e[0] && d == e[1]) return String.valueOf(e[4] + 1);
                if (v[a][b][c][d]) continue;
                v[a][b][c][d] = true;
                q.add(new int[] {a, b, c, d, e[4] + 1});
            }
        }
        return "Impossible";
    }
}
