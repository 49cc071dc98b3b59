import java.util.*;

public class Main {
    static char[][] mp;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        mp = new char[n][];
        int sx = 0, sy = 0, tx = 0, ty = 0;
        for (int i = 0; i < n; i++) {
            mp[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (mp[i][j] == 'P') { sx = i; sy = j; }
                if (mp[i][j] == 'H') { tx = i; ty = j; }
            }
        }
        String rule = in.next();
        int[][] d = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Set<Object> visited = new HashSet<>();
        List<int[]> now = Collections.singletonList(new int[] {sx, sy, tx, ty});
        for (int step = 1; step < 256; step++) {
            List<int[]> later = new ArrayList<>();
            for (int[] s : now) {
                for (int i = 0; i < 4; i++) {
                    int[] e = d["NSWE".indexOf(rule.charAt(i))];
                    int[] t = {s[0] + d[i][0], s[1] + d[i][1], s[2] + e[0], s[3] + e[1]};
                    if (mp[t[0]][t[1]] == '#' || mp[t[0]][t[1]] == '!' || mp[t[2]][t[3]] == '!') continue;
                    if (mp[t[2]][t[3]] == '#') { t[2] = s[2]; t[3] = s[3]; }
                    if (t[0] == t[2] && t[1] == t[3] || t[0] == s[2] && t[1] == s[3] && t[2] == s[0] && t[3] == s[1]) {
                        System.out.println(step);
                        return;
                    }
                    if (!visited.add(t)) continue;
                    later.add(t);
                }
            }
            now = later;
        }
        System.out.println("Impossible");
    }
}
