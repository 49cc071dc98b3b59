import java.io.*;
import java.util.*;

class Node {
    int[] p = new int[2], h = new int[2];
    int step;
}

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader r = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(r.readLine().split(" ")[0]);
        char[][] a = new char[n][];
        Node root = new Node();
        root.step = 1;
        for (int i = 0; i < n; i++) {
            String s = r.readLine();
            a[i] = s.toCharArray();
            if (s.indexOf('P') > 0) root.p = new int[] {i, s.indexOf('P')};
            if (s.indexOf('H') > 0) root.h = new int[] {i, s.indexOf('H')};
        }
        String w = r.readLine();
        int[][] e = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        boolean[][][][] v = new boolean[20][20][20][20];
        Queue<Node> q = new LinkedList<>();
        q.offer(root);
        while (q.peek() != null) {
            Node x = q.poll();
            if (x.step >= 255) break;
            for (int i = 0; i < 4; i++) {
                Node y = new Node();
                y.step = x.step + 1;
                for (int k = 0; k < 2; k++) {
                    y.p[k] = x.p[k] + e[i][k];
                    y.h[k] = x.h[k] + e["NSWE".indexOf(w.charAt(i))][k];
                }
                if (a[y.p[0]][y.p[1]] == '#' || a[y.p[0]][y.p[1]] == '!' || a[y.h[0]][y.h[1]] == '!') continue;
                if (a[y.h[0]][y.h[1]] == '#') y.h = x.h;
                if (Arrays.equals(y.p, y.h) || Arrays.equals(y.p, x.h) && Arrays.equals(y.h, x.p)) {
                    System.out.println(y.step);
                    return;
                }
                if (v[y.p[0]][y.p[1]][y.h[0]][y.h[1]]) continue;
                v[y.p[0]][y.p[1]][y.h[0]][y.h[1]] = true;
                q.offer(y);
            }
        }
        System.out.println("Impossible");
    }
}
