package dogwatch.app.host;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.format.campaign.CampaignDryRun;
import dogwatch.app.format.campaign.CampaignFile;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.CampaignTransfer;
import dogwatch.app.store.Database;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/** The campaigns in the data folder: lists, creates, deletes, exports and imports them. */
@Singleton
public final class SavedCampaigns {
    public static final int LONGEST_NAME = 32;

    private static final Pattern BLANKS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{P}\\p{S}]");

    private final HostThread hostThread;
    private final Database database;
    private final EncounterLibrary library;
    private final ActiveWatch activeWatch;
    private final OpenCampaign open;

    @Inject
    SavedCampaigns(
            HostThread hostThread,
            Database database,
            EncounterLibrary library,
            ActiveWatch activeWatch,
            OpenCampaign open) {
        this.hostThread = hostThread;
        this.database = database;
        this.library = library;
        this.activeWatch = activeWatch;
        this.open = open;
    }

    /**
     * The saved campaigns.
     *
     * @param rows those that can be read, as players may see them, with the one that was played last first
     * @param problems for each of the others, its name and why it cannot be read
     */
    public record Listing(List<CampaignTable.Row> rows, List<String> problems) {}

    public CompletableFuture<Listing> list() {
        return hostThread.ask(() -> {
            List<CampaignTable.Row> rows = new ArrayList<>();
            List<String> problems = new ArrayList<>();
            for (CampaignTable.Named saved : all()) {
                try {
                    CampaignTable.Row row = database.read(sql -> CampaignTable.read(sql, saved.id()))
                            .orElseThrow();
                    rows.add(new CampaignTable.Row(
                            row.id(), row.campaign().seenByPlayers(), row.hosted(), row.playedAt()));
                } catch (UserError unreadable) {
                    problems.add(ErrorText.say(
                            "campaigns.unreadable", saved.name(), String.valueOf(unreadable.getMessage())));
                }
            }
            return new Listing(rows, problems);
        });
    }

    /** Returns the id of the campaign with that name, or with one that looks the same. */
    public CompletableFuture<Optional<String>> find(String name) {
        return hostThread.ask(() -> named(name).map(CampaignTable.Named::id));
    }

    /** Creates a campaign at its first port, and returns its id. It is refused if the name is taken. */
    public CompletableFuture<String> create(String typed, long seed, WatchDifficulty difficulty, StartingFit fit) {
        return hostThread.ask(() -> {
            String name = clean(typed);
            named(name).ifPresent(other -> {
                throw new RefusedException(Message.of("campaign.refused.name_taken", Message.literal(other.name())));
            });
            String id = UUID.randomUUID().toString();
            Campaign campaign = library.load().rules().begin(name, seed, difficulty, fit);
            database.write(sql -> CampaignTable.insert(sql, id, campaign));
            return id;
        });
    }

    /** Returns the name, or the name with the first number after it that no campaign has. */
    public CompletableFuture<String> freeName(String wanted) {
        return hostThread.ask(() -> freeNameLike(clean(wanted)));
    }

    public CompletableFuture<Void> delete(String id) {
        return hostThread.run(() -> {
            activeWatch.flush();
            database.write(sql -> CampaignTable.delete(sql, id));
            if (open.id().equals(Optional.of(id))) {
                open.follow(null);
            }
        });
    }

    public CompletableFuture<Void> export(String id, Path file) {
        return hostThread
                .ask(() -> {
                    activeWatch.flush();
                    return database.read(sql -> CampaignTransfer.export(
                            sql,
                            CampaignTable.read(sql, id)
                                    .orElseThrow(() -> new RefusedException(
                                            RefusedException.Reason.MISSING, Message.of("campaign.refused.deleted")))));
                })
                .thenAcceptAsync(contents -> contents.write(file));
    }

    /** Imports a campaign, and returns its name here. If its own name is taken it gets a number, so nothing is ever replaced. */
    public CompletableFuture<String> importFrom(Path file) {
        return CompletableFuture.supplyAsync(() -> {
                    CampaignFile contents = CampaignFile.read(file);
                    CampaignDryRun.check(contents, library.load().rules(), file);
                    return contents;
                })
                .thenCompose(contents -> hostThread.ask(() -> {
                    String name = freeNameLike(clean(contents.campaign().name()));
                    database.write(sql ->
                            CampaignTransfer.insert(sql, UUID.randomUUID().toString(), name, contents));
                    return name;
                }));
    }

    private List<CampaignTable.Named> all() {
        return database.read(CampaignTable::names);
    }

    private Optional<CampaignTable.Named> named(String name) {
        return all().stream().filter(row -> PlayerNames.alike(row.name(), name)).findFirst();
    }

    private String freeNameLike(String wanted) {
        List<String> taken = all().stream().map(CampaignTable.Named::name).toList();
        String name = wanted;
        for (int number = 2; isAmong(name, taken); number++) {
            String suffix = " " + number;
            int kept = Math.min(wanted.codePointCount(0, wanted.length()), LONGEST_NAME - suffix.length());
            name = wanted.substring(0, wanted.offsetByCodePoints(0, kept)).strip() + suffix;
        }
        return name;
    }

    private static boolean isAmong(String name, List<String> names) {
        return names.stream().anyMatch(other -> PlayerNames.alike(other, name));
    }

    private static String clean(String typed) {
        String name = Normalizer.normalize(BLANKS.matcher(typed).replaceAll(" ").strip(), Normalizer.Form.NFC);
        if (!VISIBLE.matcher(name).find() || name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new RefusedException(
                    RefusedException.Reason.VALUE, Message.of("campaign.refused.name", LONGEST_NAME));
        }
        return name;
    }
}
