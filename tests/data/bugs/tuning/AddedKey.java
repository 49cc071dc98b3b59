import java.util.*;

public class Main {
    static String key(int a, int b, int c, int d) {
        return a + b + "," + c + "," + d;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        char[][] mp = new char[n][];
        int[] st = new int[5];
        for (int i = 0; i < n; i++) mp[i] = sc.next().toCharArray();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (mp[i][j] == 'P') { st[0] = i; st[1] = j; }
                else if (mp[i][j] == 'H') { st[2] = i; st[3] = j; }
        String s = sc.next();
        int[] xs = {-1, 1, 0, 0}, ys = {0, 0, -1, 1};
        HashSet<String> set = new HashSet<>();
        ArrayList<int[]> list = new ArrayList<>();
        list.add(st);
        set.add(key(st[0], st[1], st[2], st[3]));
        int res = 0;
        for (int at = 0; at < list.size() && res == 0; at++) {
            int[] u = list.get(at);
            for (int i = 0; i < 4; i++) {
                int k = "NSWE".indexOf(s.charAt(i));
                int[] v = {u[0] + xs[i], u[1] + ys[i], u[2] + xs[k], u[3] + ys[k], u[4] + 1};
                if (mp[v[0]][v[1]] == '#' || mp[v[0]][v[1]] == '!' || mp[v[2]][v[3]] == '!') continue;
                if (mp[v[2]][v[3]] == '#') { v[2] = u[2]; v[3] = u[3]; }
                if (v[0] == v[2] && v[1] == v[3]) res = v[4];
                if (v[0] == u[2] && v[1] == u[3] && v[2] == u[0] && v[3] == u[1]) res = v[4];
                String name = key(v[0], v[1], v[2], v[3]);
                if (!set.contains(name)) {
                    set.add(name);
                    list.add(v);
                }
            }
        }
        System.out.println(res == 0 || res > 255 ? "Impossible" : res);
    }
}
