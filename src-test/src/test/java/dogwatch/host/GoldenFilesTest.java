package dogwatch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.Json;
import dogwatch.app.format.NewFiles;
import dogwatch.app.format.SettingsText;
import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.format.lights.LightsReader;
import dogwatch.app.format.scenario.EncounterFiles;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.SettingsFile;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.Preferences;
import dogwatch.styles.files.Resources;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that were once written must mean the same for ever. None is ever rewritten: add new ones beside them. */
class GoldenFilesTest {
    @TempDir
    Path folder;

    private static String text(String name) {
        return Resources.read(GoldenFilesTest.class, "/golden/" + name);
    }

    private Path copy(String name) {
        NewFiles.copy(Resources.find(getClass(), "/golden/" + name), folder.resolve(name));
        return folder.resolve(name);
    }

    /** The ships of versions 1 and 2 are in the databases of those versions. */
    @ParameterizedTest
    @CsvSource({"3, 4", "4, 3", "5, 3", "6, 3", "8, 3"})
    void aStoredShipGoesOn(int version, int openTasks) {
        ShipState ship = Snapshots.read(text("ship-v" + version + ".json"), null, id -> id);

        assertThat(ship.systems())
                .extracting(SystemState::value)
                .containsExactly(25.0, 45.0, 55.0, 60.0, 70.0, 45.0, 60.0, 32.0, 70.0);
        assertThat(ship.openTasks()).hasSize(openTasks);
        assertThat(ShipSimulation.advance(ship, 30_000).state().now()).isEqualTo(120_000);
    }

    @Test
    void thePresentVersionsOfTheShipAndTheSettingsHaveTheirFixtures() {
        ShipState ship = Snapshots.read(text("ship-v8.json"), null, id -> id);
        int newest =
                Json.read(Snapshots.write(ship), JsonNode.class).get("version").asInt();

        assertThat(List.of("ship-v" + newest + ".json", "settings-v" + SettingsText.VERSION + ".json"))
                .allMatch(name -> getClass().getResource("/golden/" + name) != null);
    }

    @Test
    void settingsOfVersionThreeKeepEveryChoice() {
        Preferences read = SettingsText.read(text("settings-v3.json"), "golden");

        assertThat(List.of(read.uiScale(), read.gameSpeed(), read.soundDelay())).containsExactly(150, 70, 40);
        assertThat(read).isEqualTo(SettingsText.read(text("settings-v2.json"), "golden"));
    }

    @Test
    void aScenarioOfVersionThreeKeepsItsStory() {
        ScenarioReader.Loaded loaded = ScenarioReader.read(text("scenario-v3.json"), "golden", Registered.types());
        ShipState asked = ShipSimulation.advance(
                        ShipSimulation.begin(loaded.scenario(), 1).state(), 121_000)
                .state();
        ShipState answered = ShipSimulation.apply(asked, new CrewCommand.Decide("plea", "cable", null))
                .state();

        assertThat(loaded.mistakes()).isEmpty();
        assertThat(ShipSimulation.apply(answered, new GameMasterCommand.EndWatch(null))
                        .state()
                        .ending()
                        .map(StoryEnding::id))
                .contains("apples");
    }

    @Test
    void anEncounterOfVersionThreeJoinsTheDraw() {
        copy("encounter-v3.json");
        EncounterFiles.Found found = EncounterFiles.inFolder(folder, Registered.types());

        assertThat(found.skipped()).isEmpty();
        assertThat(found.encounters().get(0).plan().sectors()).containsExactly(1, 2, 3);
        assertThat(found.encounters().get(0).plan().memories()).hasSize(4);
    }

    @Test
    void aLightsFileOfVersionOneKeepsItsFixtures() {
        LightsFile lights = LightsReader.read(text("lights-v1.json"), "golden");

        assertThat(lights.fixtures())
                .extracting(lamp -> lamp.id() + " " + lamp.channel() + "-" + lamp.lastChannel() + " "
                        + lamp.rules().size())
                .containsExactly("lamp 1-3 0", "wash 4-7 2", "hull warning 8-8 1", "smoke 9-9 0");
        assertThat(lights.fixtures().get(1).rules().get(0).cues()).containsExactly("explosion", "fire");
    }

    /** The backup and the export were made from the same campaign, 40 s into its second leg. */
    @Test
    void aBackupOfVersionEightAndAnExportOfVersionOneHoldTheirCampaign() {
        Path data = folder.resolve("data");
        try (DataFolder claimed = DataFolder.claim(data)) {
            BackupAndRestore.restore(claimed, copy("backup-v8.zip"));
        }
        assertThat(new SettingsFile(data).peek().uiScale()).isEqualTo(150);
        try (Session session = Session.open(data, Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
            assertThat(injector.getInstance(PlayerRecords.class).playerName().join())
                    .contains("Zoë");
            for (String name : List.of(
                    "Thursday crew",
                    saved.importFrom(copy("campaign-v1.dogwatch")).join())) {
                checkTheCampaign(injector, saved.find(name).join().orElseThrow());
            }
        }
    }

    private static void checkTheCampaign(Injector injector, String id) {
        Campaign campaign =
                injector.getInstance(CampaignHost.class).openAlone(id).join().campaign();
        assertThat(campaign.position().path()).containsExactly("tollgate", "shoals_14");
        assertThat(List.of(campaign.ship().credits(), campaign.ship().parts())).containsExactly(1780, 6);
        assertThat(campaign.ship().refits()).containsExactly(Refit.PATCH_GEL);
        DeckView deck = injector.getInstance(DeckHost.class).home().view().join();
        assertThat(deck.life().stores().count(Item.HOOK)).isEqualTo(5);
        assertThat(deck.ledger()).hasSize(11);
        ShipHost host = injector.getInstance(ShipHost.class);
        host.advance(1000).join();
        assertThat(host.view().join().state().now()).isEqualTo(41_000);
    }
}
