import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    record Pos(int r, int c) {}
    record Pair(Pos paris, Pos helen) {}

    public static void main(String[] args) {
        var in = new Scanner(System.in);
        int rows = in.nextInt();
        in.nextInt();
        var grid = new ArrayList<String>();
        Pos paris = null, helen = null;
        for (int r = 0; r < rows; r++) {
            String line = in.next();
            grid.add(line);
            if (line.indexOf('P') >= 0) paris = new Pos(r, line.indexOf('P'));
            if (line.indexOf('H') >= 0) helen = new Pos(r, line.indexOf('H'));
        }
        int[] pull = in.next().chars().map(ch -> "NSWE".indexOf(ch)).toArray();
        var dist = new HashMap<Pair, Integer>();
        var queue = new ArrayDeque<Pair>();
        queue.add(new Pair(paris, helen));
        dist.put(queue.peek(), 0);
        while (!queue.isEmpty()) {
            Pair now = queue.poll();
            int steps = dist.get(now) + 1;
            if (steps > 255) break;
            for (int d = 0; d < 4; d++) {
                Pos p = new Pos(now.paris().r() + DR[d], now.paris().c() + DC[d]);

                Pos h = new Pos(now.helen().r() + DR[pull[d]], now.helen().c() + DC[d]);

                char under = grid.get(p.r()).charAt(p.c()), hers = grid.get(h.r()).charAt(h.c());
                if (under == '#' || under == '!' || hers == '!') continue;
                if (hers == '#') h = now.helen();
                if (p.equals(h) || new Pair(h, p).equals(now)) {
                    System.out.println(steps);
                    return;
                }
                Pair then = new Pair(p, h);
                if (dist.putIfAbsent(then, steps) == null) queue.add(then);
            }
        }
        System.out.println("Impossible");
    }
}
