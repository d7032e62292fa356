package dogwatch.app.host.records;

import dogwatch.app.host.HostThread;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.app.store.logbook.RecentPlay;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Finds what a player can go on with, and remembers the ship that this console has joined. */
public final class UnfinishedPlay {
    private final HostThread hostThread;
    private final Database database;

    /**
     * What the start screen offers.
     *
     * @param last whatever was played last and is unfinished
     * @param debrief the name of the latest single watch played alone, if it is over
     * @param failure why something that was played more lately cannot be read
     */
    public record Found(Optional<Unfinished> last, Optional<String> debrief, Optional<RuntimeException> failure) {
        public static final Found NOTHING = new Found(Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** Something that may be unfinished. Reading it is slow, so that is left until nothing newer is found. */
    private record Candidate(Instant playedAt, Supplier<Optional<Unfinished>> read) {}

    @Inject
    UnfinishedPlay(HostThread hostThread, Database database) {
        this.hostThread = hostThread;
        this.database = database;
    }

    public CompletableFuture<Found> find() {
        return hostThread.ask(() -> database.read(sql -> {
            Optional<RecentPlay.LatestWatch> solo = RecentPlay.watch(sql, WatchTable.Kind.SOLO);
            List<Candidate> candidates = new ArrayList<>(campaigns(sql, campaign -> true));
            solo.flatMap(watch -> candidate(sql, watch, false)).ifPresent(candidates::add);
            RecentPlay.watch(sql, WatchTable.Kind.HOSTED)
                    .flatMap(watch -> candidate(sql, watch, true))
                    .ifPresent(candidates::add);
            SettingsTable.joinedShip(sql)
                    .ifPresent(ship -> candidates.add(new Candidate(
                            Instant.ofEpochMilli(ship.joinedAt()), () -> Optional.of(new Unfinished.Joined(ship)))));
            List<RuntimeException> failures = new ArrayList<>();
            Optional<Unfinished> last = newest(candidates, failures::add);
            return new Found(
                    last,
                    solo.filter(RecentPlay.LatestWatch::scored).map(RecentPlay.LatestWatch::name),
                    failures.stream().findFirst());
        }));
    }

    /** Returns the hosted single watch and the campaign that was hosted last, as far as they are unfinished and can be read. */
    public CompletableFuture<List<Unfinished>> hosted() {
        return hostThread.ask(() -> database.read(sql -> Stream.of(
                        RecentPlay.watch(sql, WatchTable.Kind.HOSTED)
                                .flatMap(watch -> candidate(sql, watch, true))
                                .stream()
                                .toList(),
                        campaigns(sql, RecentPlay.PlayedCampaign::hosted))
                .flatMap(candidates -> newest(candidates, unreadable -> {}).stream())
                .toList()));
    }

    public CompletableFuture<Optional<SettingsTable.JoinedShip>> joinedShip() {
        return hostThread.ask(() -> database.read(SettingsTable::joinedShip));
    }

    public CompletableFuture<Void> rememberJoinedShip(URI address, String token, String player) {
        SettingsTable.JoinedShip ship = new SettingsTable.JoinedShip(
                address.toString(), token, player, Instant.now().toEpochMilli());
        return hostThread.run(() -> database.write(sql -> SettingsTable.saveJoinedShip(sql, ship)));
    }

    public CompletableFuture<Void> forgetJoinedShip() {
        return hostThread.run(() -> database.write(SettingsTable::forgetJoinedShip));
    }

    private static Optional<Unfinished> newest(List<Candidate> candidates, Consumer<RuntimeException> unreadable) {
        for (Candidate candidate : candidates.stream()
                .sorted(Comparator.comparing(Candidate::playedAt).reversed())
                .toList()) {
            try {
                Optional<Unfinished> found = candidate.read().get();
                if (found.isPresent()) {
                    return found;
                }
            } catch (RuntimeException e) {
                unreadable.accept(e);
            }
        }
        return Optional.empty();
    }

    private static Optional<Candidate> candidate(Handle sql, RecentPlay.LatestWatch watch, boolean hosted) {
        return watch.scored()
                ? Optional.empty()
                : Optional.of(new Candidate(
                        watch.playedAt(),
                        () -> WatchTable.read(sql, watch.id())
                                .filter(saved -> saved.ship().running())
                                .map(saved -> new Unfinished.SingleWatch(saved, hosted))));
    }

    private static List<Candidate> campaigns(Handle sql, Predicate<RecentPlay.PlayedCampaign> wanted) {
        return RecentPlay.campaigns(sql).stream()
                .filter(wanted)
                .map(played -> new Candidate(
                        played.playedAt(),
                        () -> CampaignTable.read(sql, played.id())
                                .filter(row -> !row.campaign().over())
                                .map(row -> new Unfinished.SavedCampaign(
                                        row.id(), row.campaign().seenByPlayers(), row.hosted()))))
                .toList();
    }
}
