package faultline;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/**
 * A JUnit Platform worker that implements the protocol of engine/runners/worker/TestWorker.h. The
 * arguments are a regular expression for test class names, followed by the test class directories.
 */
public class Worker implements TestExecutionListener {
    /** All the invocations of one test method. */
    private static final class Test {
        String id;
        int discoveryIndex;
        final List<DiscoverySelector> selectors = new ArrayList<>();
        final List<String> segments = new ArrayList<>();
        String outcome;
        String message;
        long nanoseconds;

        String getClassName() {
            return id.substring(0, id.indexOf('#'));
        }
    }

    private final PrintStream eventStream = System.out;
    private final File log = new File(System.getenv("FAULTLINE_LOG"));
    private final Launcher launcher = LauncherFactory.create();
    private final Map<String, Test> tests = new LinkedHashMap<>();
    private final Map<String, Test> testByNodeId = new HashMap<>();
    private final List<String> sharedSegments = new ArrayList<>();
    private List<Test> group = new ArrayList<>();
    private TestPlan plan;
    private Test runningTest;
    private long startNanoseconds;
    private long segmentStart;

    public static void main(String[] arguments) throws IOException {
        System.setProperty(Probes.WORKER_PROPERTY, "");
        Probes.flushHits();
        new Worker().serveRequests(arguments);
    }

