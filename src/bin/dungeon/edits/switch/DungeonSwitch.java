/** Tells a woven program which of its variants to be. */
final class DungeonSwitch {
    private static int chosen;
    /** An endless variant ends itself, since to kill it would cost a virtual machine. */
    private static long fuel = Long.MAX_VALUE;

    static {
        try (java.io.BufferedReader setting = new java.io.BufferedReader(new java.io.FileReader(".switch"))) {
            chosen = java.lang.Integer.parseInt(setting.readLine());
            fuel = java.lang.Long.parseLong(setting.readLine());
        } catch (java.io.IOException missing) {
            chosen = 0;
        }
    }

    private DungeonSwitch() { }

    static boolean among(int first, int last) {
        if (--fuel < 0) {
            throw new java.lang.Error("endless");
        }
        return first <= chosen && chosen <= last;
    }

    static boolean is(int variant) {
        return chosen == variant;
    }
}
