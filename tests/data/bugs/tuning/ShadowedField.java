import java.util.*;

public class Main {
    static int n, m, px, py, hx, hy;
    static char[][] maze;
    static int[] follow = {0, 1, 2, 3};
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static void read() {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        maze = new char[n][];
        for (int i = 0; i < n; i++) {
            maze[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (maze[i][j] == 'P') { px = i; py = j; }
                if (maze[i][j] == 'H') { hx = i; hy = j; }
            }
        }
        String s = sc.next();
        int[] follow = new int[4];
        for (int i = 0; i < 4; i++) follow[i] = "NSWE".indexOf(s.charAt(i));
    }

    static int bfs() {
        int[][][][] d = new int[n][m][n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {px, py, hx, hy});
        d[px][py][hx][hy] = 1;
        while (!q.isEmpty()) {
            int[] t = q.poll();
            int now = d[t[0]][t[1]][t[2]][t[3]];
            for (int i = 0; i < 4; i++) {
                int a = t[0] + dx[i], b = t[1] + dy[i];
                int x = t[2] + dx[follow[i]], y = t[3] + dy[follow[i]];
                if (maze[a][b] == '#' || maze[a][b] == '!' || maze[x][y] == '!') continue;
                if (maze[x][y] == '#') { x = t[2]; y = t[3]; }
                if (a == x && b == y || a == t[2] && b == t[3] && x == t[0] && y == t[1]) return now;
                if (d[a][b][x][y] > 0) continue;
                d[a][b][x][y] = now + 1;
                q.add(new int[] {a, b, x, y});
            }
        }
        return 256;
    }

    public static void main(String[] args) {
        read();
        int r = bfs();
        System.out.println(r > 255 ? "Impossible" : Integer.toString(r));
    }
}
