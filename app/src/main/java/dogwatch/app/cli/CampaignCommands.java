package dogwatch.app.cli;

import com.google.inject.Guice;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.UserError;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.store.CampaignTable;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands for campaigns. */
@Command(
        name = "campaign",
        description = "Lists, exports and imports campaigns, and has bots play them.",
        subcommands = {
            CampaignCommands.ListAll.class,
            CampaignCommands.Export.class,
            CampaignCommands.Import.class,
            CampaignRunCommand.class
        })
final class CampaignCommands {
    private CampaignCommands() {}

    private static SavedCampaigns savedIn(Session session) {
        return Guice.createInjector(session).getInstance(SavedCampaigns.class);
    }

    /** Lists the saved campaigns. */
    @Command(name = "list", description = "Lists the saved campaigns, most recently played first.")
    static final class ListAll extends Subcommand {
        /** One listed campaign. The time is in UTC. */
        record Entry(
                String name,
                Campaign.Stage stage,
                WatchDifficulty difficulty,
                StartingFit fit,
                int sector,
                int day,
                int legs,
                int credits,
                boolean hosted,
                String playedAt) {}

        @Option(names = "--json", description = "Print JSON.")
        boolean json;

        @Override
        public void run() {
            List<Entry> entries;
            try (Session session = program().openSession()) {
                SavedCampaigns.Listing listing = savedIn(session).list().join();
                listing.problems().forEach(err()::println);
                entries = listing.rows().stream().map(ListAll::entry).toList();
            }
            if (json) {
                out().println(Json.write(entries));
            } else if (entries.isEmpty()) {
                err().println(
                                "There are no campaigns yet. Begin one under Campaign, or with 'dogwatch host --campaign NAME'.");
            } else {
                entries.forEach(entry -> printLine(
                        "%-32s %-6s %-8s sector %d, day %d, %s",
                        entry.name(),
                        Keys.of(entry.difficulty()),
                        Keys.of(entry.fit()),
                        entry.sector(),
                        entry.day(),
                        Keys.of(entry.stage()).replace('_', ' ')));
            }
        }

        private static Entry entry(CampaignTable.Row row) {
            Campaign campaign = row.campaign();
            return new Entry(
                    campaign.name(),
                    campaign.stage(),
                    campaign.difficulty(),
                    campaign.fit(),
                    Math.min(campaign.position().sector(), EncounterPlan.SECTORS),
                    campaign.position().day(),
                    campaign.history().legs(),
                    campaign.ship().credits(),
                    row.hosted(),
                    row.playedAt().toString());
        }
    }

    /** Writes one campaign to a file. */
    @Command(name = "export", description = "Writes a campaign to a file, to be imported on another computer.")
    static final class Export extends Subcommand {
        @Parameters(index = "0", paramLabel = "NAME", description = "A name from 'dogwatch campaign list'.")
        String name = "";

        @Parameters(index = "1", paramLabel = "FILE", description = "The file to write. It must not exist yet.")
        Path file = Path.of("");

        @Override
        public void run() {
            if (Files.exists(file)) {
                throw new UserError(file + " already exists. Choose another name, or remove it first.");
            }
            try (Session session = program().openSession()) {
                SavedCampaigns saved = savedIn(session);
                String id = saved.find(name)
                        .join()
                        .orElseThrow(() -> new UserError("That is an "
                                + NameMatcher.unknown(
                                        "campaign",
                                        name,
                                        saved.list().join().rows().stream()
                                                .map(row -> row.campaign().name())
                                                .toList())));
                saved.export(id, file).join();
            }
            printLine("Exported to %s.", file);
        }
    }

    /** Adds a campaign from a file. */
    @Command(name = "import", description = "Adds an exported campaign. If its name is taken, it gets a number.")
    static final class Import extends Subcommand {
        @Parameters(paramLabel = "FILE", description = "A file from 'dogwatch campaign export'.")
        Path file = Path.of("");

        @Override
        public void run() {
            try (Session session = program().openSession()) {
                printLine("Imported as '%s'.", savedIn(session).importFrom(file).join());
            }
        }
    }
}
