package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.store.CatalogueTable;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.LapsedAttemptTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.offwatch.rules.WatchRewards;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.gamemaster.UndoStep;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The current watch, kept in step with the database. A result is stored before it is shown. Host thread only. */
@Singleton
public final class ActiveWatch {
    /** The longest ship time between saves, and so the most that a killed process can lose. */
    private static final long SAVE_EVERY_MILLIS = 4000;

    private final Database database;
    private final CommandSaves commandSaves;
    private final GameRegistry games;
    private final StoredDecks decks;
    private final OpenCampaign campaign;
    private final List<Consumer<ShipView>> watchers = new ArrayList<>();
    private final List<Consumer<ShipState.LogEntry>> listeners = new CopyOnWriteArrayList<>();
    private final UndoHistory undoable = new UndoHistory();
    /**
     * The events since the last save, for the deck's rewards. A burst of commands can push them out of the ship's log.
     */
    private final List<ShipEvent> unstoredEvents = new ArrayList<>();

    private WatchTable.@Nullable Saved current;
    private @Nullable ShipState stored;
    private @Nullable CrewedWatch crew;
    private Set<String> playable = Set.of();
    private long number;
    private @Nullable String campaignId;
    private WatchTable.Kind kind = WatchTable.Kind.BOTS;

    @Inject
    ActiveWatch(
            Database database, GameRegistry games, StoredDecks decks, OpenCampaign campaign, HostThread hostThread) {
        this.decks = decks;
        this.campaign = campaign;
        this.database = database;
        this.games = games;
        commandSaves =
                new CommandSaves(hostThread::runLater, () -> store(new Transition(ship(), List.of()), sql -> {}));
        hostThread.runLast(commandSaves::flush);
    }

    void begin(Transition start, WatchTable.Kind kind, CrewSkills crewSkills) {
        begin(start, kind, crewSkills, null);
    }

    /** Begins a watch. If it is a leg of the open campaign, that campaign's new state is stored in the same transaction. */
    void begin(Transition start, WatchTable.Kind kind, CrewSkills crewSkills, @Nullable Campaign underWay) {
        commandSaves.flush();
        WatchTable.Saved watch = new WatchTable.Saved(UUID.randomUUID().toString(), start.state());
        database.write(sql -> {
            WatchTable.insert(
                    sql, watch, kind, underWay == null ? null : campaign.id().orElseThrow());
            Optional.ofNullable(underWay).ifPresent(next -> campaign.write(sql, next));
        });
        Optional.ofNullable(underWay).ifPresent(campaign::stored);
        adopt(watch, crewSkills);
        announce(start);
    }

    /**
     * Resumes a saved watch. Attempts at games that are no longer available are released, or they would block their
     * tasks and the watch for ever.
     */
    void resume(WatchTable.Saved read, CrewSkills crewSkills) {
        // The caller's copy lacks any commands that were still waiting to be saved.
        WatchTable.Saved watch = commandSaves.flush() && watch().id().equals(read.id()) ? watch() : read;
        database.write(sql -> WatchTable.reopen(sql, watch));
        adopt(watch, crewSkills);
        for (Task task : watch.ship().openTasks()) {
            task.attempt()
                    .filter(attempt -> !playable.contains(attempt.context().minigameType())
                            || (attempt.shared() && kind != WatchTable.Kind.HOSTED))
                    .ifPresent(attempt -> release(attempt.id()));
        }
    }

    public void release(String attemptId) {
        commit(TaskAttempts.releaseAttempt(ship(), attemptId));
    }

    private void adopt(WatchTable.Saved watch, CrewSkills crewSkills) {
        playable = database.read(CatalogueTable::enabled).stream()
                .filter(games.types()::contains)
                .collect(Collectors.toSet());
        crew = new CrewedWatch(games, playable, crewSkills);
        number = database.read(sql -> WatchTable.number(sql, watch.id()));
        kind = database.read(sql -> WatchTable.kind(sql, watch.id()));
        campaignId =
                database.read(sql -> WatchTable.campaignOf(sql, watch.id())).orElse(null);
        campaign.follow(campaignId);
        // Games may have been installed or removed since the watch was saved.
        current = new WatchTable.Saved(watch.id(), watch.ship().withRepairGames(repairGames()));
        stored = watch.ship();
        countStoreParts();
        countMeals();
        undoable.clear();
        unstoredEvents.clear();
        commandSaves.shipSaved();
    }

