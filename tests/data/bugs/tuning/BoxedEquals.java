import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        Map<Integer, Character> cell = new HashMap<>();
        Integer p0 = 0, h0 = 0;
        for (int i = 0; i < n; i++) {
            String s = sc.next();
            for (int j = 0; j < m; j++) {
                cell.put(i * 100 + j, s.charAt(j));
                if (s.charAt(j) == 'P') p0 = i * 100 + j;
                if (s.charAt(j) == 'H') h0 = i * 100 + j;
            }
        }
        String rule = sc.next();
        int[] d = {-100, 100, -1, 1};
        Queue<Integer[]> q = new LinkedList<>();
        Set<Integer> seen = new HashSet<>();
        q.add(new Integer[] {p0, h0, 0});
        while (!q.isEmpty()) {
            Integer[] u = q.poll();
            if (u[2] >= 255) break;
            for (int i = 0; i < 4; i++) {
                Integer p = u[0] + d[i], h = u[1] + d["NSWE".indexOf(rule.charAt(i))];
                if (cell.get(p) == '#' || cell.get(p) == '!' || cell.get(h) == '!') continue;
                if (cell.get(h) == '#') h = u[1];

                if (p == h || p == u[1] && h == u[0]) {
                    System.out.println(u[2] + 1);
                    return;
                }
                if (seen.add(p * 10000 + h)) q.add(new Integer[] {p, h, u[2] + 1});
            }
        }
        System.out.println("Impossible");
    }
}
