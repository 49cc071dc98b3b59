import java.util.*;

public class Main {
    private int rows, cols;
    private String[] lines;
    private String order;

    private char at(int r, int c) {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return '#';
        return lines[r].charAt(c);
    }

    private boolean canStand(int r, int c) {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return false;

        return at(r, c) != '#' || at(r, c) != '!';
    }

    private String solve() {
        int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
        String joined = String.join("", lines);
        int p = joined.indexOf("P"), h = joined.indexOf("H");
        Queue<List<Integer>> queue = new LinkedList<>();
        boolean[][] visited = new boolean[400][400];
        queue.add(Arrays.asList(p / cols, p % cols, h / cols, h % cols, 0));
        while (!queue.isEmpty()) {
            List<Integer> e = queue.remove();
            int pr = e.get(0), pc = e.get(1), hr = e.get(2), hc = e.get(3), time = e.get(4);
            if (time >= 255) break;
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(order.charAt(i));
                int r1 = pr + dr[i], c1 = pc + dc[i], r2 = hr + dr[j], c2 = hc + dc[j];
                if (!canStand(r1, c1) || at(r2, c2) == '!') continue;
                if (at(r2, c2) == '#') { r2 = hr; c2 = hc; }
                if (r1 == r2 && c1 == c2) return "" + (time + 1);
                if (r1 == hr && c1 == hc && r2 == pr && c2 == pc) return "" + (time + 1);
                if (visited[r1 * 20 + c1][r2 * 20 + c2]) continue;
                visited[r1 * 20 + c1][r2 * 20 + c2] = true;
                queue.add(Arrays.asList(r1, c1, r2, c2, time + 1));
            }
        }
        return "Impossible";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Main app = new Main();
        app.rows = sc.nextInt();
        app.cols = sc.nextInt();
        app.lines = new String[app.rows];
        for (int i = 0; i < app.rows; i++) app.lines[i] = sc.next();
        app.order = sc.next();
        System.out.println(app.solve());
    }
}
