import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int h = sc.nextInt(), w = sc.nextInt();
        String[] s = new String[h];
        int[] now = new int[5];
        for (int i = 0; i < h; i++) {
            s[i] = sc.next();
            if (s[i].indexOf('P') != -1) { now[0] = i; now[1] = s[i].indexOf('P'); }
            if (s[i].indexOf('H') != -1) { now[2] = i; now[3] = s[i].indexOf('H'); }
        }
        String f = sc.next();
        int[] di = {-1, 1, 0, 0}, dj = {0, 0, -1, 1};
        boolean[][][][] ok = new boolean[h][w][h][w];
        Queue<int[]> que = new LinkedList<>();
        que.add(now);
        while (que.size() != 0) {
            now = que.remove();
            if (now[4] == 255) break;
            for (int k = 0; k < 4; k++) {
                int[] to = now.clone();
                int l = "NSWE".indexOf(f.charAt(k));
                to[0] += di[k];
                to[1] += dj[k];
                to[2] += di[l];
                to[3] += dj[l];
                to[4]++;
                char one = s[to[0]].charAt(to[1]), two = s[to[2]].charAt(to[3]);
                if (one == '#' || one == '!' || two == '!') {
                    continue;
                }
                if (two == '#') {
                    to[2] = now[2];
                    to[3] = now[3];
                } else if (to[0] == to[2] && to[1] == to[3]) {
                    System.out.println(to[4]);
                    return;
                }
                if (to[0] == now[2] && to[1] == now[3] && to[2] == now[0] && to[3] == now[1]) {
                    System.out.println(to[4]);
                    return;
                }
                if (!ok[to[0]][to[1]][to[2]][to[3]]) {
                    ok[to[0]][to[1]][to[2]][to[3]] = true;
                    que.add(to);
                }
            }
        }
        System.out.println("Impossible");
    }
}
