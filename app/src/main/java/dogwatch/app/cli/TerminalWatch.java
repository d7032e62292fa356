package dogwatch.app.cli;

import dogwatch.sim.crew.Roster;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.Scenario;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Task;
import dogwatch.stations.Narrator;
import dogwatch.styles.text.Texts;
import java.io.PrintWriter;
import java.util.Locale;

/** A watch stood by bots, with its log printed as it goes. */
final class TerminalWatch {
    private TerminalWatch() {}

    static void stand(Session session, Scenario scenario, long seed, PrintWriter out) {
        Injector injector = Guice.createInjector(session);
        Narrator narrator = new Narrator(Texts.shared());
        out.println(scenario.name());
        injector.getInstance(ShipHost.class).onEvent(entry -> {
            // The arrow is spelt out because a terminal with no locale cannot show it.
            String words = narrator.tell(entry.event()).words().replace("\u2192", "->");
            out.printf(Locale.ROOT, "%6s  %s%n", Texts.clock(ShipTime.seconds(entry.at())), words);
        });
        ShipState end = injector.getInstance(ShipHost.class).stand(scenario, seed, Roster.USUAL).join();
        out.printf(
                Locale.ROOT,
                "Tasks: %d done, %d failed, %d too late. Hull at %d.%n",
                end.count(Task.Status.SUCCEEDED),
                end.count(Task.Status.FAILED),
                end.count(Task.Status.EXPIRED),
                Math.round(end.system(SystemId.HULL).value()));
    }
}