    final void serveRequests(String[] arguments) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        discoverTests(arguments);
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            String[] parts = line.split("\0", -1);
            handleRequest(parts[0].split("\u001f"), parts[1]);
            sendEvent("{\"ready\":true}");
        }
        System.exit(0);
    }

    /** Returns whether the remaining tests of the current request can be skipped. */
    boolean shouldSkipRemainingTests() {
        return false;
    }

    void handleTestStart(String id) {}

    /** Called when a test ends with `outcome`. Returns the outcome to report. */
    String handleTestEnd(String outcome) {
        return outcome;
    }

    private static LauncherDiscoveryRequestBuilder createRequestBuilder() {
        // Coverage cannot be attributed to individual tests that run in parallel.
        return LauncherDiscoveryRequestBuilder.request()
            .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
            .configurationParameter("junit.vintage.execution.parallel.enabled", "false");
    }

    private void discoverTests(String[] arguments) {
        Set<Path> roots = new LinkedHashSet<>();
        for (String directory : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            roots.add(Paths.get(directory));
        }
        TestPlan discoveredPlan = launcher.discover(createRequestBuilder()
                .selectors(DiscoverySelectors.selectClasspathRoots(roots))
                .filters(ClassNameFilter.includeClassNamePatterns(arguments[0]))
                .build());
        for (TestIdentifier root : discoveredPlan.getRoots()) {
            addTests(discoveredPlan, root, "");
        }
        List<String> entries = new ArrayList<>();
        for (String id : tests.keySet()) {
            entries.add("{\"id\":" + quoteJson(id) + "}");
        }
        sendEvent("{\"tests\":" + entries + ",\"segments\":[" + endSegment() + "]}");
    }

    private void addTests(TestPlan discoveredPlan, TestIdentifier node, String outerClass) {
        TestSource source = node.getSource().orElse(null);
        String className =
            source instanceof ClassSource ? ((ClassSource) source).getClassName() : outerClass;
        if (!(source instanceof MethodSource) && !node.isTest()) {
            discoveredPlan.getChildren(node)
                .forEach(child -> addTests(discoveredPlan, child, className));
            return;
        }
        String method = source instanceof MethodSource ? ((MethodSource) source).getMethodName()
                                                       : node.getDisplayName();
        // JUnit 4 resolves parameters at discovery time, so each parameter set is a separate test.
        if (node.isTest() && node.getDisplayName().startsWith(method + "[")) {
            method = node.getDisplayName().replaceAll("\\p{Cntrl}", " ");
        }
        Test test = tests.computeIfAbsent(className + "#" + method, id -> {
            Test newTest = new Test();
            newTest.id = id;
            newTest.discoveryIndex = tests.size();
            return newTest;
        });
        test.selectors.add(DiscoverySelectors.selectUniqueId(node.getUniqueId()));
        testByNodeId.put(node.getUniqueId(), test);
    }

    /**
     * Runs the tests in `ids` in order. JUnit runs the tests of one launcher request in discovery
     * order, so `ids` is split into groups of one class that are already in that order.
     */
    void handleRequest(String[] ids, String payload) throws IOException {
        for (String id : ids) {
            Test test = tests.get(id);
            if (test == null) {
                continue;
            }
            Test lastTest = group.isEmpty() ? null : group.get(group.size() - 1);
            if (lastTest != null
                && (lastTest.discoveryIndex >= test.discoveryIndex
                    || !lastTest.getClassName().equals(test.getClassName()))) {
                runGroup();
            }
            group.add(test);
        }
        runGroup();
    }

    private void runGroup() {
        if (group.isEmpty() || shouldSkipRemainingTests()) {
            group.clear();
            return;
        }
        LauncherDiscoveryRequestBuilder request = createRequestBuilder();
        for (Test test : group) {
            request.selectors(test.selectors);
            test.segments.clear();
            test.outcome = null;
            test.message = "";
            test.nanoseconds = 0;
        }
        sharedSegments.clear();
        sendEvent("{\"started\":" + quoteJson(group.get(0).id) + "}");
        launcher.execute(request.build(), this);
        sharedSegments.add(endSegment());
        for (Test test : group) {
            if (test.outcome != null) {
                test.segments.addAll(sharedSegments);
                sendEvent("{\"finished\":" + quoteJson(test.id)
                    + ",\"outcome\":" + quoteJson(test.outcome)
                    + ",\"message\":" + quoteJson(test.message) + ",\"seconds\":"
                    + test.nanoseconds / 1e9 + ",\"segments\":" + test.segments + "}");
            }
        }
        group = new ArrayList<>();
    }

    @Override
    public void testPlanExecutionStarted(TestPlan testPlan) {
        plan = testPlan;
    }

    private Test findTest(TestIdentifier node) {
        for (Optional<TestIdentifier> ancestor = Optional.of(node); ancestor.isPresent();
            ancestor = plan.getParent(ancestor.get())) {
            Test test = testByNodeId.get(ancestor.get().getUniqueId());
            if (test != null) {
                return test;
            }
        }
        return null;
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        if (testByNodeId.containsKey(node.getUniqueId())) {
            runningTest = findTest(node);
            sharedSegments.add(endSegment());
            sendEvent("{\"started\":" + quoteJson(runningTest.id) + "}");
            handleTestStart(runningTest.id);
            startNanoseconds = System.nanoTime();
        }
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        recordOutcome(node, "skipped", reason);
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        Throwable throwable = result.getThrowable().orElse(null);
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            recordOutcome(node, throwable instanceof AssertionError ? "failed" : "error",
                formatStackTrace(throwable));
        } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
            recordOutcome(node, "skipped",
                throwable == null ? "" : String.valueOf(throwable.getMessage()));
        } else if (node.isTest() || (findTest(node) != null && findTest(node).outcome == null)) {
            recordOutcome(node, "passed", "");
        }
        if (testByNodeId.containsKey(node.getUniqueId()) && runningTest != null) {
            runningTest.nanoseconds += System.nanoTime() - startNanoseconds;
            runningTest.segments.add(endSegment());
            runningTest.outcome = handleTestEnd(runningTest.outcome);
            runningTest = null;
        }
    }

    /**
     * Records `outcome` for the test of `node`, or for all tests under a container node. Each test
     * retains its most severe outcome.
     */
    private void recordOutcome(TestIdentifier node, String outcome, String message) {
        List<String> outcomesBySeverity =
            Arrays.asList(null, "skipped", "passed", "failed", "error", "timeout");
        Test test = findTest(node);
        if (test == null) {
            plan.getChildren(node).forEach(child -> recordOutcome(child, outcome, message));
        } else if (outcomesBySeverity.indexOf(outcome) > outcomesBySeverity.indexOf(test.outcome)) {
            test.outcome = outcome;
            test.message = message == null ? "" : message;
        }
    }

    private static String formatStackTrace(Throwable throwable) {
        StringWriter trace = new StringWriter();
        throwable.printStackTrace(new PrintWriter(trace));
        String text = trace.toString().replaceAll(
            "(?m)^\\s+at (org\\.junit|faultline|java\\.base|jdk\\.internal|sun\\.reflect).*\\R",
            "");
        return text.substring(0, Math.min(text.length(), 4000));
    }

    /**
     * Ends the current segment and returns its start and end offsets in the log as a JSON array.
     */
    String endSegment() {
        Probes.flushHits();
        long start = segmentStart;
        segmentStart = log.length();
        return "[" + start + "," + segmentStart + "]";
    }

    private void sendEvent(String event) {
        eventStream.print("\n\u001e" + event + "\n");
        eventStream.flush();
    }

    private static String quoteJson(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char character : text.toCharArray()) {
            boolean isPlain =
                character >= ' ' && character <= '~' && character != '"' && character != '\\';
            json.append(
                isPlain ? String.valueOf(character) : String.format("\\u%04x", (int) character));
        }
        return json.append('"').toString();
    }
}
