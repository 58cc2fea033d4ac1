package faultline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Inserts a probe before each line of a method, so that the line is covered even if it throws. Each
 * probe stores a small integer, its color, in a local variable. The predecessors of a probe have
 * distinct colors, so the probe can set a separate flag for each incoming arc.
 */
final class MethodProbes {
    private static final class Probe {
        final int line;
        final Set<Probe> predecessors = new LinkedHashSet<>();
        final Set<Probe> successors = new HashSet<>();
        int color = -1;

        Probe(int line) {
            this.line = line;
        }
    }

    private final MethodNode method;
    private final int colorSlot;
    // The probes that precede each instruction. A probe without predecessors only stores its color.
    private final Map<AbstractInsnNode, List<Probe>> probes = new HashMap<>();
    private final List<AbstractInsnNode> probeSites = new ArrayList<>();

    MethodProbes(MethodNode method) {
        this.method = method;
        colorSlot = method.maxLocals;
    }

    /**
     * Instruments the method. Appends `fileIndex`, the source line and the target line of each new
     * flag to `arcs`, and adds the executable line numbers to `lines`.
     */
    void insertProbes(int fileIndex, List<Integer> arcs, Set<Integer> lines) {
        Probe entry = new Probe(0);
        placeProbes(lines);
        linkReachableProbes(entry, method.instructions.getFirst());
        for (AbstractInsnNode site : probeSites) {
            List<Probe> siteProbes = probes.get(site);
            for (int index = 1; index < siteProbes.size(); index++) {
                addEdge(siteProbes.get(index - 1), siteProbes.get(index));
            }
            for (AbstractInsnNode next : getSuccessors(site)) {
                linkReachableProbes(siteProbes.get(siteProbes.size() - 1), next);
            }
        }
        assignColor(entry);
        probeSites.forEach(site -> probes.get(site).forEach(MethodProbes::assignColor));
        for (AbstractInsnNode site : probeSites) {
            InsnList code = new InsnList();
            probes.get(site).forEach(probe -> emitProbeCode(code, probe, fileIndex, arcs));
            // Stack map frames identify an uninitialized object by the label of its NEW
            // instruction, so no code may be inserted between the two.
            if (site.getOpcode() == Opcodes.NEW) {
                method.instructions.insert(site, code);
            } else {
                method.instructions.insertBefore(site, code);
            }
        }
        method.instructions.insert(new VarInsnNode(Opcodes.ISTORE, colorSlot));
        method.instructions.insert(new LdcInsnNode(entry.color));
    }

