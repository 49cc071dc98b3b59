import java.util.*;

public class Main {
    static char[][] g;
    static boolean dead;
    static int nx, ny;

    static void walk(int x, int y, char c) {
        nx = x + (c == 'S' ? 1 : c == 'N' ? -1 : 0);
        ny = y + (c == 'E' ? 1 : c == 'W' ? -1 : 0);
        if (g[nx][ny] == '!') dead = true;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int n = cin.nextInt(), m = cin.nextInt();
        g = new char[n][];
        int[] a = new int[160001], b = new int[160001], c = new int[160001], d = new int[160001], t = new int[160001];
        for (int i = 0; i < n; i++) {
            g[i] = cin.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'P') { a[0] = i; b[0] = j; }
                if (g[i][j] == 'H') { c[0] = i; d[0] = j; }
            }
        }
        char[] mine = {'N', 'S', 'W', 'E'}, hers = cin.next().toCharArray();
        boolean[][][][] v = new boolean[n][m][n][m];
        int tail = 1;
        for (int head = 0; head < tail && t[head] < 255; head++) {
            for (int i = 0; i < 4; i++) {
                walk(a[head], b[head], mine[i]);
                int x = nx, y = ny;
                if (g[x][y] == '#') continue;
                walk(c[head], d[head], hers[i]);
                if (dead) continue;
                if (g[nx][ny] == '#') { nx = c[head]; ny = d[head]; }
                if (x == nx && y == ny || x == c[head] && y == d[head] && nx == a[head] && ny == b[head]) {
                    System.out.println(t[head] + 1);
                    return;
                }
                if (!v[x][y][nx][ny]) {
                    v[x][y][nx][ny] = true;
                    a[tail] = x; b[tail] = y; c[tail] = nx; d[tail] = ny;
                    t[tail++] = t[head] + 1;
                }
            }
        }
        System.out.println("Impossible");
    }
}
