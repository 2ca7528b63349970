import bsh.Interpreter;
import bsh.TargetError;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** EVALUATES scripts, which stand between NUL characters on standard input, and prints a line for each. */
public final class Outcomes {
    private static final long MAX_NANOS = 3_000_000_000L;

    public static void main(String[] args) throws Exception {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        for (String script : new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\0")) {
            out.println(outcome(script).replaceAll("[^ -~]+", " "));
        }
        out.flush();
    }

    /** "runs", "hangs", "error" and BeanShell's own complaint, or "threw" and the exception. */
    @SuppressWarnings({"deprecation", "removal"}) // A script's endless loop heeds no interrupt.
    private static String outcome(String script) throws InterruptedException {
        FutureTask<Object> evaluation = new FutureTask<>(() -> new Interpreter().eval(script));
        Thread thread = new Thread(evaluation);
        thread.setDaemon(true);
        thread.start();
        // A busy machine stretches the clock, and not the processor's time.
        while (thread.isAlive() && ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) < MAX_NANOS) {
            thread.join(100);
        }
        try {
            evaluation.get(0, TimeUnit.SECONDS);
            return "runs";
        } catch (TimeoutException endless) {
            thread.stop();
            return "hangs";
        } catch (ExecutionException failure) {
            Throwable cause = failure.getCause();
            while (cause instanceof TargetError wrapper && wrapper.getTarget() != null) cause = wrapper.getTarget();
            String message = String.valueOf(cause.getMessage()).replaceAll("(?s)Sourced file: .*?''", "");
            return (cause.getClass().getName().startsWith("bsh.") ? "error " : "threw ")
                    + cause.getClass().getSimpleName() + ": " + message;
        }
    }
}
