import java.util.*;

public class Main {
    static char[][] room;
    static int[] mx = {-1, 1, 0, 0};
    static int[] my = {0, 0, -1, 1};

    static void stayIfRock(int x, int y, int oldX, int oldY) {
        if (room[x][y] == '#') {
            x = oldX;
            y = oldY;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        room = new char[n][];
        int[] first = new int[5];
        for (int i = 0; i < n; i++) {
            room[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (room[i][j] == 'P') { first[0] = i; first[1] = j; }
                if (room[i][j] == 'H') { first[2] = i; first[3] = j; }
            }
        }
        String rule = sc.next();
        boolean[][][][] was = new boolean[n][m][n][m];
        LinkedList<int[]> q = new LinkedList<>();
        q.add(first);
        while (!q.isEmpty() && q.peek()[4] < 255) {
            int[] o = q.poll();
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(rule.charAt(i));
                int px = o[0] + mx[i], py = o[1] + my[i];
                int hx = o[2] + mx[k], hy = o[3] + my[k];
                if (hx < 0 || hy < 0 || hx >= n || hy >= m) continue;
                if (room[px][py] == '#' || room[px][py] == '!' || room[hx][hy] == '!') continue;
                stayIfRock(hx, hy, o[2], o[3]);
                if (px == hx && py == hy || px == o[2] && py == o[3] && hx == o[0] && hy == o[1]) {
                    System.out.println(o[4] + 1);
                    return;
                }
                if (was[px][py][hx][hy]) continue;
                was[px][py][hx][hy] = true;
                q.add(new int[] {px, py, hx, hy, o[4] + 1});
            }
        }
        System.out.println("Impossible");
    }
}
