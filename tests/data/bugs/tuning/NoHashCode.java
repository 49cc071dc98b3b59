import java.util.*;

class State {
    final int a, b, c, d;

    State(int a, int b, int c, int d) { this.a = a; this.b = b; this.c = c; this.d = d; }

    @Override
    public boolean equals(Object o) {
        State s = (State) o;
        return a == s.a && b == s.b && c == s.c && d == s.d;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        String all = "";
        for (int i = 0; i < n; i++) all += in.next();
        String mag = in.next();
        int[][] dir = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int p = all.indexOf('P'), h = all.indexOf('H');
        List<State> level = new ArrayList<>();
        level.add(new State(p / m, p % m, h / m, h % m));
        Set<State> seen = new HashSet<>(level);
        for (int step = 1; step <= 255; step++) {
            List<State> next = new ArrayList<>();
            for (State s : level) {
                for (int i = 0; i < 4; i++) {
                    int[] e = dir["NSWE".indexOf(mag.charAt(i))];
                    int a = s.a + dir[i][0], b = s.b + dir[i][1], c = s.c + e[0], d = s.d + e[1];
                    char x = all.charAt(a * m + b), y = all.charAt(c * m + d);
                    if (x == '#' || x == '!' || y == '!') continue;
                    if (y == '#') { c = s.c; d = s.d; }
                    if ((a == c && b == d) || new State(c, d, a, b).equals(s)) {
                        System.out.println(step);
                        return;
                    }
                    State t = new State(a, b, c, d);
                    if (seen.add(t)) next.add(t);
                }
            }
            level = next;
        }
        System.out.println("Impossible");
    }
}
