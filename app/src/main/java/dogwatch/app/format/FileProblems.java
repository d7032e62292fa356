package dogwatch.app.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the errors and warnings in one file, so that they can all be reported together. */
public final class FileProblems {
    private static final int MOST = 50;

    private record Problem(int line, String words, boolean fatal) {}

    private final String source;
    private final List<Problem> found = new ArrayList<>();
    private int errors;

    public FileProblems(String source) {
        this.source = source;
    }

    String source() {
        return source;
    }

    void error(int line, String words) {
        found.add(new Problem(line, words, true));
        if (++errors >= MOST) {
            throw new UserError(
                    ErrorText.say("problems.stopped_after_problems", all(), System.lineSeparator(), source, MOST));
        }
    }

    public void warning(int line, String words) {
        found.add(new Problem(line, words, false));
    }

    public boolean hasErrors() {
        return errors > 0;
    }

    /** Throws with every error and warning if there is any error. Otherwise returns the warnings. */
    public List<String> conclude() {
        if (errors > 0) {
            throw new UserError(all());
        }
        return lines();
    }

    private String all() {
        return String.join(System.lineSeparator(), lines());
    }

    private List<String> lines() {
        return found.stream()
                .sorted(Comparator.comparingInt(Problem::line))
                .map(problem -> ErrorText.say("problems.line", source, problem.line(), problem.words()))
                .distinct()
                .toList();
    }
}