    /** Returns the repair games that are installed and enabled. */
    List<RepairGame> repairGames() {
        Set<String> enabled = database.read(CatalogueTable::enabled);
        return Lists.without(games.repairGames(), game -> !enabled.contains(game.type()));
    }

    public WatchTable.Saved watch() {
        if (current == null) {
            throw new RefusedException(Message.of("refused.no_watch"));
        }
        return current;
    }

    /** Returns the watch, unless none has begun. */
    Optional<WatchTable.Saved> watchIfAny() {
        return Optional.ofNullable(current);
    }

    /** Returns the watch's position among all stored watches, counting from 1. */
    long number() {
        return number;
    }

    /** Saves the commands that are waiting, so that the database has the whole of the watch. */
    void flush() {
        commandSaves.flush();
    }

    private StoredDeck deck() {
        return decks.of(campaignId);
    }

    public ShipState ship() {
        return watch().ship();
    }

    public ShipView view() {
        return new ShipView(
                watch().id(),
                ship(),
                playable,
                undoable.latest().map(UndoStep::command).orElse(null));
    }

    /** Returns whether players take part. A watch run by bots alone does not affect the deck. */
    private boolean hasPlayers() {
        return kind != WatchTable.Kind.BOTS;
    }

    /** Returns the fraction of that player's stress that a meal removes. */
    public double reliefOf(String player) {
        return hasPlayers() ? deck().reliefOf(player, kind) : 0;
    }

    /** Sends the view to the watchers again, for when the deck has changed the ship's spare parts or a meal's relief. */
    public void showAgain() {
        if (current != null) {
            countStoreParts();
            countMeals();
            watchers.forEach(watcher -> watcher.accept(view()));
        }
    }

    /** Tells each player's post what their meals take off their stress, so that their screen can show it. */
    private void countMeals() {
        List<CrewPost> posts = ship().posts().stream()
                .map(post -> post.player() == null ? post : post.withRelief(reliefOf(post.player())))
                .toList();
        if (!posts.equals(ship().posts()) && ship().running()) {
            current = new WatchTable.Saved(watch().id(), ship().withPosts(posts));
        }
    }

    /** Tells the ship how many repair parts the stores can give. A part that it draws is always stored at once. */
    private void countStoreParts() {
        Supplies supplies = ship().supplies();
        int available = supplies.drawnParts() + (hasPlayers() ? deck().life().partsAtHand() : 0);
        if (available != supplies.storeParts() && ship().running()) {
            current = new WatchTable.Saved(watch().id(), ship().withSupplies(supplies.withStoreParts(available)));
        }
    }

    void passTime(long millis) {
        ShipState ship = ship();
        take(requireNonNull(crew).advance(ship, millis));
    }

    void skipAhead() {
        ShipState ship = ship();
        take(requireNonNull(crew).skipAhead(ship));
    }

    private void take(CrewedWatch.AdvanceResult stretch) {
        Transition next = stretch.transition();
        List<UndoStep> decided = UndoStep.ofDecisionsIn(ship(), next);
        if (!stretch.games().isEmpty() || mustStore(next)) {
            store(next, sql -> CrewResults.insert(sql, watch().id(), stretch));
        }
        decided.forEach(undoable::add);
        show(next);
    }

    void carryOut(RuleCommand command) {
        ShipState before = ship();

        Transition next = ShipSimulation.apply(before, command);
        if (command instanceof PanelCommand || command instanceof HandCommand) {
            commandSaves.addToBatch();
            showAndStoreIfDue(next);
            return;
        }
        storeCommand(next);
        UndoStep.of(command, before, next.state()).ifPresent(undoable::add);
        show(next);
        if (command instanceof CrewCommand.TakeStation taken && reliefOf(taken.player()) > 0) {
            showAgain();
        }
    }

    void apply(ShipChange change) {
        Transition next = ShipSimulation.change(ship(), change);
        storeCommand(next);
        show(next);
    }

