package dogwatch.campaign;

import static dogwatch.Refusals.saying;
import static dogwatch.campaign.CampaignFolder.NAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.Json;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.EncounterLibrary;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.store.Database;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Player;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Named campaigns, their stores, their files and the player's own encounters. */
class SavedCampaignsTest {
    @TempDir
    Path folder;

    private Path data() {
        return folder.resolve("data");
    }

    private Path exported() {
        Path file = folder.resolve("crew.dogwatch");
        try (CampaignFolder home = new CampaignFolder(data())) {
            home.saved.export(home.open(NAME).id(), file).join();
        }
        return file;
    }

    private static DeckConnection.PlayableActivity pickALock(DeckConnection deck) {
        int crate =
                deck.view().join().life().finds(Discovery.Crate.class).get(0).id();
        return deck.begin(new DeckConnection.ActivityRequest(
                        false, new Activity.Pick(crate), Party.ALONE, Player.FULL_SPEED))
                .join();
    }

    @Test
    void eachCampaignHasItsOwnShipAndStoresAndTheSingleWatchIsUntouched() {
        try (CampaignFolder home = new CampaignFolder(data())) {
            home.ships
                    .begin(ScenarioReader.shipped("cold-start", Registered.types()), 1, true)
                    .join();
            home.ships.advance(20_000).join();
            DeckState before = home.deck().view().join().life();

            home.open(NAME);
            home.decide(new CampaignCommand.BuyPart());
            home.deck().order(false, new DeckCommand.Buy(Item.HOOK)).join();
            pickALock(home.deck());
            assertThatThrownBy(() -> home.deck()
                            .order(false, new DeckCommand.Buy(Item.REPAIR_PART))
                            .join())
                    .satisfies(saying("Repair part"));
            home.setOut();

            assertThat(home.open("Friday crew").campaign().ship().parts()).isEqualTo(StartingFit.HAULER.parts());
            assertThat(home.deck().view().join().life().stores().count(Item.HOOK))
                    .isEqualTo(3);
            assertThat(home.deck().view().join().ledger())
                    .noneMatch(entry -> entry.cause() == LedgerEntry.Cause.BOUGHT);
            pickALock(home.deck());
            assertThat(home.open(NAME).campaign().stage()).isEqualTo(Campaign.Stage.ON_A_LEG);
            assertThat(home.deck().view().join().life().stores().count(Item.HOOK))
                    .isEqualTo(5);

            assertThat(home.ships.resume().join().state().now()).isEqualTo(20_000);
            assertThat(home.deck().view().join().life()).isEqualTo(before);
        }
    }

    @Test
    void aRepeatedPurchaseIsRefusedAndGoodsLeaveTheStoresAsTheyAreSold() {
        try (CampaignFolder home = new CampaignFolder(data())) {
            int step = home.open(NAME).campaign().step();
            home.campaigns.decide(new CampaignCommand.BuyPart(), step).join();
            assertThatThrownBy(() -> home.campaigns
                            .decide(new CampaignCommand.BuyPart(), step)
                            .join())
                    .satisfies(saying("has changed"));
            while (home.campaign().position().sector() == 1) {
                home.setOut();
                home.skipTheLeg();
            }
            int credits = home.campaign().ship().credits();

            assertThatThrownBy(() -> home.decide(new CampaignCommand.SellGoods(Item.POTATO, 3)))
                    .satisfies(saying("Potato"));
            home.decide(new CampaignCommand.SellGoods(Item.POTATO, 2));

            assertThat(home.campaign().ship().credits()).isEqualTo(credits + 2 * Item.POTATO.worth());
            assertThat(home.deck().view().join().life().stores().count(Item.POTATO))
                    .isZero();
        }
    }

    @Test
    void aNameMustBeVisibleShortAndUnlikeTheOthers() {
        try (CampaignFolder home = new CampaignFolder(data())) {
            String id = home.open("'; DROP <b>").id();
            Function<String, String> create = name -> home.saved
                    .create(name, 1, WatchDifficulty.EASY, StartingFit.COURIER)
                    .join();

            assertThatThrownBy(() -> create.apply(" ';  drop <B> "))
                    .satisfies(saying("already a campaign called ''; DROP <b>'"));
            assertThatThrownBy(() -> create.apply("\u200B ")).satisfies(saying("1 to 32"));
            assertThatThrownBy(() -> create.apply("x".repeat(33))).satisfies(saying("1 to 32"));
            home.saved.delete(id).join();
            assertThat(home.saved.list().join().rows()).isEmpty();
        }
    }

