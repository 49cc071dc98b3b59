package dungeonhost;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.concurrent.locks.LockSupport;

/**
 * Given a folder of classes and the name of one, runs its {@code main} once for each request. A new
 * class loader gives each run its own static fields. This has to compile as Java 8.
 */
public final class DungeonHost extends ThreadGroup {
    /** The size of the buffer that the real {@code System.out} has. */
    private static final int BUFFER = 128;
    /** Only a full collection frees the static fields of earlier runs, and it would come too late. */
    private static final long MOST_GARBAGE = 48 << 20;
    private static volatile DungeonHost current;

    private volatile int exitCode;
    private volatile Thread exited;
    /** Memory and stack are not as they would be in a machine of its own. */
    private volatile boolean hasRunOut;

    private DungeonHost() {
        super("main");
    }

    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        replies.print("ready\n");
        while (requests.read() >= 0) {
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            current = new DungeonHost();
            if (!current.run(new Loader(args[0]).loadClass(args[1]))) {
                break;
            }
            replies.print("ended ".concat(String.valueOf(current.exitCode)).concat("\n"));
            if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > MOST_GARBAGE) {
                System.gc();
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Stands in for {@code System.exit}. It does not throw, since no {@code finally} may run. */
    public static void exit(int code) {
        current.exitCode = System.getProperty("os.name").startsWith("Windows") ? code : code & 0xFF;
        current.exited = Thread.currentThread();
        while (true) {
            LockSupport.park();
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        hasRunOut |= thrown instanceof VirtualMachineError;
        super.uncaughtException(thread, thrown);
    }

    /** Whether it has ended as it would have alone, and left nothing running. */
    private boolean run(Class<?> program) throws Exception {
        Method main = program.getMethod("main", String[].class);
        main.setAccessible(true);
        try (InputStream in = new FileInputStream(".stdin");
                OutputStream out = new FileOutputStream(".stdout");
                OutputStream err = new FileOutputStream(".stderr")) {
            System.setIn(new BufferedInputStream(in));
            System.setOut(new PrintStream(new BufferedOutputStream(out, BUFFER), true));
            System.setErr(new PrintStream(new BufferedOutputStream(err, BUFFER), true));
            new Thread(this, "main") {
                @Override
                public void run() {
                    call(main);
                }
            }.start();
            return waitForThreads() && !hasRunOut;
        }
    }

    private void call(Method main) {
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            boolean isWrapped = thrown instanceof InvocationTargetException;
            exitCode = 1;
            uncaughtException(Thread.currentThread(), isWrapped ? thrown.getCause() : thrown);
        }
    }

    /** Waits as long as a machine would. Threads cannot be stopped, so none may be left. */
    private boolean waitForThreads() throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[activeCount() + 1];
            int alive = enumerate(threads);
            Thread awaited = null;
            for (int i = 0; i < alive; i++) {
                awaited = threads[i].isDaemon() ? awaited : threads[i];
            }
            if (exited != null || awaited == null) {
                return alive == (exited == null ? 0 : 1);
            }
            awaited.join(1);
        }
    }

    /** Loads the program's classes, with their calls of {@code System.exit} turned to ours. */
    private static final class Loader extends ClassLoader {
        private static final int TEXT = 1;
        private static final int LONG = 5;
        private static final int DOUBLE = 6;
        private static final int CLASS = 7;
        private static final int METHOD = 10;
        /** The bytes that follow each tag in a class file's pool of constants (JVMS 4.4). */
        private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        private static final int POOL_COUNT_AT = 8;

        private final String folder;

        Loader(String folder) {
            super(getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(DungeonHost.class.getName())) {
                return DungeonHost.class;
            }
            try {
                byte[] file = Files.readAllBytes(Paths.get(folder, name.replace('.', '/').concat(".class")));
                byte[] redirected = withOurExit(ByteBuffer.wrap(file));
                return defineClass(name, redirected, 0, redirected.length);
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }

        /** Adds our class to the pool, and makes it the owner of the method {@code System.exit}. */
        private static byte[] withOurExit(ByteBuffer file) throws IOException {
            int count = file.getChar(POOL_COUNT_AT);
            int[] contents = new int[count];
            List<Integer> methods = new ArrayList<>();
            int end = POOL_COUNT_AT + 2;
            for (int entry = 1; entry < count; entry++) {
                int tag = file.get(end++);
                contents[entry] = end;
                if (tag == METHOD) {
                    methods.add(end);
                }
                end += SIZES[tag] + (tag == TEXT ? file.getChar(end) : 0);
                entry += tag == LONG || tag == DOUBLE ? 1 : 0;
            }
            for (int method : methods) {
                if (nameOf(file, contents, method).equals("java/lang/System")
                        && nameOf(file, contents, method + 2).equals("exit")) {
                    file.putChar(method, (char) (count + 1));
                }
            }
            file.putChar(POOL_COUNT_AT, (char) (count + 2));

            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream longer = new DataOutputStream(bytes);
            longer.write(file.array(), 0, end);
            longer.writeByte(TEXT);
            longer.writeUTF(DungeonHost.class.getName().replace('.', '/'));
            longer.writeByte(CLASS);
            longer.writeShort(count);
            longer.write(file.array(), end, file.limit() - end);
            return bytes.toByteArray();
        }

        /** At {@code at} is the number of a class or a member, which starts with that of its name. */
        private static String nameOf(ByteBuffer file, int[] contents, int at) {
            int text = contents[file.getChar(contents[file.getChar(at)])];
            return new String(file.array(), text + 2, file.getChar(text), StandardCharsets.UTF_8);
        }
    }
}
