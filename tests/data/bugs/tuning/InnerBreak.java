import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int[][] t = new int[n][m];
        int[] b = new int[5];
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            for (int j = 0; j < m; j++) {
                char c = s.charAt(j);
                t[i][j] = c == '#' ? 1 : c == '!' ? 2 : 0;
                if (c == 'P') { b[0] = i; b[1] = j; }
                if (c == 'H') { b[2] = i; b[3] = j; }
            }
        }
        String s = sc.next();
        int[] u = {-1, 1, 0, 0}, v = {0, 0, -1, 1};
        boolean[][][][] z = new boolean[n][m][n][m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(b);
        int ans = 300;
        while (!q.isEmpty()) {
            int[] c = q.poll();
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(s.charAt(i));
                int px = c[0] + u[i], py = c[1] + v[i], hx = c[2] + u[j], hy = c[3] + v[j];
                if (t[px][py] > 0 || t[hx][hy] == 2) continue;
                if (t[hx][hy] == 1) { hx = c[2]; hy = c[3]; }
                if (px == hx && py == hy || px == c[2] && py == c[3] && hx == c[0] && hy == c[1]) {
                    ans = c[4] + 1;
                    break;
                }
                if (!z[px][py][hx][hy]) {
                    z[px][py][hx][hy] = true;
                    q.add(new int[] {px, py, hx, hy, c[4] + 1});
                }
            }
        }
        if (ans <= 255) System.out.println(ans);
        else System.out.println("Impossible");
    }
}
