package dogwatch.app.cli;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.Json;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.EncounterLibrary;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.runs.CampaignRuns;
import dogwatch.sim.campaign.bots.CampaignBot;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.port.CampaignView;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Has bots play whole campaigns, with no window. */
@Command(
        name = "run",
        description =
                "Has bots play whole campaigns, with no second try. Each run adds 1 to the seed. Saves nothing unless given --data-dir.")
final class CampaignRunCommand extends Subcommand {
    @Mixin
    RunOptions options = new RunOptions();

    @Option(
            names = "--fit",
            paramLabel = "hauler|surveyor|courier",
            description = "The starting ship type. By default each seed uses the next one.")
    @Nullable
    String fit;

    @Option(names = "--buy-nothing", description = "Spend nothing in dock.")
    boolean buyNothing;

    @Override
    public void run() {
        options.check(this);
        CampaignBot player = new CampaignBot(options.skill(this), !buyNothing);
        WatchDifficulty level = options.difficulty(this);
        StartingFit chosen = fit == null ? null : keyword("fit", fit, StartingFit.class);
        EncounterLibrary.Loaded encounters = new EncounterLibrary(
                        Optional.of(program().dataFolder()), program().games())
                .load();
        encounters.skipped().forEach(err()::println);
        CampaignRuns.Summary summary = CampaignRuns.summarise(play(new CampaignRuns(
                encounters.rules(), program().games(), player, level, chosen, null, options.seed, options.runs)));
        if (options.json) {
            out().println(Json.write(summary));
            return;
        }
        printLine("%s crew on %s, runs: %d", Keys.of(player.skill()), Keys.of(level), options.runs);
        printLine(
                "  won %d, mean legs %.1f, mean minutes %.0f, digest %s",
                summary.won(), summary.meanLegs(), summary.meanMinutes(), summary.digest());
        printLine(
                "  different encounters %d, different refits bought %d",
                summary.encounters().size(), summary.refits().size());
        summary.endings().forEach((ending, count) -> printLine("  ending %s: %d", ending, count));
    }

    private List<Campaign> play(CampaignRuns plan) {
        if (program().dataDir == null) {
            return options.log
                    ? plan.seeds()
                            .mapToObj(each -> plan.play(each, new CampaignPrinter(err())))
                            .toList()
                    : plan.playAll();
        }
        try (Session session = program().openSession()) {
            Injector injector = Guice.createInjector(session);
            SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
            CampaignHost host = injector.getInstance(CampaignHost.class);
            if (options.log) {
                CampaignPrinter printer = new CampaignPrinter(err());
                injector.getInstance(ShipHost.class).onEvent(printer::logged);
                host.watchCampaign(view -> view.map(CampaignView::campaign).ifPresent(printer::changed));
            }
            return plan.seeds()
                    .mapToObj(each -> saved.freeName("Bots " + each)
                            .thenCompose(name -> saved.create(name, each, plan.difficulty(), plan.fitFor(each)))
                            .thenCompose(id -> host.playWithBots(id, plan.bot()))
                            .join())
                    .toList();
        }
    }
}