    @Test
    void anExportInMidLegGoesOnAlikeOnAnotherMachine() {
        Path file = folder.resolve("crew.dogwatch");
        Campaign arrived;
        DeckView deck;
        try (CampaignFolder home = new CampaignFolder(data())) {
            String id = home.open(NAME).id();
            pickALock(home.deck());
            home.setOut();
            home.skipTheLeg();
            home.setOut();
            home.ships.advance(100_000).join();
            deck = home.deck().view().join();
            home.saved.export(id, file).join();
            home.finishTheLeg();
            arrived = home.campaign();
        }
        String elsewhere = folder.resolve("elsewhere").toString();

        assertThat(Run.of("campaign", "import", file.toString(), "--data-dir", elsewhere)
                        .out())
                .contains("'" + NAME + "'");

        try (CampaignFolder away = new CampaignFolder(Path.of(elsewhere))) {
            away.open(NAME);
            assertThat(away.deck().view().join())
                    .usingRecursiveComparison()
                    .ignoringFields("lines")
                    .isEqualTo(deck);
            assertThat(away.deck()
                            .resume(deck.life().visits().get(0).id())
                            .join()
                            .soFar()
                            .game()
                            .info()
                            .type())
                    .isEqualTo("lockpicking");
            away.finishTheLeg();
            assertThat(away.campaign()).isEqualTo(arrived);
        }
    }

    @Test
    void aHostedLegIsTakenOverAloneOrImportedWithItsSeatsFree() {
        Path file = folder.resolve("club.dogwatch");
        try (CampaignFolder home = new CampaignFolder(data())) {
            String id = home.open(NAME).id();
            home.setOut();
            home.campaigns.openToHost(id, CrewSkills.USUAL, true).join();
            home.ships.send(new CrewCommand.TakeStation("Ada", Station.SENSORS)).join();
            home.saved.export(id, file).join();

            for (String name : List.of(NAME, home.saved.importFrom(file).join())) {
                home.open(name);
                assertThat(home.ship().players()).isZero();
                assertThat(home.ship().moderation().paused()).isFalse();
            }
        }
    }

    @Test
    void anImportNeverReplacesACampaignAndAnExportNeverReplacesAFile() {
        Path file = exported();

        assertThat(Run.of("campaign", "import", file.toString(), "--data-dir", data().toString())
                        .out())
                .contains(NAME + " 2");

        assertThat(Run.of("campaign", "list", "--json", "--data-dir", data().toString())
                        .json()
                        .findValuesAsText("name"))
                .containsExactly(NAME + " 2", NAME);
        Run.of("campaign", "export", NAME, file.toString(), "--data-dir", data().toString())
                .assertRefused(1, "already exists");
        Run.of("campaign", "export", "Nobody", file + "2", "--data-dir", data().toString())
                .assertRefused(1, "unknown campaign 'Nobody'");
    }

    @Test
    void aDamagedOrNewerFileIsRefusedAndChangesNothing() throws IOException {
        Path file = exported();
        byte[] whole = Files.readAllBytes(file);
        String json =
                new String(new GZIPInputStream(new ByteArrayInputStream(whole)).readAllBytes(), StandardCharsets.UTF_8);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        List<Map.Entry<byte[], String>> refusals = new ArrayList<>();
        refusals.add(Map.entry(flipped, "damaged"));
        refusals.add(Map.entry(Arrays.copyOf(whole, whole.length - 5), "damaged"));
        refusals.add(Map.entry(new byte[0], "damaged"));
        refusals.add(Map.entry(packed("[]"), "not an exported campaign"));
        refusals.add(Map.entry(packed(json.replace("\"version\":1", "\"version\":2")), "newer version"));
        refusals.add(Map.entry(packed(json.replace("\\\"version\\\":1", "\\\"version\\\":2")), "newer"));
        refusals.add(Map.entry(packed(json.replace("at_a_stop", "on_a_leg")), "damaged"));
        refusals.add(Map.entry(packed(json.replace("\\\"mile\\\":12", "\\\"mile\\\":0")), "damaged"));
        refusals.add(Map.entry(packed(withoutARoom()), "damaged"));
        refusals.add(Map.entry(packed(" ".repeat(65 * TextFiles.MEGABYTE)), "64 MB"));

        try (CampaignFolder home = new CampaignFolder(data())) {
            for (Map.Entry<byte[], String> bad : refusals) {
                Files.write(file, bad.getKey());
                assertThatThrownBy(() -> home.saved.importFrom(file).join()).satisfies(saying(bad.getValue()));
            }
            assertThat(home.saved.list().join().rows()).hasSize(1);
        }
    }

