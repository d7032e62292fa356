package dogwatch.app.host;

import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.port.ShipPort;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.HostCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.sim.ship.rules.ShipChange;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Runs the ship in this process. It keeps no clock: whoever shows the watch says how much time has passed. */
@Singleton
public final class ShipHost implements ShipPort {
    private static final long UNPACED_MILLIS = 60_000;

    private final HostThread hostThread;
    private final ActiveWatch activeWatch;
    private final Database database;
    private final AtomicLong owedMillis = new AtomicLong();
    private EventIds eventIds = EventIds.NO_RESTARTS;
    private volatile boolean resumed;
    private CompletableFuture<Void> advancing = CompletableFuture.completedFuture(null);

    @Inject
    ShipHost(HostThread hostThread, ActiveWatch activeWatch, Database database) {
        this.hostThread = hostThread;
        this.activeWatch = activeWatch;
        this.database = database;
    }

    /** Begins a solo watch. One run by bots is stored, but never offered under Continue. */
    public CompletableFuture<ShipView> begin(Scenario scenario, long seed, boolean byPlayer) {
        return begin(scenario, seed, WatchDifficulty.NORMAL, byPlayer);
    }

    public CompletableFuture<ShipView> begin(
            Scenario scenario, long seed, WatchDifficulty difficulty, boolean byPlayer) {
        return hostThread.ask(() -> {
            activeWatch.begin(
                    ShipSimulation.begin(scenario, seed, difficulty, activeWatch.repairGames()),
                    byPlayer ? WatchTable.Kind.SOLO : WatchTable.Kind.BOTS,
                    CrewSkills.USUAL);
            return activeWatch.view();
        });
    }

    /** Runs a whole watch with the AI crew as fast as possible, and returns the ship's final state. */
    public CompletableFuture<ShipState> runWithBots(
            Scenario scenario, long seed, WatchDifficulty difficulty, CrewSkills crewSkills) {
        return hostThread.ask(() -> {
            activeWatch.begin(
                    ShipSimulation.begin(scenario, seed, difficulty, activeWatch.repairGames()),
                    WatchTable.Kind.BOTS,
                    crewSkills);
            return runToTheEnd();
        });
    }

    /** Runs the present watch as fast as possible. Host thread only. */
    ShipState runToTheEnd() {
        while (activeWatch.ship().running()) {
            activeWatch.passTime(UNPACED_MILLIS);
        }
        return activeWatch.ship();
    }

    /** Begins a watch for consoles to join. Every station is open from the start, as each may have its player. */
    public CompletableFuture<ShipView> host(Scenario scenario, long seed, CrewSkills crewSkills, boolean paused) {
        return host(scenario, seed, WatchDifficulty.NORMAL, crewSkills, paused);
    }

    public CompletableFuture<ShipView> host(
            Scenario scenario, long seed, WatchDifficulty difficulty, CrewSkills crewSkills, boolean paused) {
        return hostThread.ask(() -> {
            Transition start = ShipSimulation.begin(scenario, seed, difficulty, activeWatch.repairGames());
            ShipState ship = start.state();
            List<CrewPost> open = Stream.of(Station.values())
                    .map(station -> CrewPost.opening(station, 0))
                    .toList();
            eventIds = storedEventIds();
            activeWatch.begin(
                    new Transition(
                            ship.withModeration(ship.moderation().withPaused(paused))
                                    .withPosts(open),
                            start.entries()),
                    WatchTable.Kind.HOSTED,
                    crewSkills);
            resumed = false;
            return activeWatch.view();
        });
    }

