import java.util.*;

public class Main {
    static int n, m;
    static String all = "", rule;

    static int jump(char c) {
        return c == 'N' ? -m : c == 'S' ? m : c == 'W' ? -1 : 1;
    }

    static int bfs() {
        Queue<int[]> queue = new LinkedList<>();
        boolean[][] vis = new boolean[n * m][n * m];
        queue.offer(new int[] {all.indexOf('P'), all.indexOf('H')});
        int res = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                int[] cur = queue.poll();
                res++;
                for (int i = 0; i < 4; i++) {
                    int p = cur[0] + jump("NSWE".charAt(i)), h = cur[1] + jump(rule.charAt(i));
                    if (all.charAt(p) == '#' || all.charAt(p) == '!' || all.charAt(h) == '!') continue;
                    if (all.charAt(h) == '#') h = cur[1];
                    if (p == h || p == cur[1] && h == cur[0]) return res;
                    if (vis[p][h]) continue;
                    vis[p][h] = true;
                    queue.offer(new int[] {p, h});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        for (int i = 0; i < n; i++) all += sc.next();
        rule = sc.next();
        int r = bfs();
        System.out.println(r == -1 || r > 255 ? "Impossible" : r);
    }
}
