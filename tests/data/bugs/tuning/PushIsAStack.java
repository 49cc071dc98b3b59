import java.util.*;

public class Main {
    static class Zt {
        int a, b, c, d, n;
    }

    static Zt make(int a, int b, int c, int d, int n) {
        Zt z = new Zt();
        z.a = a; z.b = b; z.c = c; z.d = d; z.n = n;
        return z;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int r = in.nextInt(), l = in.nextInt();
        String[] t = new String[r];
        Zt s = new Zt();
        for (int i = 0; i < r; i++) {
            t[i] = in.next();
            if (t[i].contains("P")) { s.a = i; s.b = t[i].indexOf("P"); }
            if (t[i].contains("H")) { s.c = i; s.d = t[i].indexOf("H"); }
        }
        String f = in.next();
        int[] x = {-1, 1, 0, 0}, y = {0, 0, -1, 1};
        boolean[] old = new boolean[160000];
        LinkedList<Zt> dui = new LinkedList<>();
        dui.push(s);
        int res = -1;
        while (res < 0 && !dui.isEmpty()) {
            Zt u = dui.pop();
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(f.charAt(i));
                Zt v = make(u.a + x[i], u.b + y[i], u.c + x[j], u.d + y[j], u.n + 1);
                char c1 = t[v.a].charAt(v.b), c2 = t[v.c].charAt(v.d);
                if (c1 == '#' || c1 == '!' || c2 == '!') continue;
                if (c2 == '#') { v.c = u.c; v.d = u.d; }
                if (v.a == v.c && v.b == v.d || v.a == u.c && v.b == u.d && v.c == u.a && v.d == u.b) res = v.n;
                int k = ((v.a * 20 + v.b) * 20 + v.c) * 20 + v.d;
                if (old[k]) continue;
                old[k] = true;
                dui.push(v);
            }
        }
        System.out.println(res < 0 || res > 255 ? "Impossible" : "" + res);
    }
}
