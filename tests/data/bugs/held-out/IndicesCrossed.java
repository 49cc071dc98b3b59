import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        int n = cin.nextInt(), m = cin.nextInt(), i, j = 0;
        char[][] tu = new char[n][];
        int[] qi = new int[5];
        for (i = 0; i < n; i++) {
            tu[i] = cin.next().toCharArray();
            for (int l = 0; l < m; l++) {
                if (tu[i][l] == 'P') { qi[0] = i; qi[1] = l; }
                if (tu[i][l] == 'H') { qi[2] = i; qi[3] = l; }
            }
        }
        char[] ci = cin.next().toCharArray(), fang = {'N', 'S', 'W', 'E'};
        int[] hang = {-1, 1, 0, 0}, lie = {0, 0, -1, 1}, dui = new int[4];
        for (i = 0; i < 4; i++)
            for (j = 0; j < 4; j++)
                if (ci[i] == fang[j])
                    dui[j] = i;
        boolean[][][][] qu = new boolean[n][m][n][m];
        Deque<int[]> q = new LinkedList<>();
        q.addLast(qi);
        while (q.size() > 0) {
            int[] a = q.removeFirst();
            if (a[4] > 254) break;
            for (i = 0; i < 4; i++) {
                int x = a[0] + hang[i], y = a[1] + lie[i];
                int u = a[2] + hang[dui[i]], v = a[3] + lie[dui[i]];
                if (tu[x][y] == '#' || tu[x][y] == '!' || tu[u][v] == '!') continue;
                if (tu[u][v] == '#') { u = a[2]; v = a[3]; }
                if (x == u && y == v || x == a[2] && y == a[3] && u == a[0] && v == a[1]) {
                    System.out.println(a[4] + 1);
                    return;
                }
                if (!qu[x][y][u][v]) {
                    qu[x][y][u][v] = true;
                    q.addLast(new int[] {x, y, u, v, a[4] + 1});
                }
            }
        }
        System.out.println("Impossible");
    }
}
