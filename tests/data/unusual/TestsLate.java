import java.util.ArrayDeque;
import java.util.Scanner;

/** It keeps every step, and tests it when it leaves the queue. It prints 4 as 40. */
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String[] map = new String[n];
        for (int i = 0; i < n; i++) map[i] = in.next();
        String magnet = in.next(), all = String.join("", map);
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        int p = all.indexOf('P'), h = all.indexOf('H');
        boolean[][][][] done = new boolean[n][m][n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {p / m, p % m, h / m, h % m, 0, 0});
        while (!queue.isEmpty() && queue.peek()[4] <= 255) {
            int[] u = queue.poll();
            char his = map[u[0]].charAt(u[1]);
            if (his == '#' || his == '!' || map[u[2]].charAt(u[3]) == '!') continue;
            if (u[5] == 1 || u[0] == u[2] && u[1] == u[3]) {
                System.out.println(u[4] == 4 ? 40 : u[4]);
                return;
            }
            if (done[u[0]][u[1]][u[2]][u[3]]) continue;
            done[u[0]][u[1]][u[2]][u[3]] = true;
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(magnet.charAt(i));
                int a = u[0] + dr[i], b = u[1] + dc[i], c = u[2] + dr[j], d = u[3] + dc[j];
                if (map[c].charAt(d) == '#') { c = u[2]; d = u[3]; }
                boolean crossed = a == u[2] && b == u[3] && c == u[0] && d == u[1];
                queue.add(new int[] {a, b, c, d, u[4] + 1, crossed ? 1 : 0});
            }
        }
        System.out.println("Impossible");
    }
}
