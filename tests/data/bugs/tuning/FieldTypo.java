import java.util.LinkedList;
import java.util.Scanner;

public class Main {
    static int n, m;
    static char[][] map = new char[22][22];
    static boolean[][][][] flag = new boolean[22][22][22][22];
    static int[][] go = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int[] he = new int[4];

    static class Zhuangtai {
        int x1, y1, x2, y2, bushu;

        Zhuangtai(int x1, int y1, int x2, int y2, int bushu) {
            this.x1 = x1;
            this.y1 = y1;
            this.x2 = x2;
            this.y2 = x2;
            this.bushu = bushu;
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        n = input.nextInt();
        m = input.nextInt();
        Zhuangtai qi = new Zhuangtai(0, 0, 0, 0, 0);
        for (int i = 1; i <= n; i++) {
            String s = input.next();
            for (int j = 1; j <= m; j++) {
                map[i][j] = s.charAt(j - 1);
                if (map[i][j] == 'P') { qi.x1 = i; qi.y1 = j; }
                if (map[i][j] == 'H') { qi.x2 = i; qi.y2 = j; }
            }
        }
        String s = input.next();
        for (int i = 0; i < 4; i++) he[i] = "NSWE".indexOf(s.charAt(i));
        LinkedList<Zhuangtai> list = new LinkedList<>();
        list.addLast(qi);
        while (list.size() > 0) {
            Zhuangtai z = list.removeFirst();
            if (z.bushu == 255) break;
            for (int i = 0; i < 4; i++) {
                int x1 = z.x1 + go[i][0], y1 = z.y1 + go[i][1];
                int x2 = z.x2 + go[he[i]][0], y2 = z.y2 + go[he[i]][1];
                if (x2 < 1 || y2 < 1 || x2 > n || y2 > m) continue;
                if (map[x1][y1] == '#' || map[x1][y1] == '!' || map[x2][y2] == '!') continue;
                if (map[x2][y2] == '#') { x2 = z.x2; y2 = z.y2; }
                if (x1 == x2 && y1 == y2 || x1 == z.x2 && y1 == z.y2 && x2 == z.x1 && y2 == z.y1) {
                    System.out.println(z.bushu + 1);
                    return;
                }
                if (flag[x1][y1][x2][y2]) continue;
                flag[x1][y1][x2][y2] = true;
                list.addLast(new Zhuangtai(x1, y1, x2, y2, z.bushu + 1));
            }
        }
        System.out.println("Impossible");
    }
}
