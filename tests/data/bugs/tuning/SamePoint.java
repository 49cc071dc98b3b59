import java.awt.Point;
import java.util.*;

public class Main {
    static char[][] cell;
    static final Map<Character, Point> WAY = new HashMap<>();

    static Point plus(Point p, char way) {
        return new Point(p.x + WAY.get(way).x, p.y + WAY.get(way).y);
    }

    static int search(Point paris, Point helen, String magnet) {
        Deque<Point[]> open = new ArrayDeque<>();
        int[][][][] far = new int[20][20][20][20];
        open.add(new Point[] {paris, helen});
        far[paris.x][paris.y][helen.x][helen.y] = 1;
        while (!open.isEmpty()) {
            Point[] two = open.remove();
            int steps = far[two[0].x][two[0].y][two[1].x][two[1].y];
            for (int i = 0; i < 4; i++) {
                Point p = plus(two[0], "NSWE".charAt(i));
                Point h = plus(two[1], magnet.charAt(i));
                if (cell[p.x][p.y] == '#' || cell[p.x][p.y] == '!' || cell[h.x][h.y] == '!') continue;
                if (cell[h.x][h.y] == '#') h = two[1];
                if (p == h) return steps;

                if (p.equals(two[1]) && h.equals(two[0])) return steps;
                if (far[p.x][p.y][h.x][h.y] == 0) {
                    far[p.x][p.y][h.x][h.y] = steps + 1;
                    open.add(new Point[] {p, h});
                }
            }
        }
        return Integer.MAX_VALUE;
    }

    public static void main(String[] args) {
        WAY.put('N', new Point(-1, 0));
        WAY.put('S', new Point(1, 0));
        WAY.put('W', new Point(0, -1));
        WAY.put('E', new Point(0, 1));
        Scanner s = new Scanner(System.in);
        int n = s.nextInt(), m = s.nextInt();
        cell = new char[n][m];
        Point paris = null, helen = null;
        for (int i = 0; i < n; i++) {
            cell[i] = s.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (cell[i][j] == 'P') paris = new Point(i, j);
                if (cell[i][j] == 'H') helen = new Point(i, j);
            }
        }
        int best = search(paris, helen, s.next());
        if (best > 255) System.out.println("Impossible");
        else System.out.println(best);
    }
}