    private void placeProbes(Set<Integer> lines) {
        Set<AbstractInsnNode> visitedLabels = new HashSet<>();
        Set<AbstractInsnNode> loopHeads = new HashSet<>();
        for (AbstractInsnNode node : method.instructions.toArray()) {
            if (node instanceof LabelNode) {
                visitedLabels.add(node);
            } else if (node instanceof JumpInsnNode
                && visitedLabels.contains(((JumpInsnNode) node).label)) {
                loopHeads.add(((JumpInsnNode) node).label);
            }
        }
        Set<AbstractInsnNode> handlers = new HashSet<>();
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            handlers.add(block.handler);
        }
        List<Probe> pendingProbes = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode node : method.instructions.toArray()) {
            int opcode = node.getOpcode();
            if (handlers.contains(node)) {
                pendingProbes.add(new Probe(0)); // the exception can come from any line
            } else if (node instanceof LineNumberNode) {
                line = ((LineNumberNode) node).line;
                pendingProbes.add(new Probe(line));
                lines.add(line);
            } else if (node instanceof FrameNode) {
                addColorSlot((FrameNode) node);
                // The loop header of a for-each statement has no line number entry of its own.
                if (pendingProbes.isEmpty() && line > 0 && loopHeads.contains(node.getPrevious())) {
                    pendingProbes.add(new Probe(line));
                }
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                pendingProbes.add(new Probe(0));
            }
            if (opcode >= 0 && !pendingProbes.isEmpty()) {
                probes.put(node, pendingProbes);
                probeSites.add(node);
                pendingProbes = new ArrayList<>();
            }
        }
    }

    private void linkReachableProbes(Probe from, AbstractInsnNode start) {
        Set<AbstractInsnNode> visited = new HashSet<>();
        for (Deque<AbstractInsnNode> pending = new ArrayDeque<>(Collections.singleton(start));
            !pending.isEmpty();) {
            AbstractInsnNode node = pending.pop();
            if (probes.containsKey(node)) {
                addEdge(from, probes.get(node).get(0));
            } else if (visited.add(node)) {
                pending.addAll(getSuccessors(node));
            }
        }
    }

    private static void addEdge(Probe from, Probe to) {
        from.successors.add(to);
        to.predecessors.add(from);
    }

    private static List<AbstractInsnNode> getSuccessors(AbstractInsnNode node) {
        List<AbstractInsnNode> next = new ArrayList<>();
        int opcode = node.getOpcode();
        if (node instanceof TableSwitchInsnNode) {
            next.addAll(((TableSwitchInsnNode) node).labels);
            next.add(((TableSwitchInsnNode) node).dflt);
        } else if (node instanceof LookupSwitchInsnNode) {
            next.addAll(((LookupSwitchInsnNode) node).labels);
            next.add(((LookupSwitchInsnNode) node).dflt);
        } else if (node instanceof JumpInsnNode) {
            next.add(((JumpInsnNode) node).label);
        }
        boolean endsFallThrough =
            opcode == Opcodes.ATHROW || opcode >= Opcodes.GOTO && opcode <= Opcodes.RETURN;
        if (!endsFallThrough && node.getNext() != null) {
            next.add(node.getNext());
        }
        return next;
    }

    private static void assignColor(Probe probe) {
        BitSet usedColors = new BitSet();
        for (Probe next : probe.successors) {
            next.predecessors.stream()
                .filter(conflictingProbe -> conflictingProbe.color >= 0)
                .forEach(conflictingProbe -> usedColors.set(conflictingProbe.color));
        }
        probe.color = usedColors.nextClearBit(0);
    }

    private void emitProbeCode(InsnList code, Probe probe, int fileIndex, List<Integer> arcs) {
        int firstFlag = arcs.size() / 3;
        boolean hasMultiplePredecessors = probe.predecessors.size() > 1;
        for (Probe from : probe.predecessors) {
            int flag = firstFlag + (hasMultiplePredecessors ? from.color : 0);
            arcs.addAll(Collections.nCopies(Math.max(0, 3 * flag + 3 - arcs.size()), 0));
            arcs.set(3 * flag, fileIndex);
            arcs.set(3 * flag + 1, from.line);
            arcs.set(3 * flag + 2, probe.line);
        }
        if (!probe.predecessors.isEmpty()) {
            code.add(new FieldInsnNode(Opcodes.GETSTATIC, "faultline/Probes", "HITS", "[B"));
            code.add(new LdcInsnNode(firstFlag));
            if (hasMultiplePredecessors) {
                code.add(new VarInsnNode(Opcodes.ILOAD, colorSlot));
                code.add(new InsnNode(Opcodes.IADD));
            }
            code.add(new InsnNode(Opcodes.ICONST_1));
            code.add(new InsnNode(Opcodes.BASTORE));
        }
        if (probe.successors.stream().anyMatch(next -> next.predecessors.size() > 1)) {
            code.add(new LdcInsnNode(probe.color));
            code.add(new VarInsnNode(Opcodes.ISTORE, colorSlot));
        }
    }

    private void addColorSlot(FrameNode frame) {
        frame.local = new ArrayList<>(frame.local);
        int slotCount = 0;
        for (Object local : frame.local) {
            slotCount += Opcodes.LONG.equals(local) || Opcodes.DOUBLE.equals(local) ? 2 : 1;
        }
        for (; slotCount < colorSlot; slotCount++) {
            frame.local.add(Opcodes.TOP);
        }
        frame.local.add(Opcodes.INTEGER);
    }
}
