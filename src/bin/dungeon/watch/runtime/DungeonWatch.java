/**
 * Writes the log of a watched copy. {@code log.rs} describes the format. Classes have their full
 * names, because this is appended to the program's own file.
 */
final class DungeonWatch {
    private static final int MOST_WORDS = 1 << 18;
    private static final int EARLY_WORDS = 1 << 10;
    private static final int MOST_NUMBERS = 12;
    private static final int MOST_DEPTH = 3;
    private static final int BRANCH = 13;
    private static final int IS_FALSE = 14;
    private static final int IS_TRUE = 15;
    private static final java.nio.ByteBuffer BYTES =
        java.nio.ByteBuffer.allocate(8 * MOST_WORDS).order(java.nio.ByteOrder.LITTLE_ENDIAN);
    private static final java.nio.IntBuffer WORDS = BYTES.asIntBuffer();

    /** The decision that is reversed, counting down to it. */
    private static int forced;

    static {
        try (java.io.RandomAccessFile setting = new java.io.RandomAccessFile(".side-input", "r")) {
            forced = java.lang.Integer.parseInt(setting.readLine());
        } catch (java.io.IOException missing) {
            forced = -1;
        }
    }

    private DungeonWatch() { }

    /** Returns its argument, so that it can stand inside a call of {@code System.exit}. */
    static int save(int exitCode) {
        try (java.io.OutputStream file = new java.io.FileOutputStream(".side-output")) {
            file.write(BYTES.array(), 0, 4 * WORDS.position());
        } catch (java.io.IOException cause) {
            throw new java.io.IOError(cause);
        }
        return exitCode;
    }

    static boolean is_early() {
        return WORDS.position() < EARLY_WORDS;
    }

    static int at(int statement) {
        if (WORDS.position() >= MOST_WORDS) {
            throw new java.lang.Error("the log is full");
        }
        WORDS.put(statement << 4);
        return statement;
    }

    static boolean outcome(int statement, boolean isTrue) {
        WORDS.put(statement << 4 | (isTrue ? IS_TRUE : IS_FALSE));
        return isTrue;
    }

    static boolean branch(int line, boolean isTrue) {
        WORDS.put(line << 4 | BRANCH);
        return isTrue != (forced-- == 0);
    }

    static int see(int expression, int value) {
        WORDS.put(expression << 4 | 1).put(value);
        return value;
    }

    static byte see(int expression, byte value) {
        return (byte) see(expression, (int) value);
    }

    static short see(int expression, short value) {
        return (short) see(expression, (int) value);
    }

    static char see(int expression, char value) {
        return (char) see(expression, (int) value);
    }

    static long see(int expression, long value) {
        see(expression, (int) value);
        return value;
    }

    static float see(int expression, float value) {
        return value;
    }

    static double see(int expression, double value) {
        return value;
    }

    static boolean see(int expression, boolean value) {
        return value;
    }

    static <T> T see(int expression, T value) {
        java.util.List<java.lang.Integer> numbers = new java.util.ArrayList<>();
        collect(value, 0, numbers);
        if (!numbers.isEmpty()) {
            WORDS.put(expression << 4 | numbers.size());
            for (int number : numbers) {
                WORDS.put(number);
            }
        }
        return value;
    }

    private static void collect(java.lang.Object value, int depth, java.util.List<java.lang.Integer> numbers) {
        if (numbers.size() == MOST_NUMBERS) {
            return;
        }
        if (value instanceof java.lang.Number) {
            numbers.add(((java.lang.Number) value).intValue());
        } else if (value instanceof java.lang.Character) {
            numbers.add((int) (java.lang.Character) value);
        } else if (value != null && depth < MOST_DEPTH) {
            for (java.lang.Object part : partsOf(value)) {
                collect(part, depth + 1, numbers);
            }
        }
    }

    /** The elements of a short array or list, or the fields of an object that is open to us. */
    private static java.util.List<?> partsOf(java.lang.Object value) {
        java.util.List<java.lang.Object> parts = new java.util.ArrayList<>();
        java.lang.Class<?> type = value.getClass();
        if (value instanceof java.util.List) {
            java.util.List<?> list = (java.util.List<?>) value;
            return list.size() <= MOST_NUMBERS ? list : parts;
        } else if (type.isArray()) {
            int length = java.lang.reflect.Array.getLength(value);
            for (int i = 0; i < length && length <= MOST_NUMBERS; i++) {
                parts.add(java.lang.reflect.Array.get(value, i));
            }
        } else if (type.getClassLoader() != null) {
            for (java.lang.reflect.Field field : type.getDeclaredFields()) {
                if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    parts.add(valueOf(field, value));
                }
            }
        }
        return parts;
    }

    private static java.lang.Object valueOf(java.lang.reflect.Field field, java.lang.Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (java.lang.IllegalAccessException closed) {
            return null;
        }
    }
}