    @Test
    void aDamagedCampaignIsNamedAndTheOthersAreStillListed() {
        try (Session session = Session.open(data(), Registered.GAMES)) {
            Injector injector = Guice.createInjector(session);
            SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
            saved.create("Sound", 1, WatchDifficulty.NORMAL, StartingFit.COURIER)
                    .join();
            String id = saved.create("Torn", 2, WatchDifficulty.NORMAL, StartingFit.COURIER)
                    .join();
            injector.getInstance(HostThread.class)
                    .run(() -> injector.getInstance(Database.class)
                            .write(sql -> sql.execute("UPDATE campaigns SET snapshot = '{' WHERE id = ?", id)))
                    .join();
            SavedCampaigns.Listing listing = saved.list().join();
            assertThat(listing.rows()).extracting(row -> row.campaign().name()).containsExactly("Sound");
            assertThat(listing.problems()).singleElement().asString().contains("'Torn'", "damaged");
            assertThat(saved.freeName("Torn").join()).isEqualTo("Torn 2");
        }
    }

    /** Returns an export that is well-formed, but whose ship cannot fly. */
    private static String withoutARoom() throws IOException {
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(Path.of("src/test/resources/golden/campaign-v1.dogwatch")))) {
            JsonNode file = Json.MAPPER.readTree(in);
            ObjectNode leg = (ObjectNode) file.at("/legs/1");
            JsonNode ship = Json.read(leg.get("ship").asText(), JsonNode.class);
            ((ArrayNode) ship.at("/interior/rooms")).remove(0);
            leg.put("ship", ship.toString());
            return file.toString();
        }
    }

    private static byte[] packed(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    @Test
    void ownEncountersJoinTheDrawAndABadOneIsSkippedByName() throws IOException {
        Path own = Files.createDirectories(data().resolve(EncounterLibrary.FOLDER));
        Files.writeString(own.resolve("broken.json"), "{version: 3, name: 'Broken', encounter: {sectors: 9}}");
        Files.writeString(own.resolve("plain.json"), "{version: 3, name: 'Plain'}");
        for (int copy = 0; copy < 40; copy++) {
            Files.writeString(
                    own.resolve("mine" + copy + ".json"),
                    "{version: 3, name: 'Mine', encounter: {thread: 'Mine', when: {flag: 'hauler'}, memories: {text: 'We met mine.'}}}");
        }
        try (CampaignFolder home = new CampaignFolder(data())) {
            assertThat(home.open(NAME).skippedFiles())
                    .satisfiesExactly(
                            broken -> assertThat(broken).contains("broken.json", "line 1"),
                            plain -> assertThat(plain).contains("plain.json", "no 'encounter' key"));
            home.setOut();
        }
        try (Stream<Path> files = Files.list(own)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }

        try (CampaignFolder home = new CampaignFolder(data())) {
            assertThat(home.open(NAME).skippedFiles()).isEmpty();
            home.finishTheLeg();
            assertThat(TestCampaigns.journal(home.campaign())).contains("We met mine.");
        }
    }

    @Test
    void aLegWithAllTheMediaThatItMayHaveCanBeImportedAgain() {
        Path file = folder.resolve("crew.dogwatch");
        CampaignFile plain = CampaignFile.read(Path.of("src/test/resources/golden/campaign-v1.dogwatch"));
        ShipState leg = plain.legs().get(1).ship();
        List<MediaFile> media = Stream.of("a.wav", "b.wav")
                .map(name -> MediaFile.of(name, new byte[8 * TextFiles.MEGABYTE]))
                .toList();
        ShipState heavy = leg.withScenario(
                leg.scenario().withScript(leg.scenario().script().withMedia(media)));

        new CampaignFile(plain.campaign(), null, List.of(), List.of(), List.of(new CampaignFile.FlownLeg(0, heavy)))
                .write(file);

        assertThat(CampaignFile.read(file)
                        .legs()
                        .get(0)
                        .ship()
                        .scenario()
                        .script()
                        .media())
                .isEqualTo(media);
    }
}
