import java.util.*;

public class Main {
    static final class Spot {
        final int r, c;
        Spot(int r, int c) { this.r = r; this.c = c; }
        int id() { return r * 20 + c; }
        Spot step(char k) { return new Spot(r + (k == 'S' ? 1 : 0) - (k == 'N' ? 1 : 0), c + (k == 'E' ? 1 : 0) - (k == 'W' ? 1 : 0)); }
    }

    static final class Both {
        final Spot paris, helen;
        Both(Spot paris, Spot helen) { this.paris = paris; this.helen = helen; }

        @Override public int hashCode() { return paris.id() * 400 + helen.r * 20; }

        @Override public boolean equals(Object o) {
            Both b = (Both) o;
            return paris.id() == b.paris.id() && helen.r == b.helen.r;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        sc.nextInt();
        List<String> map = new ArrayList<>();
        Spot p = null, h = null;
        for (int i = 0; i < n; i++) {
            map.add(sc.next());
            if (map.get(i).contains("P")) p = new Spot(i, map.get(i).indexOf('P'));
            if (map.get(i).contains("H")) h = new Spot(i, map.get(i).indexOf('H'));
        }
        String magnet = sc.next();
        Map<Both, Integer> steps = new HashMap<>();
        Queue<Both> open = new ArrayDeque<>();
        open.add(new Both(p, h));
        steps.put(open.peek(), 0);
        while (!open.isEmpty()) {
            Both now = open.poll();
            int t = steps.get(now) + 1;
            if (t > 255) break;
            for (int i = 0; i < 4; i++) {
                Spot a = now.paris.step("NSWE".charAt(i)), b = now.helen.step(magnet.charAt(i));
                char x = map.get(a.r).charAt(a.c), y = map.get(b.r).charAt(b.c);
                if (x == '#' || x == '!' || y == '!') continue;
                if (y == '#') b = now.helen;
                if (a.id() == b.id() || a.id() == now.helen.id() && b.id() == now.paris.id()) {
                    System.out.println(t);
                    return;
                }
                Both next = new Both(a, b);
                if (!steps.containsKey(next)) {
                    steps.put(next, t);
                    open.add(next);
                }
            }
        }
        System.out.println("Impossible");
    }
}
