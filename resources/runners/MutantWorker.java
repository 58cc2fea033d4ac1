package faultline;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs each mutant in a new class loader, so that mutants share no static state. See
 * engine/runners/worker/WorkerMutantRunner.h for the protocol.
 */
public final class MutantWorker extends Worker {
    private static final String EXPIRED_PROPERTY = "faultline.expired";

    /** Loads project classes child-first and delegates library classes to the parent loader. */
    private static final class ProjectLoader extends URLClassLoader {
        ProjectLoader(URL[] classDirectories) {
            super(classDirectories, ClassLoader.getSystemClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            synchronized (getClassLoadingLock(name)) {
                Class<?> loadedClass = findLoadedClass(name);
                if (loadedClass != null) {
                    return loadedClass;
                }
                boolean isProjectClass = !name.startsWith("java.")
                    && findResource(name.replace('.', '/') + ".class") != null;
                return isProjectClass ? findClass(name) : super.loadClass(name, resolve);
            }
        }
    }

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final Thread mainThread = Thread.currentThread();
    private final List<URL> classDirectories = new ArrayList<>();
    private final Map<String, Double> cpuLimitsById = new HashMap<>();
    private long cpuDeadlineNanoseconds = Long.MAX_VALUE;
    private double graceSeconds;
    private boolean stopsAtFirstKill;
    private boolean hasKill;

    public static void main(String[] arguments) throws IOException {
        MutantWorker worker = new MutantWorker();
        // The first class path entry is the worker's class directory.
        String[] entries = System.getProperty("java.class.path").split(":");
        for (int index = 1; index < entries.length; index++) {
            Path path = Paths.get(entries[index]);
            if (Files.isDirectory(path)) {
                worker.classDirectories.add(path.toUri().toURL());
            }
        }
        System.setOut(createNullStream());
        Thread watchdog = new Thread(worker::runWatchdog);
        watchdog.setDaemon(true);
        watchdog.start();
        worker.serveRequests(arguments);
    }

    private static PrintStream createNullStream() {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int ignored) {}
        });
    }

    private synchronized void runWatchdog() {
        try {
            while (true) {
                wait(20);
                if (threads.getThreadCpuTime(mainThread.getId()) > cpuDeadlineNanoseconds
                    && System.setProperty(EXPIRED_PROPERTY, "") != null) {
                    stopMainThread();
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Interrupts an infinite loop that never evaluates the mutant switch. Thread.stop is
     * unsupported from Java 20 on, where Faultline kills the worker instead.
     */
    private void stopMainThread() {
        cpuDeadlineNanoseconds = Long.MAX_VALUE;
        try {
            Thread.class.getMethod("stop").invoke(mainThread);
        } catch (ReflectiveOperationException unsupported) {
            return;
        }
    }

    @Override
    void handleRequest(String[] ids, String payload) throws IOException {
        String[] fields = payload.split(" ");
        System.setProperty("faultline.mutant", fields[0]);
        stopsAtFirstKill = fields[1].equals("1");
        for (int index = 0; index < ids.length; index++) {
            cpuLimitsById.put(ids[index], Double.valueOf(fields[index + 2]));
        }
        hasKill = false;
        // Class loading and JIT compilation count toward a test's CPU time. After the first timeout
        // they are complete, so handleTestEnd reduces the grace period.
        graceSeconds = 2;
        try (ProjectLoader loader = new ProjectLoader(classDirectories.toArray(new URL[0]))) {
            Thread.currentThread().setContextClassLoader(loader);
            super.handleRequest(ids, payload);
        }
    }

    @Override
    String endSegment() {
        return "[0,0]";
    }

    @Override
    boolean shouldSkipRemainingTests() {
        return stopsAtFirstKill && hasKill;
    }

    @Override
    synchronized void handleTestStart(String id) {
        System.clearProperty(EXPIRED_PROPERTY);
        cpuDeadlineNanoseconds = threads.getThreadCpuTime(mainThread.getId())
            + (long) ((cpuLimitsById.get(id) + graceSeconds) * 1e9);
    }

    @Override
    synchronized String handleTestEnd(String outcome) {
        cpuDeadlineNanoseconds = Long.MAX_VALUE;
        boolean hasFailed = "failed".equals(outcome) || "error".equals(outcome);
        hasKill |= hasFailed;
        if (System.clearProperty(EXPIRED_PROPERTY) == null || !hasFailed) {
            return outcome;
        }
        graceSeconds = 0.05;
        return "timeout";
    }
}
