import java.util.*;

public class Main {
    static class S implements Comparable<S> {
        int a, b, c, d, t;

        S(int a, int b, int c, int d, int t) { this.a = a; this.b = b; this.c = c; this.d = d; this.t = t; }

        public int compareTo(S o) {
            return a * 20 + b - (o.a * 20 + o.b);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] z = new char[n][];
        S s = new S(0, 0, 0, 0, 0);
        for (int i = 0; i < n; i++) {
            z[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (z[i][j] == 'P') { s.a = i; s.b = j; }
                if (z[i][j] == 'H') { s.c = i; s.d = j; }
            }
        }
        String w = sc.next();
        int[][] f = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        TreeSet<S> old = new TreeSet<>();
        LinkedList<S> q = new LinkedList<>();
        q.add(s);
        while ((s = q.poll()) != null && s.t < 255) {
            for (int i = 0; i < 4; i++) {
                int[] e = f["NSWE".indexOf(w.charAt(i))];
                S v = new S(s.a + f[i][0], s.b + f[i][1], s.c + e[0], s.d + e[1], s.t + 1);
                if (z[v.a][v.b] == '#' || z[v.a][v.b] == '!' || z[v.c][v.d] == '!') continue;
                if (z[v.c][v.d] == '#') { v.c = s.c; v.d = s.d; }
                if (v.a == v.c && v.b == v.d || v.a == s.c && v.b == s.d && v.c == s.a && v.d == s.b) {
                    System.out.println(v.t);
                    return;
                }
                if (old.add(v)) q.add(v);
            }
        }
        System.out.println("Impossible");
    }
}
