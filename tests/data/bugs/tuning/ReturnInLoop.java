import java.util.*;

public class Main {
    private final Queue<int[]> queue = new ArrayDeque<>();
    private final boolean[][][][] visited = new boolean[20][20][20][20];
    private final int[][] offsets = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    private String[] rows;
    private String magnet;
    private int answer = -1;

    private void expand(int[] s) {
        for (int i = 0; i < 4; i++) {
            int[] mine = offsets[i], hers = offsets["NSWE".indexOf(magnet.charAt(i))];
            int pr = s[0] + mine[0], pc = s[1] + mine[1], hr = s[2] + hers[0], hc = s[3] + hers[1];
            if ("#!".contains("" + rows[pr].charAt(pc)) || rows[hr].charAt(hc) == '!') continue;
            if (rows[hr].charAt(hc) == '#') { hr = s[2]; hc = s[3]; }
            if (pr == hr && pc == hc || pr == s[2] && pc == s[3] && hr == s[0] && hc == s[1]) {
                answer = s[4] + 1;
                return;
            }
            if (visited[pr][pc][hr][hc]) {
                return;
            }
            visited[pr][pc][hr][hc] = true;
            queue.add(new int[] {pr, pc, hr, hc, s[4] + 1});
        }
    }

    private void play(Scanner in) {
        rows = new String[in.nextInt()];
        int width = in.nextInt();
        for (int i = 0; i < rows.length; i++) rows[i] = in.next();
        magnet = in.next();
        int p = String.join("", rows).indexOf('P'), h = String.join("", rows).indexOf('H');
        queue.add(new int[] {p / width, p % width, h / width, h % width, 0});
        while (answer < 0 && !queue.isEmpty()) expand(queue.remove());
        System.out.println(answer < 0 || answer > 255 ? "Impossible" : answer);
    }

    public static void main(String[] args) {
        new Main().play(new Scanner(System.in));
    }
}
