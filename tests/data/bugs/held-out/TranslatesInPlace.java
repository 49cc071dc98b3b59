import java.awt.Point;
import java.util.*;

public class Main {
    static class State {
        Point paris, helen;
        int steps;
        State(Point p, Point h, int s) { paris = p; helen = h; steps = s; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] g = new char[n][];
        State first = new State(null, null, 0);
        for (int i = 0; i < n; i++) {
            g[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'P') first.paris = new Point(i, j);
                if (g[i][j] == 'H') first.helen = new Point(i, j);
            }
        }
        String rule = in.next();
        int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};
        boolean[][][][] seen = new boolean[n][m][n][m];
        Queue<State> q = new ArrayDeque<>();
        q.add(first);
        while (!q.isEmpty()) {
            State s = q.remove();
            if (s.steps == 255) break;
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                Point p = new Point(s.paris.x + dx[i], s.paris.y + dy[i]);
                char ahead = g[s.helen.x + dx[k]][s.helen.y + dy[k]];
                if (g[p.x][p.y] == '#' || g[p.x][p.y] == '!' || ahead == '!') continue;
                Point h = s.helen;
                if (ahead != '#') h.translate(dx[k], dy[k]);
                if (p.equals(h) || p.equals(s.helen) && h.equals(s.paris)) {
                    System.out.println(s.steps + 1);
                    return;
                }
                if (seen[p.x][p.y][h.x][h.y]) continue;
                seen[p.x][p.y][h.x][h.y] = true;
                q.add(new State(p, h, s.steps + 1));
            }
        }
        System.out.println("Impossible");
    }
}
