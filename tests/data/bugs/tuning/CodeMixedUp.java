import java.util.*;

public class Main {
    static final int FLOOR = 0, ROCK = 1, LAVA = 2;

    static int code(char c) {
        switch (c) {
            case '#':
                return ROCK;
            case '!':
                return ROCK;
            default:
                return FLOOR;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt(), p = 0, h = 0;
        int[] land = new int[n * m];
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            for (int j = 0; j < m; j++) land[i * m + j] = code(s.charAt(j));
            if (s.contains("P")) p = i * m + s.indexOf('P');
            if (s.contains("H")) h = i * m + s.indexOf('H');
        }
        String w = sc.next();
        int[] d = {-m, m, -1, 1};
        short[][] far = new short[n * m][n * m];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {p, h});
        far[p][h] = 1;
        while (!q.isEmpty()) {
            p = q.peek()[0];
            h = q.poll()[1];
            if (far[p][h] > 255) break;
            for (int i = 0; i < 4; i++) {
                int a = p + d[i], b = h + d["NSWE".indexOf(w.charAt(i))];
                if (land[a] != FLOOR || land[b] == LAVA) continue;
                if (land[b] == ROCK) b = h;
                if (a == b || a == h && b == p) {
                    System.out.println(far[p][h]);
                    return;
                }
                if (far[a][b] > 0) continue;
                far[a][b] = (short) (far[p][h] + 1);
                q.add(new int[] {a, b});
            }
        }
        System.out.println("Impossible");
    }
}
