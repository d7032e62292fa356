package dogwatch.app.cli;

import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignEnding;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.Leg;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.styles.text.Texts;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Prints a campaign as it is played: its journal, a heading for each leg, and the logs of its watches. */
final class CampaignPrinter implements CampaignRuns.Observer {
    private final PrintWriter out;
    private final Consumer<ShipState.LogEntry> watchLog;
    private final Texts texts = Texts.shared();
    private int linesPrinted;

    CampaignPrinter(PrintWriter out) {
        this.out = out;
        watchLog = TerminalWatch.printer(out);
    }

    @Override
    public void logged(ShipState.LogEntry entry) {
        watchLog.accept(entry);
    }

    @Override
    public void changed(Campaign campaign) {
        List<JournalEntry> journal = campaign.history().journal();
        journal.stream()
                .skip(campaign.step() == 0 ? 0 : linesPrinted)
                .forEach(entry -> out.printf(Locale.ROOT, "Day %d. %s%n", entry.day(), texts.get(entry.text())));
        linesPrinted = journal.size();
        Leg leg = campaign.leg();
        CampaignShip ship = campaign.ship();
        if (leg != null) {
            out.printf(
                    Locale.ROOT,
                    "%n== Leg %d, to %s. %s. Lead %d, credits %d, parts %d, hull %d.%n",
                    campaign.history().legs(),
                    texts.get(campaign.sector().stop(leg.way().to()).name()),
                    texts.name("lane", leg.way().lane()),
                    campaign.position().lead(),
                    ship.credits(),
                    ship.parts(),
                    Math.round(ship.health(SystemId.HULL)));
        }
        CampaignEnding ending = campaign.ending();
        if (ending != null) {
            out.printf(Locale.ROOT, "%n== %s%n%s%n%n", texts.get(ending.title()), texts.get(ending.text()));
        }
    }
}
