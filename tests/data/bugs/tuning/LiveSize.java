import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        char[] a = new char[n * m];
        int p = 0, h = 0;
        for (int i = 0; i < n; i++) {
            String line = sc.next();
            for (int j = 0; j < m; j++) {
                a[i * m + j] = line.charAt(j);
                if (line.charAt(j) == 'P') p = i * m + j;
                if (line.charAt(j) == 'H') h = i * m + j;
            }
        }
        String t = sc.next();
        int[] d = {-m, m, -1, 1};
        boolean[] used = new boolean[1000000];
        Queue<Integer> q = new LinkedList<Integer>();
        q.offer(p * 1000 + h);
        int level = 0;
        while (!q.isEmpty() && level < 255) {
            level++;

            for (int k = 0; k < q.size(); k++) {
                int code = q.poll();
                int x = code / 1000, y = code % 1000;
                for (int i = 0; i < 4; i++) {
                    int nx = x + d[i];
                    int ny = y + d["NSWE".indexOf(t.charAt(i))];
                    if (a[nx] == '#' || a[nx] == '!' || a[ny] == '!') continue;
                    if (a[ny] == '#') ny = y;
                    if (nx == ny || (nx == y && ny == x)) {
                        System.out.println(level);
                        return;
                    }
                    if (!used[nx * 1000 + ny]) {
                        used[nx * 1000 + ny] = true;
                        q.offer(nx * 1000 + ny);
                    }
                }
            }
        }
        System.out.println("Impossible");
    }
}
