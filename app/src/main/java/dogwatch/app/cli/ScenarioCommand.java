package dogwatch.app.cli;

import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.scenario.StoryChart;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands for scenarios. */
@Command(
        name = "scenario",
        description = "Lists, checks, charts and runs scenarios.",
        subcommands = {
            ScenarioCommand.ListAll.class,
            ScenarioCommand.Check.class,
            ScenarioRunCommand.class,
            ScenarioCommand.Show.class,
            ScenarioCommand.Graph.class,
            ScenarioCommand.Schema.class
        })
final class ScenarioCommand {
    private ScenarioCommand() {}

    /** Lists the built-in scenarios. */
    @Command(name = "list", description = "Lists the scenarios that come with Dogwatch.")
    static final class ListAll extends Subcommand {
        /** One listed scenario. The duration is in seconds. */
        record Entry(String id, String name, String description, int duration, boolean endless) {}

        @Option(names = "--json", description = "Print JSON.")
        boolean json;

        @Override
        public void run() {
            List<Entry> entries =
                    ScenarioReader.SHIPPED.stream().map(this::entry).toList();
            if (json) {
                out().println(Json.write(entries));
                return;
            }
            for (Entry entry : entries) {
                printLine(
                        "%-13s %-18s %s",
                        entry.id(), entry.name(), entry.endless() ? "endless" : Texts.clock(entry.duration()));
            }
        }

        private Entry entry(String id) {
            Scenario scenario = ScenarioReader.shipped(id, program().games().types());
            return new Entry(
                    id,
                    scenario.name(),
                    scenario.description(),
                    scenario.duration(),
                    scenario.script().endless());
        }
    }

    /**
     * Checks a scenario file. Unlike the console, it treats an unknown game and a dead end as errors.
     */
    @Command(name = "check", description = "Checks a scenario file and lists its tasks, decisions and endings.")
    static final class Check extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "The scenario.")
        String file = "";

        @Override
        public void run() {
            ScenarioReader.Loaded loaded =
                    ScenarioReader.open(file, program().games().types());
            loaded.doubts().forEach(err()::println);
            if (!loaded.mistakes().isEmpty()) {
                throw new UserError(String.join(System.lineSeparator(), loaded.mistakes()));
            }
            Scenario scenario = loaded.scenario();
            printLine(
                    "%s: %s long, posture %s, tasks: %d",
                    scenario.name(),
                    Texts.clock(scenario.duration()),
                    Keys.of(scenario.posture()),
                    scenario.tasks().size());
            for (TaskPlan task : scenario.tasks()) {
                String how = Objects.requireNonNullElse(
                        task.minigameId(), task.order().isPresent() ? "order" : "by hand");
                printLine(
                        "  %-20s %-13s %-16s difficulty %d",
                        task.id(), Keys.of(task.station()), how, task.minigameDifficulty());
            }
            for (DecisionPlan decision : scenario.script().decisions()) {
                printLine(
                        "  decision %s: %s",
                        decision.id(),
                        decision.options().stream().map(option -> option.id()).collect(Collectors.joining(", ")));
            }
            scenario.script()
                    .endings()
                    .forEach(ending -> printLine("  ending %s: %s", ending.id(), ending.won() ? "won" : "lost"));
        }
    }

    /** Prints a shipped scenario's file. */
    @Command(name = "show", description = "Prints a scenario that comes with Dogwatch, to start your own from.")
    static final class Show extends Subcommand {
        @Parameters(paramLabel = "NAME", description = "An id from 'dogwatch scenario list'.")
        String name = "";

        @Override
        public void run() {
            out().print(ScenarioReader.shippedText(NameMatcher.match(name, ScenarioReader.SHIPPED)
                    .orElseThrow(() -> wrongUsage(
                            "That is an " + NameMatcher.unknown("scenario", name, ScenarioReader.SHIPPED)))));
            out().flush();
        }
    }

    /** Prints a scenario's branches. */
    @Command(name = "graph", description = "Prints a story's branches as a Mermaid chart.")
    static final class Graph extends Subcommand {
        @Parameters(paramLabel = "NAME|FILE", description = "An id from 'dogwatch scenario list', or a file.")
        String scenario = "";

        @Override
        public void run() {
            out().print(StoryChart.of(program().scenario(scenario)));
            out().flush();
        }
    }

    /** Prints the JSON Schema of scenario files, for editors that complete and validate JSON. */
    @Command(name = "schema", description = "Prints the JSON Schema of scenario files.")
    static final class Schema extends Subcommand {
        @Override
        public void run() {
            out().print(ScenarioReader.schema());
            out().flush();
        }
    }
}
