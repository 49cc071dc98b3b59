import java.util.*;

public class Main {
    static class Node {
        int px, py, hx, hy, step;
        Node(int px, int py, int hx, int hy, int step) {
            this.px = px; this.py = py; this.hx = hx; this.hy = hy; this.step = step;
        }
    }
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] g = new char[n][];
        Node s = new Node(0, 0, 0, 0, 0);
        for (int i = 0; i < n; i++) {
            g[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'P') { s.px = i; s.py = j; }
                if (g[i][j] == 'H') { s.hx = i; s.hy = j; }
            }
        }
        String r = sc.next();
        boolean[][][][] vis = new boolean[n][m][n][m];
        Queue<Node> q = new LinkedList<>();
        q.add(s);
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur.step >= 255) break;
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(r.charAt(i));
                int a = cur.px + dx[i], b = cur.py + dy[i], c = cur.hx + dx[k], d = cur.hy + dy[k];
                if (g[a][b] == '#' || g[a][b] == '!' || g[c][d] == '!') continue;
                if (g[c][d] == '#') { c = cur.hx; d = cur.hy; }
                if (a == c && b == d || a == cur.hx && b == cur.hy && c == cur.px && d == cur.py) {
                    System.out.println(cur.step + 1);
                    return;
                }
                if (vis[a][b][c][d]) continue;
                vis[a][b][c][d] = true;
                Node next = cur;
                next.px = a; next.py = b; next.hx = c; next.hy = d;
                next.step++;
                q.add(next);
            }
        }
        System.out.println("Impossible");
    }
}
