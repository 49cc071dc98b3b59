import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public final class Nodes {
    static final int[][] DIR = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static char[][] map;
    static int[] pull = new int[4];

    static class Node {
        int px, py, hx, hy, step;
    }

    private Nodes() { }

    static int bfs(Node start) {
        boolean[][][][] seen = new boolean[21][21][21][21];
        Queue<Node> queue = new LinkedList<>();
        queue.offer(start);
        while (!queue.isEmpty() && queue.peek().step < 255) {
            Node cur = queue.poll();
            for (int d = 0; d < 4; d++) {
                Node to = new Node();
                to.px = cur.px + DIR[d][0];
                to.py = cur.py + DIR[d][1];
                to.hx = cur.hx + DIR[pull[d]][0];
                to.hy = cur.hy + DIR[pull[d]][1];
                to.step = cur.step + 1;
                if (map[to.hx][to.hy] == '#') {
                    to.hx = cur.hx;
                    to.hy = cur.hy;
                }
                if (map[to.px][to.py] == '#' || map[to.px][to.py] == '!' || map[to.hx][to.hy] == '!') {
                    continue;
                }
                boolean same = to.px == to.hx && to.py == to.hy;
                if (same || to.px == cur.hx && to.py == cur.hy && to.hx == cur.px && to.hy == cur.py) {
                    return to.step;
                }
                if (!seen[to.px][to.py][to.hx][to.hy]) {
                    seen[to.px][to.py][to.hx][to.hy] = true;
                    queue.offer(to);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        map = new char[n][];
        Node start = new Node();
        for (int i = 0; i < n; i++) {
            map[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'P') { start.px = i; start.py = j; }
                if (map[i][j] == 'H') { start.hx = i; start.hy = j; }
            }
        }
        String stone = in.next();
        for (int i = 0; i < 4; i++) {
            pull[i] = "NSWE".indexOf(stone.charAt(i));
        }
        int answer = bfs(start);
        System.out.println(answer < 0 ? "Impossible" : String.valueOf(answer));
    }
}
