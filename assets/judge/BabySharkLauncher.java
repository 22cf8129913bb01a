// Each is named, so that no class of the solution's can stand in for it.
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** Runs a solution without a JVM of its own. It is built beside the solution, in its package. */
public final class BabySharkLauncher {
    private static final String SHARED = "baby-shark.shared";

    /** Stands for `System.exit` in the solution. */
    static void exit(int status) {
        if (System.getProperty(SHARED) == null) {
            System.exit(status);
        }
        throw new Error(SHARED + status);
    }

    /** Takes `screen CLASS CLASSES FOLDER` on the desktop, and `MANNER CLASS BOARD` on the site. */
    public static void main(String[] arguments) throws Throwable {
        System.setProperty(SHARED, "");
        if (arguments[0].equals("screen")) {
            screen(arguments[1], arguments[2], arguments[3]);
            Runtime.getRuntime().halt(0);
        }
        PrintStream out = System.out, err = System.err;
        // A solution may close its streams, and the next run needs them.
        System.setOut(new PrintStream(out, true) {
            @Override
            public void close() {
                flush();
            }
        });
        int status = run(BabySharkLauncher.class.getClassLoader(), arguments[1], arguments[2]);
        File written = new File("output.txt");
        if (written.exists() && !arguments[0].equals("submitted")) {
            out.write(Files.readAllBytes(written.toPath()));
            out.flush();
        }
        written.delete();
        err.println("\nbaby-shark: exit " + status);
    }

    /** As `screen` in afresh.py. Each run has classes of its own, and so fresh static fields. */
    private static void screen(String name, String classes, String folder) throws Exception {
        String boards = new String(Files.readAllBytes(Paths.get(folder, "boards")));
        OutputStream passed = new FileOutputStream(new File(folder, "passed"), true);
        URL[] path = { new File(classes).toURI().toURL() };
        for (String board : boards.trim().split("\n\n")) {
            String[] parts = (board + "\n").split("\n", 2);
            Files.write(Paths.get(folder, "input.txt"), parts[1].getBytes());
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setOut(new PrintStream(output));
            System.setErr(new PrintStream(new ByteArrayOutputStream()));
            try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent())) {
                if (run(loader, name, parts[1]) != 0 || !output.toString().trim().equals(parts[0])) {
                    return;
                }
            }
            passed.write('.');
        }
    }

    private static int run(ClassLoader loader, String name, String board) throws Exception {
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(board.getBytes())));
        List<Thread> before = threads();
        Throwable[] thrown = { null };
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> thrown[0] = error);
        try {
            Method main = Class.forName(name, false, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException error) {
            thrown[0] = error.getCause();
        } catch (ReflectiveOperationException | LinkageError error) {
            thrown[0] = error;
        }
        for (Thread thread : threads()) {
            if (thread != null && !thread.isDaemon() && !before.contains(thread)) {
                thread.join();
            }
        }
        System.out.flush();
        String message = thrown[0] == null ? SHARED + 0 : "" + thrown[0].getMessage();
        if (message.startsWith(SHARED)) {
            return Integer.parseInt(message.substring(SHARED.length()));
        }
        System.err.print("Exception in thread \"main\" ");
        thrown[0].printStackTrace();
        return 1;
    }

    private static List<Thread> threads() {
        Thread[] threads = new Thread[64];
        Thread.enumerate(threads);
        return Arrays.asList(threads);
    }
}
