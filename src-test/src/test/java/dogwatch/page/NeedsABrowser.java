package dogwatch.page;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Leaves a test class out, and says so, on a machine with no Chromium. */
final class NeedsABrowser implements ExecutionCondition {
    static final Optional<Path> BROWSER = onThePath("chromium", "chromium-browser", "google-chrome");
    static final Optional<Path> DRIVER = onThePath("chromedriver");

    private static Optional<Path> onThePath(String... names) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (BROWSER.isPresent() && DRIVER.isPresent()) {
            return ConditionEvaluationResult.enabled("Chromium is installed.");
        }
        String why = "Left out " + context.getDisplayName()
                + ": the phone page's browser tests need chromium and chromedriver on the PATH.";
        System.err.println(why);
        return ConditionEvaluationResult.disabled(why);
    }
}
