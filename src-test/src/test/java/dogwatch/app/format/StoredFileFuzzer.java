package dogwatch.app.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.tools.bench.TempDataFolder;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.styles.files.Resources;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Damages exported campaigns and backups behind their checksums. What is taken in all the same must then be playable. */
final class StoredFileFuzzer {
    private static final int CAMPAIGNS_FOR_EACH_BACKUP = 5;

    private final Mutations mutations = new Mutations(new Rng(Long.getLong("fuzz.seed", 1)));
    private final FuzzLog log = new FuzzLog();
    private final Map<String, byte[]> backup = new TreeMap<>();
    private final String exported;

    private StoredFileFuzzer() throws IOException {
        try (InputStream in = new GZIPInputStream(
                Resources.find(getClass(), "/golden/campaign-v1.dogwatch").openStream())) {
            exported = new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
        try (ZipInputStream zip = new ZipInputStream(
                Resources.find(getClass(), "/golden/backup-v8.zip").openStream())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                backup.put(entry.getName(), zip.readAllBytes());
            }
        }
    }

    public static void main(String[] args) throws Exception {
        // H2's complaints about a damaged database are logged, and are no failure.
        Logger.getLogger("").setLevel(Level.OFF);
        StoredFileFuzzer fuzzer = new StoredFileFuzzer();
        Path file = Path.of(args[0]);
        for (int left = Integer.parseInt(args[1]); left > 0; ) {
            // An in-memory database keeps every leg's scenario, so it is renewed now and then.
            try (Session session = Session.throwaway(Registered.GAMES)) {
                Injector injector = Guice.createInjector(session);
                for (int each = 0; each < 100 && left > 0; each++, left--) {
                    fuzzer.log.read(file, fuzzer.campaign(), path -> importAndPlay(injector, path));
                    if (left % CAMPAIGNS_FOR_EACH_BACKUP == 0) {
                        fuzzer.log.read(file, fuzzer.backup(), StoredFileFuzzer::restore);
                    }
                }
            }
        }
        System.out.println("tried " + args[1]);
        // H2 leaves a thread running each time that it fails to compact a damaged file.
        System.exit(0);
    }

    private byte[] campaign() throws IOException {
        ObjectNode file = Json.read(exported, ObjectNode.class);
        String part = mutations.anyOf(List.of("campaign", "campaign", "deck", "ship", "ship", "", "bytes"));
        ObjectNode owner = part.equals("ship") ? (ObjectNode) file.get("legs").get(1) : file;
        if (owner.has(part)) {
            JsonNode snapshot = Json.read(owner.get(part).asText(), JsonNode.class);
            mutations.within(snapshot);
            owner.put(part, snapshot.toString());
        } else {
            mutations.within(file);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(file.toString().getBytes(StandardCharsets.UTF_8));
        }
        return part.equals("bytes") ? mutations.ofBytes(bytes.toByteArray()) : bytes.toByteArray();
    }

    private static void importAndPlay(Injector injector, Path file) {
        SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
        CampaignHost campaigns = injector.getInstance(CampaignHost.class);
        ShipHost ships = injector.getInstance(ShipHost.class);
        String id = saved.find(saved.importFrom(file).join()).join().orElseThrow();
        try {
            campaigns.openAlone(id).join();
            ships.advance(2000).join();
            if (ships.view().join().state().running()) {
                ships.apply(view -> ship -> WatchEnd.completeNow(ship, null)).join();
            }
            Campaign arrived = campaigns.view().join().campaign();
            if (arrived.stage() == Campaign.Stage.AT_A_STOP) {
                campaigns
                        .decide(
                                new CampaignCommand.SetCourse(
                                        arrived.ways().get(0).to()),
                                arrived.step())
                        .join();
            }
        } finally {
            saved.delete(id).join();
        }
    }

    /** Damages the zip, or one of its files. A damaged database mostly comes with no checksum, so that it is opened. */
    private byte[] backup() throws IOException {
        Map<String, byte[]> files = new TreeMap<>(backup);
        String name =
                mutations.anyOf(List.of("voyage.mv.db", "voyage.mv.db", "voyage.mv.db.check", "settings.json", ""));
        files.computeIfPresent(
                name,
                (key, good) -> mutations.anyOf(List.of(true, false))
                        ? mutations.ofBytes(good)
                        : mutations.ofHeader(good, good.length));
        if (name.equals("voyage.mv.db") && mutations.anyOf(List.of(true, true, false))) {
            files.remove("voyage.mv.db.check");
        }
        return name.isEmpty() ? mutations.ofBytes(TestMedia.zip(files)) : TestMedia.zip(files);
    }

    private static void restore(Path file) {
        try (TempDataFolder data = TempDataFolder.create()) {
            try (DataFolder claimed = DataFolder.claim(data.path())) {
                BackupAndRestore.restore(claimed, file);
            }
            new SettingsFile(data.path()).open();
            try (Session session = Session.open(data.path(), Registered.GAMES)) {
                Guice.createInjector(session)
                        .getInstance(SavedCampaigns.class)
                        .list()
                        .join();
            }
        }
    }
}
