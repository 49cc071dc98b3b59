import java.io.*;
import java.util.*;

public class Main {
    static int[][] step = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer tk = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(tk.nextToken()), m = Integer.parseInt(tk.nextToken());
        char[][] c = new char[n][];
        int[] s = new int[5];
        for (int i = 0; i < n; i++) {
            c[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (c[i][j] == 'P') { s[1] = i; s[2] = j; }
                if (c[i][j] == 'H') { s[3] = i; s[4] = j; }
            }
        }
        String mg = br.readLine();
        PriorityQueue<int[]> pq = new PriorityQueue<>((x, y) -> x[0] - y[0]);
        BitSet in = new BitSet();
        pq.add(s);
        while (!pq.isEmpty() && pq.peek()[0] < 255) {
            int[] t = pq.poll();
            for (int i = 0; i < 4; i++) {
                int[] e = step["NSWE".indexOf(mg.charAt(i))];
                int pr = t[1] + step[i][0], pc = t[2] + step[i][1], hr = t[3] + e[0], hc = t[4] + e[1];
                if (c[pr][pc] == '#' || c[pr][pc] == '!' || c[hr][hc] == '!') continue;
                if (c[hr][hc] == '#') { hr = t[3]; hc = t[4]; }
                boolean together = pr == hr && pc == hc;

                boolean crossed = pr == t[3] && hr == t[1] && pc == t[4];

                if (together || crossed) {
                    System.out.println(t[0] + 1);
                    return;
                }
                int id = pr << 15 | pc << 10 | hr << 5 | hc;
                if (!in.get(id)) {
                    in.set(id);
                    pq.add(new int[] {t[0] + 1, pr, pc, hr, hc});
                }
            }
        }
        System.out.println("Impossible");
    }
}
