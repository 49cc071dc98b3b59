import java.util.*;

public class Main {
    static int n, m;
    static char[][] g;
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

    static int number(String letter) {
        if (letter == "N") return 0;
        if (letter.equals("S")) return 1;
        if (letter.equals("W")) return 2;
        return 3;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        m = sc.nextInt();
        g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = sc.next().toCharArray();
        String[] letters = sc.next().split("");
        int[] first = new int[5];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (g[i][j] == 'P') { first[0] = i; first[1] = j; }
                if (g[i][j] == 'H') { first[2] = i; first[3] = j; }
            }
        int[][] queue = new int[160001][];
        boolean[][][][] in = new boolean[n][m][n][m];
        int head = 0, tail = 0;
        queue[tail++] = first;
        while (head < tail && queue[head][4] < 255) {
            int[] o = queue[head++];
            for (int i = 0; i < 4; i++) {
                int k = number(letters[i]);
                int[] p = {o[0] + dx[i], o[1] + dy[i], o[2] + dx[k], o[3] + dy[k], o[4] + 1};
                if (g[p[0]][p[1]] == '#' || g[p[0]][p[1]] == '!' || g[p[2]][p[3]] == '!') continue;
                if (g[p[2]][p[3]] == '#') { p[2] = o[2]; p[3] = o[3]; }
                if (p[0] == p[2] && p[1] == p[3] || p[0] == o[2] && p[1] == o[3] && p[2] == o[0] && p[3] == o[1]) {
                    System.out.println(p[4]);
                    return;
                }
                if (!in[p[0]][p[1]][p[2]][p[3]]) {
                    in[p[0]][p[1]][p[2]][p[3]] = true;
                    queue[tail++] = p;
                }
            }
        }
        System.out.println("Impossible");
    }
}
