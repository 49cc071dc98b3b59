import java.util.*;

public class Main {
    static List<String> map = new ArrayList<>();

    static char at(int r, int c) { return map.get(r).charAt(c); }

    static int[] next(int[] s, char mine, char hers) {
        int[] t = s.clone();
        t[4]++;
        t[mine == 'N' || mine == 'S' ? 0 : 1] += mine == 'N' || mine == 'W' ? -1 : 1;
        t[hers == 'N' || hers == 'S' ? 2 : 3] += hers == 'N' || hers == 'W' ? -1 : 1;
        if (at(t[0], t[1]) == '#' || at(t[0], t[1]) == '!') return null;
        if (at(t[2], t[3]) == '!') return null;
        if (at(t[2], t[3]) == '#') {
            t[2] = s[2];
            t[3] = s[3];
            return s;
        }
        return t;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        while (map.size() < n) map.add(in.next());
        String magnet = in.next();
        int p = String.join("", map).indexOf('P'), h = String.join("", map).indexOf('H');
        Queue<int[]> q = new ArrayDeque<>();
        BitSet seen = new BitSet();
        q.add(new int[] {p / m, p % m, h / m, h % m, 0});
        while (!q.isEmpty() && q.peek()[4] < 255) {
            int[] s = q.poll();
            for (int i = 0; i < 4; i++) {
                int[] t = next(s, "NSWE".charAt(i), magnet.charAt(i));
                if (t == null) continue;
                if (t[0] == t[2] && t[1] == t[3] || t[0] == s[2] && t[1] == s[3] && t[2] == s[0] && t[3] == s[1]) {
                    System.out.println(t[4]);
                    return;
                }
                int key = t[0] * 8000 + t[1] * 400 + t[2] * 20 + t[3];
                if (!seen.get(key)) q.add(t);
                seen.set(key);
            }
        }
        System.out.println("Impossible");
    }
}
