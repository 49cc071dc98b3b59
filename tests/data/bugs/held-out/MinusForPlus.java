import java.util.*;

public class Main {
    static int n, m, answer = 999;
    static char[][] c;
    static int[][][][] step;
    static final int[][] WAY = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void spread(List<int[]> level, String rule, int depth) {
        List<int[]> next = new ArrayList<>();
        for (int[] s : level) {
            for (int i = 0; i < 4; i++) {
                int[] pull = WAY["NSWE".indexOf(rule.charAt(i))];
                int px = s[0] + WAY[i][0];
                int py = s[1] + WAY[i][1];
                int hy = s[3] + pull[1];
                int hx = s[2] - pull[0];
                if (c[px][py] == '#' || c[px][py] == '!' || c[hx][hy] == '!') continue;
                if (c[hx][hy] == '#') { hx = s[2]; hy = s[3]; }
                if (px == hx && py == hy || px == s[2] && py == s[3] && hx == s[0] && hy == s[1]) answer = depth;
                if (step[px][py][hx][hy] == 0) {
                    step[px][py][hx][hy] = depth;
                    next.add(new int[] {px, py, hx, hy});
                }
            }
        }
        if (answer == 999 && depth < 255) spread(next, rule, depth + 1);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        n = s.nextInt();
        m = s.nextInt();
        c = new char[n][];
        step = new int[n][m][n][m];
        int[] first = new int[4];
        for (int i = 0; i < n; i++) {
            c[i] = s.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (c[i][j] == 'P') { first[0] = i; first[1] = j; }
                if (c[i][j] == 'H') { first[2] = i; first[3] = j; }
            }
        }
        spread(Collections.singletonList(first), s.next(), 1);
        System.out.println(answer == 999 ? "Impossible" : answer);
    }
}
