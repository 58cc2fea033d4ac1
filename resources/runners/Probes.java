package faultline;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** The hit flags that instrumented code sets, one per arc between two source lines. */
public final class Probes {
    static final String TABLE_FILE_NAME = "probes.table";
    static final String WORKER_PROPERTY = "faultline.hosted";

    private static final String LOG_PATH = System.getenv("FAULTLINE_LOG");
    // Three integers per flag: file index, source line, target line. Line 0 is method entry or
    // exit.
    private static final int[] ARCS = readTable();
    public static final byte[] HITS = new byte[ARCS.length / 3];

    static {
        // This class is loaded in a child process or by another class loader. If the shutdown hook
        // does not run, the log has a start record without an exit record.
        if (System.clearProperty(WORKER_PROPERTY) == null) {
            String name = "java" + System.nanoTime() + "\0";
            writeRecords("+" + name);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                flushHits();
                writeRecords("-" + name);
            }));
        }
    }

    private Probes() {}

    private static int[] readTable() {
        try (DataInputStream table = new DataInputStream(
                 new BufferedInputStream(Probes.class.getResourceAsStream(TABLE_FILE_NAME)))) {
            int[] arcs = new int[table.readInt()];
            for (int index = 0; index < arcs.length; index++) {
                arcs[index] = table.readInt();
            }
            return arcs;
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Writes the arcs of the set flags to the log, and clears the flags. */
    static void flushHits() {
        StringBuilder records = new StringBuilder();
        int fileIndex = -1;
        for (int flagIndex = 0; flagIndex < HITS.length; flagIndex++) {
            if (HITS[flagIndex] == 0) {
                continue;
            }
            HITS[flagIndex] = 0;
            if (fileIndex != ARCS[3 * flagIndex]) {
                fileIndex = ARCS[3 * flagIndex];
                records.append("\0a").append(fileIndex).append('\n');
            }
            records.append(ARCS[3 * flagIndex + 1]).append(' ');
            records.append(ARCS[3 * flagIndex + 2]).append(' ');
        }
        if (fileIndex >= 0) {
            writeRecords(records.append('\0').toString());
        }
    }

    private static void writeRecords(String records) {
        if (LOG_PATH == null) {
            return;
        }
        try (OutputStream log = new FileOutputStream(LOG_PATH, true)) {
            log.write(records.getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
