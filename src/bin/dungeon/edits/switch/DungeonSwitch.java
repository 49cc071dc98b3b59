/** Tells a woven program which of its variants to be. */
final class DungeonSwitch {
    private static int chosen;
    private static long fuel = Long.MAX_VALUE;

    static {
        try (java.io.RandomAccessFile setting = new java.io.RandomAccessFile(".side-input", "r")) {
            chosen = java.lang.Integer.parseInt(setting.readLine());
            fuel = java.lang.Long.parseLong(setting.readLine());
        } catch (java.io.IOException missing) {
            chosen = 0;
        }
    }

    private DungeonSwitch() { }

    static boolean burn() {
        if (--fuel < 0) {
            // A thread that exits in a host stays there, and keeps all its memory.
            throw new java.lang.Error("dungeon: out of fuel");
        }
        return false;
    }

    static boolean among(int first, int last) {
        return first <= chosen && chosen <= last;
    }

    static boolean is(int variant) {
        return chosen == variant;
    }
}
