package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.store.WatchTable;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.ship.model.ShipState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Opens a folder in which {@link Errands} were run, checks that nothing in it is half done, and says what it holds. */
final class StoredFacts {
    private static final int FIRST_PAY = 1000;

    /** The first campaign that was seen at each step. All the others must be the same there. */
    private final Map<Integer, Campaign> campaignAtStep = new HashMap<>();

    private final Set<String> facts = new TreeSet<>();

    Set<String> of(Path folder) throws IOException {
        facts.clear();
        try (Session session = Session.open(folder.resolve(Errands.VOYAGE), Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            Database database = injector.getInstance(Database.class);
            injector.getInstance(HostThread.class)
                    .run(() -> database.write(sql -> {
                        column(sql, "SELECT id FROM watches WHERE campaign_id IS NULL")
                                .forEach(id -> watch(sql, id));
                        column(sql, "SELECT id FROM campaigns").forEach(id -> campaign(sql, id));
                    }))
                    .join();
        }
        settings(new SettingsFile(folder.resolve(Errands.VOYAGE)));
        try (Stream<Path> files = Files.list(folder)) {
            files.forEach(this::file);
        }
        return facts;
    }

    private static List<String> column(Handle sql, String query, Object... arguments) {
        return sql.select(query, arguments).mapTo(String.class).list();
    }

    private void watch(Handle sql, String id) {
        ShipState ship = WatchTable.read(sql, id).orElseThrow().ship();
        int choices = ship.story().choices().size();
        int results = column(sql, "SELECT id FROM minigame_results WHERE task_id = ?", id + ":job")
                .size();
        assertThat(List.of(choices, results)).isSubsetOf(0, 1);
        assertThat(ship.supplies().pay()).isEqualTo(FIRST_PAY + choices * Errands.PAY);
        assertThat(ship.system(SystemId.HULL).value()).isEqualTo(SystemState.FULL - results * Errands.HULL_LOST);
        if (choices == 1) {
            assertThat(ship.story().choices().get(0).by()).containsExactlyInAnyOrder("Ana", "Bo");
            facts.add("decision " + id);
        }
        if (results == 1) {
            facts.add("result " + id);
        }
    }

    private void campaign(Handle sql, String id) {
        Campaign campaign = CampaignTable.read(sql, id).orElseThrow().campaign();
        assertLikeTheOthers(campaign);
        assertThat(WatchTable.latestOfCampaign(sql, id)
                        .filter(watch -> watch.ship().running())
                        .isPresent())
                .as("a leg is under way")
                .isEqualTo(campaign.stage() == Campaign.Stage.ON_A_LEG);
        assertThat(DeckTable.ledger(sql, id, Integer.MAX_VALUE))
                .filteredOn(entry -> entry.cause() == LedgerEntry.Cause.WAGES)
                .hasSizeLessThanOrEqualTo(campaign.step() == 3 ? 2 : 0);
        IntStream.rangeClosed(0, campaign.step())
                .forEach(step -> facts.add("campaign " + campaign.name() + " " + step));
    }

    private void assertLikeTheOthers(Campaign campaign) {
        Campaign nameless = campaign.withName("");
        assertThat(nameless).isEqualTo(campaignAtStep.computeIfAbsent(campaign.step(), step -> nameless));
        if (campaign.history().legs() == 0 || campaign.stage() == Campaign.Stage.ON_A_LEG) {
            assertThat(campaign.ship().parts()).isEqualTo(StartingFit.HAULER.parts() + Math.min(1, campaign.step()));
        }
    }

    private void settings(SettingsFile settings) {
        assertThat(settings.open()).isInstanceOfAny(SettingsFile.Found.Nothing.class, SettingsFile.Found.Chosen.class);
        IntStream.rangeClosed(1, settings.peek().soundDelay()).forEach(delay -> facts.add("settings " + delay));
    }

    private void file(Path file) {
        String name = file.getFileName().toString();
        if (name.endsWith(CampaignFile.EXTENSION)) {
            assertLikeTheOthers(CampaignFile.read(file).campaign());
            facts.add("export " + name);
        } else if (name.equals(Errands.BACKUP)) {
            try (TempDataFolder scratch = TempDataFolder.create();
                    DataFolder claimed = DataFolder.claim(scratch.path())) {
                BackupAndRestore.restore(claimed, file);
            }
            facts.add("backup");
        }
    }
}
