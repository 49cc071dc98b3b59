import java.util.ArrayDeque;
import java.util.List;
import java.util.Scanner;

/** A right solution, for testing that Java builds. */
public final class Solution {
    private Solution() {}

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        int cols = input.nextInt();
        StringBuilder map = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            map.append(input.next());
        }
        System.out.println(solve(map.toString(), new int[] {-cols, cols, -1, 1}, input.next()));
    }

    private record Pair(int paris, int helen, int steps) { }

    private static String solve(String map, int[] stride, String magnet) {
        boolean[][] seen = new boolean[400][400];
        ArrayDeque<Pair> queue = new ArrayDeque<>(List.of(new Pair(map.indexOf('P'), map.indexOf('H'), 0)));
        for (Pair from = queue.poll(); from != null && from.steps < 255; from = queue.poll()) {
            for (int way = 0; way < 4; way++) {
                int paris = from.paris + stride[way];
                int pulled = from.helen + stride["NSWE".indexOf(magnet.charAt(way))];
                int helen = map.charAt(pulled) == '#' ? from.helen : pulled;
                if ("#!".indexOf(map.charAt(paris)) >= 0 || map.charAt(helen) == '!') {
                    continue;
                }
                if (paris == helen || paris == from.helen && helen == from.paris) {
                    return String.valueOf(from.steps + 1);
                }
                if (!seen[paris][helen]) {
                    seen[paris][helen] = true;
                    queue.add(new Pair(paris, helen, from.steps + 1));
                }
            }
        }
        return "Impossible";
    }
}