    void undo() {
        UndoStep last = undoable.latest().orElseThrow(() -> new RefusedException(Message.of("refused.no_undo")));
        Transition next = ShipSimulation.change(ship(), last.undoing());
        storeCommand(next);
        undoable.dropLatest();
        show(next);
    }

    private void storeCommand(Transition next) {
        if (commandSaves.canWait() && !mustStore(next)) {
            commandSaves.addToBatch();
        } else {
            store(next, sql -> {});
            commandSaves.startBatch();
        }
    }

    /** Whether a save is due, a part has left the stores, or a task, a decision or the watch has ended. */
    private boolean mustStore(Transition next) {
        return next.state().now() - requireNonNull(stored).now() >= SAVE_EVERY_MILLIS
                || next.state().supplies().drawnParts() != stored.supplies().drawnParts()
                || next.events().stream()
                        .anyMatch(event -> event instanceof ShipEvent.TaskEnded
                                || event instanceof ShipEvent.DecisionMade
                                || event instanceof ShipEvent.WatchEnded);
    }

    /** Shows a change, and stores it only if that cannot wait. */
    private void showAndStoreIfDue(Transition next) {
        if (mustStore(next)) {
            store(next, sql -> {});
        }
        show(next);
    }

    public void commit(Transition next) {
        commit(next, sql -> {});
    }

    public void commit(Transition next, Consumer<Handle> otherRows) {
        store(next, otherRows);
        show(next);
    }

    /** Stores the ship, the deck, the other rows and, at the end of a leg, the campaign in one transaction. */
    private void store(Transition next, Consumer<Handle> otherRows) {
        ShipState before = requireNonNull(stored);
        Optional<Campaign> arrived = arrival(before, next.state());
        Consumer<Handle> rows = sql -> {
            arrived.ifPresent(after -> campaign.write(sql, after));
            WatchTable.update(sql, new WatchTable.Saved(watch().id(), next.state()), before);
            otherRows.accept(sql);
            before.openTasks().stream()
                    .flatMap(task -> task.attempt().stream())
                    .filter(attempt -> next.state().taskOfAttempt(attempt.id()).isEmpty())
                    .filter(attempt -> !LapsedAttemptTable.holds(sql, attempt.id()))
                    .forEach(attempt -> JournalTable.close(sql, attempt.id()));
        };
        if (hasPlayers()) {
            OffWatchTransaction offWatchTransaction = deck().open();
            WatchCrew standing = deck().crewOf(new WatchTable.Saved(watch().id(), next.state()), kind);
            List<ShipEvent> events = Stream.concat(unstoredEvents.stream(), next.events().stream())
                    .toList();
            WatchRewards.follow(offWatchTransaction, before, next.state(), events, standing);

            deck().commit(offWatchTransaction, rows);
        } else {
            database.write(rows);
        }
        stored = next.state();
        unstoredEvents.clear();
        commandSaves.shipSaved();
        arrived.ifPresent(campaign::stored);
    }

    private Optional<Campaign> arrival(ShipState before, ShipState after) {
        if (campaignId == null || !before.running() || after.running()) {
            return Optional.empty();
        }
        campaign.follow(campaignId);
        return Optional.of(campaign.rules().arrive(campaign.campaign(), after));
    }

    void addWatcher(Consumer<ShipView> watcher) {
        watchers.add(watcher);
        if (current != null) {
            watcher.accept(view());
        }
    }

    void removeWatcher(Consumer<ShipView> watcher) {
        watchers.remove(watcher);
    }

    /** Adds a listener for log entries. This is safe on any thread. */
    void addListener(Consumer<ShipState.LogEntry> listener) {
        listeners.add(listener);
    }

    void removeListener(Consumer<ShipState.LogEntry> listener) {
        listeners.remove(listener);
    }

    private void show(Transition next) {
        current = new WatchTable.Saved(watch().id(), next.state());
        if (!isStored(next)) {
            unstoredEvents.addAll(next.events());
        }
        announce(next);
    }

    @SuppressWarnings("ReferenceEquality") // a stored ship is kept as the very object that was stored
    private boolean isStored(Transition next) {
        return next.state() == stored;
    }

    private void announce(Transition next) {
        watchers.forEach(watcher -> watcher.accept(view()));
        next.entries().forEach(entry -> listeners.forEach(listener -> listener.accept(entry)));
    }
}
