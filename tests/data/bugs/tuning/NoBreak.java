import java.io.*;
import java.util.*;

public class Main {
    static int[] move(int x, int y, char c) {
        switch (c) {
            case 'N':
                x--;
                break;
            case 'S':
                x++;
                break;
            case 'W':
                y--;
            case 'E':
                y++;
                break;
        }
        return new int[] {x, y};
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] first = in.readLine().trim().split(" ");
        int n = Integer.parseInt(first[0]);
        String[] map = new String[n];
        int[] start = new int[5];
        for (int i = 0; i < n; i++) {
            map[i] = in.readLine();
            if (map[i].contains("P")) { start[0] = i; start[1] = map[i].indexOf('P'); }
            if (map[i].contains("H")) { start[2] = i; start[3] = map[i].indexOf('H'); }
        }
        String magnet = in.readLine();
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        boolean[][][][] seen = new boolean[20][20][20][20];
        queue.offer(start);
        int answer = -1;
        search:
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            for (int i = 0; i < 4; i++) {
                int[] p = move(s[0], s[1], "NSWE".charAt(i));
                int[] h = move(s[2], s[3], magnet.charAt(i));
                char pc = map[p[0]].charAt(p[1]), hc = map[h[0]].charAt(h[1]);
                if (pc == '#' || pc == '!' || hc == '!') continue;
                if (hc == '#') h = new int[] {s[2], s[3]};
                if (Arrays.equals(p, h) || (p[0] == s[2] && p[1] == s[3] && h[0] == s[0] && h[1] == s[1])) {
                    answer = s[4] + 1;
                    break search;
                }
                if (!seen[p[0]][p[1]][h[0]][h[1]]) {
                    seen[p[0]][p[1]][h[0]][h[1]] = true;
                    queue.offer(new int[] {p[0], p[1], h[0], h[1], s[4] + 1});
                }
            }
        }
        System.out.println(answer < 0 || answer > 255 ? "Impossible" : String.valueOf(answer));
    }
}
