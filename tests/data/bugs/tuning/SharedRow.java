import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < n; i++) sb.append(in.next());
        String rule = in.next();
        Map<Character, Integer> jump = Map.of('N', -m, 'S', m, 'W', -1, 'E', 1);
        int[][] cost = new int[n * m][];
        int[] empty = new int[n * m];
        Arrays.fill(empty, -1);
        Arrays.fill(cost, empty);
        Queue<Integer> ps = new ArrayDeque<>(), hs = new ArrayDeque<>();
        ps.add(sb.indexOf("P"));
        hs.add(sb.indexOf("H"));
        cost[ps.peek()][hs.peek()] = 0;
        int found = 256;
        while (!ps.isEmpty() && found == 256) {
            int p = ps.poll();
            int h = hs.poll();
            for (int i = 0; i < 4; i++) {
                int p1 = p + jump.get("NSWE".charAt(i));
                int h1 = h + jump.get(rule.charAt(i));
                if (sb.charAt(p1) == '#' || sb.charAt(p1) == '!' || sb.charAt(h1) == '!') continue;
                if (sb.charAt(h1) == '#') h1 = h;
                if (p1 == h1 || p1 == h && h1 == p) found = cost[p][h] + 1;
                if (cost[p1][h1] != -1) continue;
                cost[p1][h1] = cost[p][h] + 1;
                ps.add(p1);
                hs.add(h1);
            }
        }
        System.out.println(found < 256 ? found + "" : "Impossible");
    }
}
