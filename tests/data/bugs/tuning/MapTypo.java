import java.util.*;

public class Main {
    static char[][] g;
    static Map<Character, int[]> ways = new HashMap<>();

    static void fill() {
        ways.put('W', new int[] {0, -1});
        ways.put('E', new int[] {0, 1});
        ways.put('N', new int[] {-1, 0});
        ways.put('S', new int[] {-1, 0});
    }

    public static void main(String[] args) {
        fill();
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
            for (int i = 0; i < 4; i++) {
                int[] e = ways.get("NSWE".charAt(i)), f = ways.get(rule.charAt(i));
                int a = s[0] + e[0], b = s[1] + e[1], c = s[2] + f[0], d = s[3] + f[1];
                if (g[a][b] == '#' || g[a][b] == '!' || g[c][d] == '!') continue;
                if (g[c][d] == '#') { c = s[2]; d = s[3]; }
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
