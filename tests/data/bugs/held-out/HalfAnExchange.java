import java.util.*;

public class Main {
    static char[][] laby = new char[20][];
    static boolean[][][][] used = new boolean[20][20][20][20];

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int rows = reader.nextInt(), columns = reader.nextInt();
        int[] pr = new int[160001], pc = new int[160001], hr = new int[160001], hc = new int[160001], len = new int[160001];
        for (int r = 0; r < rows; r++) {
            laby[r] = reader.next().toCharArray();
            for (int c = 0; c < columns; c++) {
                if (laby[r][c] == 'P') { pr[0] = r; pc[0] = c; }
                if (laby[r][c] == 'H') { hr[0] = r; hc[0] = c; }
            }
        }
        String order = reader.next();
        int[] down = {-1, 1, 0, 0}, right = {0, 0, -1, 1};
        for (int front = 0, rear = 1; front < rear && len[front] < 255; front++) {
            for (int i = 0; i < 4; i++) {
                int j = "NSWE".indexOf(order.charAt(i));
                int a = pr[front] + down[i], b = pc[front] + right[i], c = hr[front] + down[j], d = hc[front] + right[j];
                if (laby[a][b] == '#' || laby[a][b] == '!' || laby[c][d] == '!') continue;
                if (laby[c][d] == '#') { c = hr[front]; d = hc[front]; }
                boolean met = a == c && b == d;
                if (a == hr[front] && b == hc[front])
                    met = true;
                if (met) {
                    System.out.println(len[front] + 1);
                    return;
                }
                if (used[a][b][c][d]) continue;
                used[a][b][c][d] = true;
                pr[rear] = a; pc[rear] = b; hr[rear] = c; hc[rear] = d;
                len[rear++] = len[front] + 1;
            }
        }
        System.out.println("Impossible");
    }
}
