import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Runs {@code javac} once for each request, in one virtual machine. It is given a file that each
 * request fills anew: first with the name of a log, and then with one argument on each line.
 */
public final class DungeonCompiler {
    private DungeonCompiler() { }

    public static void main(String[] args) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        System.out.print("ready\n");
        while (System.in.read() >= 0) {
            List<String> lines = Files.readAllLines(Paths.get(args[0]));
            String[] arguments = lines.subList(1, lines.size()).toArray(new String[0]);
            int code;
            try (OutputStream log = new FileOutputStream(lines.get(0))) {
                code = compiler.run(null, log, log, arguments);
            }
            System.out.print("ended ".concat(String.valueOf(code)).concat("\n"));
        }
    }
}
