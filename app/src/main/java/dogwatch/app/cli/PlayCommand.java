package dogwatch.app.cli;

import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.contract.Difficulty;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Opens the console on a practice run. */
@Command(name = "play", description = "Goes straight into practice, by default at difficulty 1.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "TYPE", description = "A type from 'dogwatch games'.")
    String type = "";

    @Mixin
    MatchOptions match = new MatchOptions();

    @Override
    public void run() {
        PracticeRun practiceRun = match.practiceRun(game(type), Difficulty.MIN);
        needDisplay("To have a bot play instead, use 'dogwatch simulate " + type + " --bot expert'.");
        program().desktop(program().scenario(), program()::openSession).openAt(practiceRun);
    }
}
