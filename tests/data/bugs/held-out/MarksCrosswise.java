import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        int n = k.nextInt(), m = k.nextInt();
        StringBuilder b = new StringBuilder();
        for (int i = 0; i < n; i++) b.append(k.next());
        String r = k.next();
        int[] d = {-m, m, -1, 1};
        int[][] far = new int[n * m][n * m];
        boolean[][] been = new boolean[n * m][n * m];
        Queue<Integer> q = new ArrayDeque<>();
        q.add(b.indexOf("P") * 400 + b.indexOf("H"));
        while (!q.isEmpty()) {
            int p = q.peek() / 400, h = q.poll() % 400;
            if (far[p][h] == 255) break;
            for (int i = 0; i < 4; i++) {
                int x = p + d[i], y = h + d["NSWE".indexOf(r.charAt(i))];
                if (b.charAt(x) == '#' || b.charAt(x) == '!' || b.charAt(y) == '!') continue;
                if (b.charAt(y) == '#') y = h;
                if (x == y || x == h && y == p) {
                    System.out.println(far[p][h] + 1);
                    return;
                }
                if (been[x][y]) continue;
                far[x][y] = far[p][h] + 1;
                q.add(x * 400 + y);
                been[y][x] = true;
            }
        }
        System.out.println("Impossible");
    }
}
