import java.util.*;

public class Main {
    static char[][] a;
    static boolean[][][][] used = new boolean[21][21][21][21];
    static Queue<int[]> q = new LinkedList<>();
    static int ans = -1;

    static void tryMove(int[] s, int dx, int dy, char c) {
        int x = s[0] + dx, y = s[1] + dy;
        if (a[x][y] == '#' || a[x][y] == '!') return;
        int u = s[2], v = s[3];
        if (c == 'N') u--;
        else if (c == 'S') u++;
        else if (c == 'W') v--;
        else v++;
        if (a[u][v] == '!') return;
        if (a[u][v] == '#') { u = s[2]; v = s[3]; }
        if (x == u && y == v || x == s[2] && y == s[3] && u == s[0] && v == s[1]) ans = s[4] + 1;
        if (used[x][y][u][v]) return;
        used[x][y][u][v] = true;
        q.add(new int[] {x, y, u, v, s[4] + 1});
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        a = new char[n][];
        int[] s = new int[5];
        for (int i = 0; i < n; i++) {
            a[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (a[i][j] == 'P') { s[0] = i; s[1] = j; }
                if (a[i][j] == 'H') { s[2] = i; s[3] = j; }
            }
        }
        char[] c = sc.next().toCharArray();
        q.add(s);
        while (!q.isEmpty() && ans == -1) {
            s = q.poll();
            tryMove(s, -1, 0, c[0]);
            tryMove(s, 0, -1, c[2]);
            tryMove(s, 0, 1, c[3]);
            tryMove(s, 1, -1, c[1]);
        }
        System.out.println(ans == -1 || ans > 255 ? "Impossible" : "" + ans);
    }
}
