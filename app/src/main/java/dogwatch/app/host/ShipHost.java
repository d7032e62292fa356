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
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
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

    private final Worker worker;
    private final Voyage voyage;
    private final Database database;
    private final AtomicLong owedMillis = new AtomicLong();
    private EventIds eventIds = EventIds.NO_RESTARTS;
    private volatile boolean resumed;

    @Inject
    ShipHost(Worker worker, Voyage voyage, Database database) {
        this.worker = worker;
        this.voyage = voyage;
        this.database = database;
    }

    /** A watch stood by bots is stored, but never offered under Continue. */
    public CompletableFuture<ShipView> begin(Scenario scenario, long seed, boolean byPlayer) {
        return worker.ask(() -> {
            voyage.begin(
                    ShipSimulation.begin(scenario, seed),
                    byPlayer ? WatchTable.Kind.SOLO : WatchTable.Kind.BOTS,
                    CrewSkills.USUAL);
            return voyage.view();
        });
    }

    /** Has the AI crew stand a whole watch, as fast as the machine allows, and answers with the ship as it ends. */
    public CompletableFuture<ShipState> stand(Scenario scenario, long seed, CrewSkills roster) {
        return worker.ask(() -> {
            voyage.begin(ShipSimulation.begin(scenario, seed), WatchTable.Kind.BOTS, roster);
            while (voyage.ship().running()) {
                voyage.passTime(UNPACED_MILLIS);
            }
            return voyage.ship();
        });
    }

    /** Begins a watch for consoles to join. Every station is open from the start, as each may have its player. */
    public CompletableFuture<ShipView> host(Scenario scenario, long seed, CrewSkills roster, boolean paused) {
        return worker.ask(() -> {
            Transition start = ShipSimulation.begin(scenario, seed);
            ShipState ship = start.state();
            List<CrewPost> open = Stream.of(Station.values())
                    .map(station -> CrewPost.opening(station, 0))
                    .toList();
            eventIds = storedEventIds();
            voyage.begin(
                    new Transition(
                            ship.withModeration(ship.moderation().withPaused(paused))
                                    .withPosts(open),
                            start.entries()),
                    WatchTable.Kind.HOSTED,
                    roster);
            resumed = false;
            return voyage.view();
        });
    }

    /** The latest hosted watch, unless it is over. */
    public CompletableFuture<Optional<WatchTable.Saved>> unfinishedHosted() {
        return worker.ask(() -> database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.HOSTED))
                .filter(watch -> watch.ship().running()));
    }

    public CompletableFuture<ShipView> hostAgain(WatchTable.Saved watch, CrewSkills roster) {
        return worker.ask(() -> {
            voyage.resume(watch, roster);
            List<ShipState.LogEntry> log = watch.ship().log();
            EventIds next = storedEventIds()
                    .afterRestart(
                            voyage.number(),
                            log.isEmpty() ? 0 : log.get(log.size() - 1).number());
            database.write(sql -> SettingsTable.save(sql, SettingsTable.Hosting.HOST_RESTARTS, next));
            eventIds = next;
            resumed = true;
            return voyage.view();
        });
    }

    /** Whether the hosted watch was begun by an earlier hosting. */
    public boolean resumedHosting() {
        return resumed;
    }

    private EventIds storedEventIds() {
        return database.read(sql -> SettingsTable.read(sql, SettingsTable.Hosting.HOST_RESTARTS, EventIds.class))
                .orElse(EventIds.NO_RESTARTS);
    }

    /** The player's latest watch, whether it is over or not. */
    public CompletableFuture<Optional<WatchTable.Saved>> latest() {
        return worker.ask(() -> database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.SOLO)));
    }

    public CompletableFuture<Optional<ShipState>> unfinished() {
        return latest().thenApply(watch -> watch.map(WatchTable.Saved::ship).filter(ShipState::running));
    }

    public CompletableFuture<ShipView> resume() {
        return worker.ask(() -> {
            voyage.resume(
                    database.read(sql -> WatchTable.latest(sql, WatchTable.Kind.SOLO))
                            .filter(watch -> watch.ship().running())
                            .orElseThrow(() -> new RefusedException(Message.of("refused.nothing_to_continue"))),
                    CrewSkills.USUAL);
            return voyage.view();
        });
    }

    public CompletableFuture<ShipView> view() {
        return worker.ask(voyage::view);
    }

    /** Calls that come faster than the ship can run are merged, so they never fill the queue. */
    public CompletableFuture<Void> advance(long millis) {
        if (owedMillis.getAndAdd(millis) > 0) {
            return CompletableFuture.completedFuture(null);
        }
        return worker.run(() -> {
                    long owed = owedMillis.getAndSet(0);
                    voyage.passTime(owed);
                })
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        owedMillis.set(0);
                    }
                });
    }

    /** Saves the ship as it stands, for a player who is leaving. */
    public CompletableFuture<Void> save() {
        return worker.run(() -> voyage.commit(new Transition(voyage.ship(), List.of())));
    }

    /** Hears every event, on the host's thread. A result has been stored by then. */
    public void onEvent(Consumer<ShipState.LogEntry> listener) {
        voyage.addListener(listener);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // a list cannot fail to take or drop an element
    public Runnable watch(Consumer<ShipView> listener) {
        worker.run(() -> voyage.addWatcher(listener));
        return () -> worker.run(() -> voyage.removeWatcher(listener));
    }

    /** Hears a hosted watch's log so far and then every event, on the host's thread. Run the result to stop. */
    @SuppressWarnings("FutureReturnValueIgnored") // a list cannot fail to drop an element
    public CompletableFuture<Runnable> follow(Consumer<HostEvent> follower) {
        Consumer<ShipState.LogEntry> listener =
                entry -> follower.accept(new HostEvent.Logged(eventIds.of(voyage.number(), entry.number()), entry));
        return worker.ask(() -> {
            List<ShipState.LogEntry> log = voyage.ship().log();
            // A long log has lost its beginning, and a start followed by later entries would hide that gap.
            if (log.isEmpty() || log.get(0).number() == 1) {
                follower.accept(watchStarted());
            }
            log.forEach(listener);
            AtomicLong followed = new AtomicLong(voyage.number());
            // Watchers are shown a new watch before listeners hear its first entries.
            Consumer<ShipView> watcher = view -> {
                if (followed.getAndSet(voyage.number()) != voyage.number()) {
                    follower.accept(watchStarted());
                }
            };
            voyage.addWatcher(watcher);
            voyage.addListener(listener);
            return () -> worker.run(() -> {
                voyage.removeWatcher(watcher);
                voyage.removeListener(listener);
            });
        });
    }

    private HostEvent watchStarted() {
        return new HostEvent.WatchStarted(
                eventIds.of(voyage.number(), 0),
                voyage.watch().id(),
                voyage.ship().scenario().name());
    }

    /** Decides on a command from the ship as it stands, carries it out, and answers with the ship after it, all in one step. */
    public CompletableFuture<ShipView> change(Function<ShipView, ShipCommand> decide) {
        return worker.ask(() -> {
            obey(decide.apply(voyage.view()));
            return voyage.view();
        });
    }

    /** The same for a change that no console has a command for, such as a prop claiming a task. */
    public CompletableFuture<ShipView> apply(Function<ShipView, ShipChange> decide) {
        return worker.ask(() -> {
            voyage.apply(decide.apply(voyage.view()));
            return voyage.view();
        });
    }

    @Override
    public CompletableFuture<Void> send(ShipCommand command) {
        return worker.run(() -> obey(command));
    }

    private void obey(ShipCommand command) {
        if (command instanceof RuleCommand rule) {
            voyage.obey(rule);
        } else if (command == HostCommand.UNDO) {
            voyage.undo();
        } else {
            voyage.skipAhead();
        }
    }
}
