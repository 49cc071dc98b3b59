import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt();
        String[] t = new String[n];
        int[] b = new int[5];
        for (int i = 0; i < n; i++) {
            t[i] = s.next();
            if (t[i].contains("P")) { b[0] = i; b[1] = t[i].indexOf('P'); }
            if (t[i].contains("H")) { b[2] = i; b[3] = t[i].indexOf('H'); }
        }
        String w = s.next();
        int[] x = {-1, 1, 0, 0}, y = {0, 0, -1, 1}, k = new int[4];
        for (int i = 0; i < 4; i++) {
            switch (w.charAt(i)) {
                case 'N': k[i] = 0; break;
                case 'W': k[i] = 2; break;
                case 'S': k[i] = 1;
                default: k[i] = 3;
            }
        }
        boolean[][][][] f = new boolean[n][m][n][m];
        Queue<int[]> q = new LinkedList<>();
        for (q.add(b); !q.isEmpty() && q.peek()[4] < 255; q.poll()) {
            int[] o = q.peek();
            for (int i = 0; i < 4; i++) {
                int[] e = {o[0] + x[i], o[1] + y[i], o[2] + x[k[i]], o[3] + y[k[i]], o[4] + 1};
                char p = t[e[0]].charAt(e[1]), h = t[e[2]].charAt(e[3]);
                if (p == '#' || p == '!' || h == '!') continue;
                if (h == '#') { e[2] = o[2]; e[3] = o[3]; }
                if (e[0] == e[2] && e[1] == e[3] || e[0] == o[2] && e[1] == o[3] && e[2] == o[0] && e[3] == o[1]) {
                    System.out.println(e[4]);
                    return;
                }
                if (!f[e[0]][e[1]][e[2]][e[3]]) q.add(e);
                f[e[0]][e[1]][e[2]][e[3]] = true;
            }
        }
        System.out.println("Impossible");
    }
}
