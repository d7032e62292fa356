package dogwatch.app.cli;

import dogwatch.app.tools.bench.HeadlessBenches;
import dogwatch.app.tools.bench.window.BenchConsole;
import dogwatch.app.tools.bench.window.WindowBenches;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Game;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the benchmarks and prints the figures that the performance page reports. */
@Command(
        name = "bench",
        description = "Measures speed and memory, in a 1920 x 1080 window with software rendering. With no part named, "
                + "measures the load, responses, frames, launch, replay and history; with --only, one game's frames.")
final class BenchCommand extends Subcommand {
    @Mixin
    PictureOptions games = new PictureOptions();

    @Option(names = "--load", description = "The CPU and memory that a console takes.")
    boolean load;

    @Option(names = "--response", description = "How soon the overlay opens, and a key shows.")
    boolean response;

    @Option(
            names = "--frames",
            description =
                    "Frame times of each game and panel, beside bare FXGL. By default at difficulty 5, with all modifiers at 1.")
    boolean frames;

    @Option(
            names = "--panels",
            description = "Frame times of the panels, the viewscreen and the chart, beside bare FXGL.")
    boolean panels;

    @Option(names = "--deck", description = "Frame times of the deck while two players walk.")
    boolean deck;

    @Option(
            names = "--launch",
            description = "The time until the start screen can be used, beside a bare JavaFX window.")
    boolean launch;

    @Option(names = "--replay", description = "How fast each game's recordings replay. Needs no display.")
    boolean replay;

    @Option(
            names = "--history",
            description = "History, debrief and export at 10,000 and 100,000 results. Needs no display.")
    boolean history;

    @Option(
            names = "--scale",
            description = "A scenario, a logbook and a songs folder at ten times the usual size. Needs no display.")
    boolean scale;

    @Option(names = "--ship", description = "A 30-minute watch with AI crew. Needs no display.")
    boolean ship;

    @Option(names = "--campaign", description = "A whole campaign with AI crew. Needs no display.")
    boolean campaign;

    @Option(
            names = "--network",
            description = "The time for a key press to reach consoles and pages on loopback. Needs no display.")
    boolean network;

    @Option(names = "--bargain", description = "Each step of Bargain's rules. Needs no display.")
    boolean bargain;

    @Option(names = "--memory", description = "Resident memory over a whole campaign. Run it alone.")
    boolean memory;

    @Option(names = "--motion", description = "How evenly each real-time game moves at 60, 75 and 144 Hz.")
    boolean motion;

    @Option(
            names = "--long-host",
            description = "A host's heap and database over two hours of ship time. Needs no display.")
    boolean longHost;

    @Override
    public void run() {
        boolean inAWindow = load || memory || response || frames || panels || deck || motion || launch;
        if (!(inAWindow || replay || history || scale || ship || campaign || network || longHost || bargain)) {
            frames = true;
            load = response = launch = replay = history = games.only == null;
        }
        List<PracticeRun> runs = games.practiceRuns(this, Difficulty.MAX);
        if (inAWindow || frames) {
            needDisplay("Run it under 'xvfb-run -s \"-screen 0 1920x1080x24\"', with a window manager.");
            BenchConsole.startToolkit();
        }
        WindowBenches window = new WindowBenches(program().games(), this::printLine);
        when(memory, window::campaignMemory);
        when(load, window::load);
        when(response, window::response);
        when(frames, () -> window.frames(atTheirHardest(runs), games.only == null));
        when(panels, () -> window.frames(List.of(), true));
        when(deck, window::deck);
        when(
                motion,
                () -> window.motion(
                        runs.stream().<Game<?, ?, ?>>map(PracticeRun::game).toList()));
        when(launch, window::launch);

        HeadlessBenches headless = new HeadlessBenches(program().games(), this::printLine);
        when(replay, () -> runs.forEach(run -> headless.replay(run.game(), run.difficulty())));
        when(history, headless::history);
        when(scale, headless::scale);
        when(ship, headless::ship);
        when(campaign, headless::campaign);
        when(network, headless::network);
        when(longHost, headless::longHost);
        when(bargain, headless::bargain);
    }

    private static void when(boolean wanted, Runnable part) {
        if (wanted) {
            part.run();
        }
    }

    /** Gives each run every modifier at full strength, unless the command line names its own. */
    private List<PracticeRun> atTheirHardest(List<PracticeRun> runs) {
        return games.match.modifiers.isEmpty()
                ? runs.stream()
                        .map(run -> new PracticeRun(run.game(), run.difficulty(), Modifier.allAt(1), run.seed()))
                        .toList()
                : runs;
    }
}
