package dogwatch.app.cli;

import com.google.inject.Guice;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.styles.text.Texts;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Consumer;

/** Runs a watch with the AI crew and prints its log as it goes. */
final class TerminalWatch {
    private TerminalWatch() {}

    static void run(Session session, Scenario scenario, long seed, PrintWriter out) {
        ShipHost host = Guice.createInjector(session).getInstance(ShipHost.class);
        out.println(scenario.name());
        host.onEvent(printer(out));
        ShipState end = host.runWithBots(scenario, seed, WatchDifficulty.NORMAL, CrewSkills.USUAL)
                .join();
        out.printf(
                Locale.ROOT,
                "Tasks: %d done, %d failed, %d too late. Hull at %d.%n%s, with %d points.%n",
                end.count(TaskStatus.SUCCEEDED),
                end.count(TaskStatus.FAILED),
                end.count(TaskStatus.EXPIRED),
                Math.round(end.system(SystemId.HULL).value()),
                end.won() ? "Won" : "Not won",
                Scoring.of(end).total());
    }

    static Consumer<ShipState.LogEntry> printer(PrintWriter out) {
        Texts texts = Texts.shared();
        return entry -> {
            // The arrow is spelt out because a terminal with no locale cannot show it.
            String words = texts.get(LogLines.of(entry.event()).words()).replace("\u2192", "->");
            out.printf(Locale.ROOT, "%6s  %s%n", Texts.clock(ShipTime.seconds(entry.at())), words);
        };
    }
}
