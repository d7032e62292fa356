package dogwatch.app.cli;

import dogwatch.app.format.ScenarioReader;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.styles.text.Texts;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands for scenario files. */
@Command(name = "scenario", description = "Works with scenario files.", subcommands = ScenarioCommand.Check.class)
final class ScenarioCommand {
    private ScenarioCommand() {}

    /** Reads a file as the console would, but takes an unknown game for the mistake that it usually is. */
    @Command(name = "check", description = "Checks a scenario file and lists its tasks.")
    static final class Check extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "The scenario.")
        String file = "";

        @Override
        public void run() {
            ScenarioReader.Loaded loaded =
                    ScenarioReader.open(file, program().games.types());
            if (!loaded.warnings().isEmpty()) {
                throw new UserError(String.join(System.lineSeparator(), loaded.warnings()));
            }
            Scenario scenario = loaded.scenario();
            printLine(
                    "%s: %s long, posture %s, tasks: %d",
                    scenario.name(),
                    Texts.clock(scenario.duration()),
                    Keys.of(scenario.posture()),
                    scenario.tasks().size());
            for (TaskPlan task : scenario.tasks()) {
                printLine(
                        "  %-20s %-13s %-16s difficulty %d",
                        task.id(),
                        Keys.of(task.station()),
                        Objects.requireNonNullElse(task.minigameId(), "by hand"),
                        task.minigameDifficulty());
            }
        }
    }
}
