import java.util.*;

public class Escape {
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static class Node {
        int px, py, hx, hy, step;

        Node(int px, int py, int hx, int hy, int step) {
            this.px = px;
            this.py = py;
            this.hx = hx;
            this.hy = hy;
            this.step = step;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] map = new char[n][];
        Node start = new Node(0, 0, 0, 0, 0);
        for (int i = 0; i < n; i++) {
            map[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'P') { start.px = i; start.py = j; }
                if (map[i][j] == 'H') { start.hx = i; start.hy = j; }
            }
        }
        String magnet = sc.next();
        Set<Integer> seen = new HashSet<>();
        Deque<Node> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            Node cur = queue.poll();
            if (cur.step >= 255) break;
            for (int d = 0; d < 4; d++) {
                int e = "NSWE".indexOf(magnet.charAt(d));
                int px = cur.px + dx[d], py = cur.py + dy[d];
                int hx = cur.hx + dx[e], hy = cur.hy + dy[e];
                if (map[px][py] == '#' || map[px][py] == '!') continue;
                if (map[hx][hy] == '!') continue;
                if (map[hx][hy] == '#') { hx = cur.hx; hy = cur.hy; }
                if (px == hx && py == hy || px == cur.hx && py == cur.hy && hx == cur.px && hy == cur.py) {
                    System.out.println(cur.step + 1);
                    return;
                }
                int key = ((px * 20 + py) * 20 + hx) * 20 + hy;
                if (seen.add(key)) queue.add(new Node(px, py, hx, hy, cur.step + 1));
            }
        }
        System.out.println("Impossible");
    }
}
