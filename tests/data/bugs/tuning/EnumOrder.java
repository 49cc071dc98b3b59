import java.util.*;

public class Main {
    enum Dir {
        N(-1, 0), S(1, 0), E(0, 1), W(0, -1);

        final int dr, dc;
        Dir(int dr, int dc) { this.dr = dr; this.dc = dc; }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] f = new char[n][];
        int start = 0;
        for (int i = 0; i < n; i++) {
            f[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (f[i][j] == 'P') start += i * 8000 + j * 400;
                if (f[i][j] == 'H') start += i * 20 + j;
            }
        }
        String magnet = in.next();
        int[] dist = new int[160000];
        Deque<Integer> dq = new ArrayDeque<>();
        dq.addLast(start);
        dist[start] = 1;
        while (!dq.isEmpty()) {
            int s = dq.pollFirst();
            if (dist[s] > 255) break;
            int pr = s / 8000, pc = s / 400 % 20, hr = s / 20 % 20, hc = s % 20;
            for (Dir d : Dir.values()) {
                Dir e = Dir.valueOf("" + magnet.charAt(d.ordinal()));
                int a = pr + d.dr, b = pc + d.dc;
                int x = hr + e.dr, y = hc + e.dc;
                if (f[a][b] == '#' || f[a][b] == '!' || f[x][y] == '!') continue;
                if (f[x][y] == '#') { x = hr; y = hc; }
                if (a == x && b == y || a == hr && b == hc && x == pr && y == pc) {
                    System.out.println(dist[s]);
                    return;
                }
                int t = a * 8000 + b * 400 + x * 20 + y;
                if (dist[t] == 0) {
                    dist[t] = dist[s] + 1;
                    dq.addLast(t);
                }
            }
        }
        System.out.println("Impossible");
    }
}
