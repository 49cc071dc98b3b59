import java.util.*;

class Place {
    private final int parisRow, parisCol, helenRow, helenCol;

    Place(int a, int b, int c, int d) { parisRow = a; parisCol = b; helenRow = c; helenCol = d; }

    int getParisRow() { return parisRow; }

    int getParisCol() { return parisCol; }

    int getHelenRow() { return helenRow; }

    int getHelenCol() { return helenRow; }
}

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] g = new char[22][22];
        for (char[] row : g) Arrays.fill(row, '#');
        int p = 0, h = 0;
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            s.getChars(0, m, g[i], 0);
            if (s.contains("P")) p = i * m + s.indexOf('P');
            if (s.contains("H")) h = i * m + s.indexOf('H');
        }
        String w = sc.next();
        int[] u = {-1, 1, 0, 0}, v = {0, 0, -1, 1};
        int[][][][] d = new int[22][22][22][22];
        Queue<Place> q = new LinkedList<>();
        q.add(new Place(p / m, p % m, h / m, h % m));
        while (!q.isEmpty()) {
            Place o = q.poll();
            int a = o.getParisRow(), b = o.getParisCol(), c = o.getHelenRow(), e = o.getHelenCol();
            for (int i = 0; i < 4 && d[a][b][c][e] < 255; i++) {
                int k = "NSWE".indexOf(w.charAt(i));
                int x = a + u[i], y = b + v[i], s = c + u[k], t = e + v[k];
                if (g[x][y] == '#' || g[x][y] == '!' || g[s][t] == '!') continue;
                if (g[s][t] == '#') { s = c; t = e; }
                if (x == s && y == t || x == c && y == e && s == a && t == b) {
                    System.out.println(d[a][b][c][e] + 1);
                    return;
                }
                if (d[x][y][s][t] > 0) continue;
                d[x][y][s][t] = d[a][b][c][e] + 1;
                q.add(new Place(x, y, s, t));
            }
        }
        System.out.println("Impossible");
    }
}
