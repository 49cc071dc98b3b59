import java.util.*;

public class Main {
    static class P {
        int x, y;
        P(int x, int y) { this.x = x; this.y = y; }
        P go(char c) {
            if (c == 'N') return new P(x - 1, y);
            if (c == 'S') return new P(x + 1, y);
            if (c == 'W') return new P(x, y - 1);
            return new P(x, y + 1);
        }
        boolean is(P o) { return x == o.x && y == o.y; }
    }

    static class S {
        P p, h;
        int step;
        S(P p, P h, int step) { this.p = p; this.h = h; this.step = step; }
    }

    public static void main(String[] args) {
        Scanner r = new Scanner(System.in);
        int n = r.nextInt(), m = r.nextInt();
        String[] w = new String[n];
        P p0 = null, h0 = null;
        for (int i = 0; i < n; i++) {
            w[i] = r.next();
            if (w[i].contains("P")) p0 = new P(i, w[i].indexOf("P"));
            if (w[i].contains("H")) h0 = new P(i, w[i].indexOf("H"));
        }
        String g = r.next();
        boolean[][][][] b = new boolean[n][m][n][m];
        Queue<S> q = new LinkedList<>();
        q.add(new S(p0, h0, 0));
        while (!q.isEmpty()) {
            S s = q.poll();
            if (s.step > 254) break;
            for (int i = 0; i < 4; i++) {
                P p = s.p.go("NSWE".charAt(i)), h = s.h.go(g.charAt(i));
                if ("#!".indexOf(w[p.x].charAt(p.y)) >= 0 || w[h.x].charAt(h.y) == '!') continue;
                if (w[h.x].charAt(h.y) == '#') h = s.h;
                if (p.is(h) || p.is(s.h) && h.is(s.p)) {
                    System.out.println(s.step + 1);
                    return;
                }
                if (b[p.x][p.y][h.x][h.y]) continue;
                b[p.x][p.y][h.x][h.y] = true;

                q.add(new S(p, h, s.step++));
            }
        }
        System.out.println("Impossible");
    }
}
