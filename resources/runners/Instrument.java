package faultline;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Instruments the class files in the directories given as arguments, in place. Prints one line per
 * source file: its class directory, its path in that directory, and its executable line numbers,
 * which are omitted if one of its classes could not be instrumented.
 */
public final class Instrument {
    private static final class SourceFile {
        int index;
        final Set<Integer> lines = new TreeSet<>();
        boolean isFullyInstrumented = true;
    }

    private final Map<String, SourceFile> sources = new LinkedHashMap<>();
    private final List<Integer> arcs = new ArrayList<>();

    public static void main(String[] directories) throws IOException {
        Instrument instrument = new Instrument();
        for (String directory : directories) {
            instrument.instrumentDirectory(Paths.get(directory));
        }
        for (String directory : directories) {
            instrument.installRuntime(Paths.get(directory, "faultline"));
        }
        StringBuilder out = new StringBuilder();
        instrument.sources.forEach((name, source)
                                       -> out.append(name)
                                           .append('\t')
                                           .append(source.isFullyInstrumented ? source.lines : "")
                                           .append('\n'));
        System.out.write(out.toString().getBytes("UTF-8"));
        System.out.flush();
    }

    private void instrumentDirectory(Path directory) throws IOException {
        List<Path> classes;
        try (Stream<Path> files = Files.walk(directory)) {
            classes = files.filter(path -> path.toString().endsWith(".class"))
                          .sorted()
                          .collect(Collectors.toList());
        }
        for (Path path : classes) {
            instrumentClass(directory, path);
        }
    }

    /**
     * Copies Probes and its table to `directory`. Each class directory needs a copy, since it can
     * be the only one on the class path of a child process.
     */
    private void installRuntime(Path directory) throws IOException {
        Files.createDirectories(directory);
        try (InputStream probesClass = Instrument.class.getResourceAsStream("Probes.class")) {
            Files.copy(probesClass, directory.resolve("Probes.class"));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream table = new DataOutputStream(bytes);
        table.writeInt(arcs.size());
        for (int number : arcs) {
            table.writeInt(number);
        }
        Files.write(directory.resolve(Probes.TABLE_FILE_NAME), bytes.toByteArray());
    }

    private void instrumentClass(Path directory, Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        if (bytes.length < 8 || bytes[0] != (byte) 0xCA) {
            return;
        }
        // ASM rejects class file versions newer than it supports, although the instructions are the
        // same.
        byte version = bytes[7];
        bytes[7] = (byte) Math.min(version & 0xFF, Opcodes.V17);
        ClassNode classNode = new ClassNode();
        new ClassReader(bytes).accept(classNode, ClassReader.EXPAND_FRAMES);
        if (classNode.sourceFile == null
            || !directory.resolve(classNode.name + ".class").equals(path)) {
            return;
        }
        String name =
            classNode.name.substring(0, classNode.name.lastIndexOf('/') + 1) + classNode.sourceFile;
        SourceFile source = sources.computeIfAbsent(directory + "\t" + name, key -> {
            SourceFile newSource = new SourceFile();
            newSource.index = sources.size();
            return newSource;
        });
        try {
            for (MethodNode method : classNode.methods) {
                if (method.instructions.size() > 0 && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                    new MethodProbes(method).insertProbes(source.index, arcs, source.lines);
                }
            }
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            classNode.accept(writer);
            byte[] result = writer.toByteArray();
            result[7] = version;
            Files.write(path, result);
        } catch (IndexOutOfBoundsException tooLarge) {
            source.isFullyInstrumented = false;
        }
    }
}