    /** Returns the latest hosted watch, unless it is over. */
    public CompletableFuture<Optional<WatchTable.Saved>> unfinishedHosted() {
        return hostThread.ask(() -> database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.HOSTED))
                .filter(watch -> watch.ship().running()));
    }

    public CompletableFuture<ShipView> hostAgain(WatchTable.Saved watch, CrewSkills crewSkills) {
        return hostThread.ask(() -> {
            database.write(sql -> SettingsTable.noteResumed(sql, WatchTable.Kind.HOSTED));
            return resumeHosting(watch, crewSkills, true);
        });
    }

    /** Hosts a stored watch. The join codes are kept only if it goes on with the last hosting. Host thread only. */
    ShipView resumeHosting(WatchTable.Saved watch, CrewSkills crewSkills, boolean sameHosting) {
        activeWatch.resume(watch, crewSkills);
        List<ShipState.LogEntry> log = watch.ship().log();
        EventIds next = storedEventIds()
                .afterRestart(
                        activeWatch.number(),
                        log.isEmpty() ? 0 : log.get(log.size() - 1).number());
        database.write(sql -> SettingsTable.save(sql, SettingsTable.Hosting.HOST_RESTARTS, next));
        eventIds = next;
        resumed = sameHosting;
        return activeWatch.view();
    }

    /** Returns whether the hosted watch was resumed rather than newly begun. */
    public boolean resumedHosting() {
        return resumed;
    }

    private EventIds storedEventIds() {
        long restoredAt = database.read(
                        sql -> SettingsTable.read(sql, SettingsTable.Hosting.HOST_RESTORED_AT, Long.class))
                .orElse(0L);
        return database.read(sql -> SettingsTable.read(sql, SettingsTable.Hosting.HOST_RESTARTS, EventIds.class))
                .orElse(EventIds.NO_RESTARTS)
                .afterRestore(restoredAt);
    }

    /** Returns the player's latest solo watch, whether it is over or not. */
    public CompletableFuture<Optional<WatchTable.Saved>> latest() {
        return hostThread.ask(() -> database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.SOLO)));
    }

    public CompletableFuture<Optional<ShipState>> unfinished() {
        return latest().thenApply(watch -> watch.map(WatchTable.Saved::ship).filter(ShipState::running));
    }

    public CompletableFuture<ShipView> resume() {
        return hostThread.ask(() -> {
            activeWatch.resume(
                    database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.SOLO))
                            .filter(watch -> watch.ship().running())
                            .orElseThrow(() -> new RefusedException(Message.of("refused.nothing_to_continue"))),
                    CrewSkills.USUAL);
            database.write(sql -> SettingsTable.noteResumed(sql, WatchTable.Kind.SOLO));
            return activeWatch.view();
        });
    }

    public CompletableFuture<ShipView> view() {
        return hostThread.ask(activeWatch::view);
    }

    /**
     * Returns a picture or a sound of the present watch.
     *
     * @param evenIfUnshown whether to give one that the story has not come to
     */
    public CompletableFuture<MediaFile> media(String watchId, String name, boolean evenIfUnshown) {
        return hostThread.ask(() -> activeWatch
                .watchIfAny()
                .filter(watch -> watch.id().equals(watchId))
                .map(WatchTable.Saved::ship)
                .filter(ship -> evenIfUnshown || ship.story().mediaShown().contains(name))
                .flatMap(ship -> ship.scenario().media(name))
                .orElseThrow(() -> unknownMedia(name)));
    }

    /** Returns a picture or a sound of any stored watch. This is for the machine's own player, and not for other consoles. */
    CompletableFuture<MediaFile> mediaOfAnyWatch(String watchId, String name) {
        return hostThread.ask(() -> activeWatch
                .watchIfAny()
                .filter(watch -> watch.id().equals(watchId))
                .or(() -> database.read(sql -> WatchTable.read(sql, watchId)))
                .flatMap(watch -> watch.ship().scenario().media(name))
                .orElseThrow(() -> unknownMedia(name)));
    }

    private static RefusedException unknownMedia(String name) {
        return new RefusedException(RefusedException.Reason.MISSING, Message.of("refused.unknown.media", name));
    }

    /** Advances the ship's time. Calls that come faster than it can run are merged and share one answer, so they never fill the queue. */
    public synchronized CompletableFuture<Void> advance(long millis) {
        if (owedMillis.getAndAdd(millis) > 0) {
            return advancing;
        }
        advancing = hostThread
                .run(() -> {
                    long owed = owedMillis.getAndSet(0);
                    activeWatch.passTime(owed);
                })
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        owedMillis.set(0);
                    }
                });
        return advancing;
    }

    /** Saves the ship as it stands, for a player who is leaving. */
    public CompletableFuture<Void> save() {
        return hostThread.run(() -> activeWatch.commit(new Transition(activeWatch.ship(), List.of())));
    }

    /** Adds a listener for every event. It is called on the host thread, after any result has been stored. */
    public void onEvent(Consumer<ShipState.LogEntry> listener) {
        activeWatch.addListener(listener);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a list cannot fail to take or drop an element
    public Runnable watch(Consumer<ShipView> listener) {
        hostThread.run(() -> activeWatch.addWatcher(listener));
        return () -> hostThread.run(() -> activeWatch.removeWatcher(listener));
    }

    /** Sends a hosted watch's log so far, then every new event, on the host thread. Run the result to stop. */
    @SuppressWarnings("FutureReturnValueIgnored") // a list cannot fail to drop an element
    public CompletableFuture<Runnable> follow(Consumer<HostEvent> follower) {
        Consumer<ShipState.LogEntry> listener = entry ->
                follower.accept(new HostEvent.Logged(eventIds.of(activeWatch.number(), entry.number()), entry));
        return hostThread.ask(() -> {
            List<ShipState.LogEntry> log = activeWatch.ship().log();
            // A long log has dropped its first entries, and sending the start event would hide that gap.
            if (log.isEmpty() || log.get(0).number() == 1) {
                follower.accept(watchStarted());
            }
            log.forEach(listener);
            AtomicLong followed = new AtomicLong(activeWatch.number());
            // Watchers are shown a new watch before listeners hear its first entries.
            Consumer<ShipView> watcher = view -> {
                if (followed.getAndSet(activeWatch.number()) != activeWatch.number()) {
                    follower.accept(watchStarted());
                }
            };
            activeWatch.addWatcher(watcher);
            activeWatch.addListener(listener);
            return () -> hostThread.run(() -> {
                activeWatch.removeWatcher(watcher);
                activeWatch.removeListener(listener);
            });
        });
    }

    private HostEvent watchStarted() {
        return new HostEvent.WatchStarted(
                eventIds.of(activeWatch.number(), 0),
                activeWatch.watch().id(),
                activeWatch.ship().scenario().name());
    }

    /** Chooses a command from the current ship, applies it and returns the updated ship, all in one step. */
    public CompletableFuture<ShipView> change(Function<ShipView, ShipCommand> decide) {
        return hostThread.ask(() -> {
            obey(decide.apply(activeWatch.view()));
            return activeWatch.view();
        });
    }

    /** Like {@link #change}, for a change that has no console command, such as a prop claiming a task. */
    public CompletableFuture<ShipView> apply(Function<ShipView, ShipChange> decide) {
        return hostThread.ask(() -> {
            activeWatch.apply(decide.apply(activeWatch.view()));
            return activeWatch.view();
        });
    }

    @Override
    public CompletableFuture<Void> send(ShipCommand command) {
        return hostThread.run(() -> obey(command));
    }

    private void obey(ShipCommand command) {
        if (command instanceof RuleCommand rule) {
            activeWatch.carryOut(rule);
        } else if (command == HostCommand.UNDO) {
            activeWatch.undo();
        } else {
            activeWatch.skipAhead();
        }
    }
}
