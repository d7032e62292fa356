package dogwatch.app.cli;

import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.plugins.CheckResult;
import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.plugins.UnusablePluginException;
import dogwatch.app.tools.conformance.Conformance;
import dogwatch.app.tools.conformance.ViewConformance;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks a plug-in for its author. It ignores the data folder, so an installed copy is not reported as a duplicate. */
@Command(name = "conform", description = "Checks that a plug-in follows the rules for games. Needs no display.")
final class ConformCommand extends Subcommand {
    /** One seed for each difficulty level. */
    private static final int SEEDS = 5;

    private static final String LOADS = "loads";

    /** The results of the checks, as printed by {@code --json}. */
    record Report(String jar, boolean passed, List<CheckResult> checks) {}

    @Parameters(paramLabel = "JAR", description = "The plug-in.")
    Path jar = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    private final List<CheckResult> findings = new ArrayList<>();

    @Override
    public void run() {
        if (!Files.exists(jar)) {
            throw new UserError("Cannot read " + jar + ": no such file.");
        }
        Plugins plugins = Plugins.ofJar(jar);
        for (PluginProblem problem : plugins.skipped()) {
            note(CheckResult.failed(
                    Objects.requireNonNullElse(problem.game(), problem.file()), LOADS, problem.cause()));
        }
        plugins.added().forEach(this::checkRules);
        if (!plugins.added().isEmpty()) {
            ViewConformance.run(plugins, this::note);
        }
        long failed =
                findings.stream().filter(checkResult -> !checkResult.passed()).count();
        if (json) {
            out().println(Json.write(new Report(jar.toString(), failed == 0, findings)));
        }
        if (failed > 0) {
            throw new UserError(jar + " failed " + failed + " of " + findings.size() + " checks.");
        }
        err().println(jar + " passed all " + findings.size() + " checks.");
    }

    private void checkRules(Game<?, ?, ?> game) {
        String type = game.info().type();
        note(new CheckResult(type, LOADS, true, null));
        for (Conformance.Check check : Conformance.Check.values()) {
            note(CheckResult.of(type, Keys.of(check), () -> {
                try {
                    Conformance.run(game, check, SEEDS);
                } catch (Conformance.Breach breach) {
                    throw new UnusablePluginException(
                            String.valueOf(breach.getMessage()).substring((type + ": ").length()));
                }
            }));
        }
    }

    private void note(CheckResult checkResult) {
        findings.add(checkResult);
        if (!json) {
            printLine(
                    "%-4s  %s  %s%s",
                    checkResult.passed() ? "ok" : "FAIL",
                    checkResult.game(),
                    checkResult.check(),
                    checkResult.passed() ? "" : ": " + checkResult.problem());
        }
    }
}
