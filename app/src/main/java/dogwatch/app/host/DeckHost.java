package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.ResultTables;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.rules.ActivityRules;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.offwatch.rules.GymRules;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.port.DeckView;
import dogwatch.sim.song.SongGame;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Serves the deck to consoles. A recording is never trusted: it is replayed on the setup that was issued, and that
 * gives the result.
 */
@Singleton
public final class DeckHost {
    private static final int LEDGER_SHOWN = 60;

    private final HostThread hostThread;
    private final StoredDecks decks;
    private final OpenCampaign campaign;
    private final ActiveWatch activeWatch;
    private final Database database;
    private final GameRegistry games;

    @Inject
    DeckHost(
            HostThread hostThread,
            StoredDecks decks,
            OpenCampaign campaign,
            ActiveWatch activeWatch,
            Database database,
            GameRegistry games) {
        this.activeWatch = activeWatch;
        this.hostThread = hostThread;
        this.decks = decks;
        this.campaign = campaign;
        this.database = database;
        this.games = games;
    }

    /** Returns the connection for the host's own console. */
    public DeckConnection home() {
        return new ConsoleConnection(() -> withoutGuests(presentDeck()), () -> PersonId.HOME);
    }

    /** Returns the host's own connection to the deck of the single watches, even while a campaign is open. */
    public DeckConnection ofSingleWatches() {
        return new ConsoleConnection(() -> withoutGuests(decks.of(null)), () -> PersonId.HOME);
    }

    /** Returns the connection for the console that joined under that name. */
    public DeckConnection of(String name) {
        return new ConsoleConnection(this::presentDeck, () -> presentDeck().consoleOf(name));
    }

    /** A deck that is not being hosted cannot finish a game between consoles, so any that its last hosting left are called off. */
    private static StoredDeck withoutGuests(StoredDeck deck) {
        deck.life().visits().stream().filter(OpenActivity::shared).forEach(deck::callOff);
        return deck;
    }

    /** Returns the deck of the open campaign, or else that of the single watches. Host thread only. */
    public StoredDeck presentDeck() {
        return decks.of(campaign.id().orElse(null));
    }

    private DeckView view(StoredDeck deck, String console) {
        return new DeckView(deck.life(), console, deck.ledger(LEDGER_SHOWN), database.read(DeckTable::lines));
    }

    /** Returns the activity's game, and refuses one that is not played at its place. */
    public Game<?, ?, ?> gameOf(Activity activity) {
        return games.find(activity.game())
                .filter(game ->
                        game.info().definition().venue() == activity.place().venue())
                .filter(game -> (game instanceof DeckGame) != (activity instanceof Activity.Pastime))
                .orElseThrow(() -> new RefusedException(Message.of("deck.refused.no_game", activity.game())));
    }

    private <O, A, V> DeckConnection.PlayableActivity begin(
            StoredDeck deck, Game<O, A, V> game, PersonId by, DeckConnection.ActivityRequest wish) {
        RefusedException.unlessWithin(Message.literal("speed"), wish.speed(), Player.LEAST_SPEED, Player.FULL_SPEED);
        OffWatchTransaction offWatchTransaction = deck.open();
        if (!Party.of(game).contains(wish.party())) {
            throw offWatchTransaction.refusal("deck.refused.party");
        }
        ActivityRules.Opened opened = ActivityRules.open(offWatchTransaction, by, wish.pursuit(), wish.party());
        int difficulty = opened.visit().difficulty();
        Setup<O> loaned =
                Setup.practice(game, difficulty, List.of(), opened.seed(), Player.atSpeed(Player.HUMAN, wish.speed()));
        O options = game instanceof DeckGame<O, A, V> deckGame
                ? deckGame.options(difficulty, requireNonNull(opened.outing()))
                : loaned.options();
        Setup<O> seated = wish.party()
                .seat(
                        game,
                        new Setup<>(loaned.context(), loaned.seed(), loaned.rulesVersion(), loaned.seats(), options));
        Setup<O> setup = SongGame.book(game, seated, wish.booking());
        deck.commit(
                offWatchTransaction,
                sql -> JournalTable.open(sql, deck.idOf(opened.visit().id()), setup));
        return new DeckConnection.PlayableActivity(
                opened.visit(), new RecordedMatch<>(game, new Recording<>(setup, List.of(), 0, null)));
    }

    private Receipt settle(StoredDeck deck, OpenActivity openActivity, String recording) {
        String id = deck.idOf(openActivity.id());
        Setup<?> issued = database.read(sql -> JournalTable.setup(sql, id, games));
        RecordedMatch<?, ?, ?> played = new SentRecording(recording, games).replayedOn(issued);
        MiniGameResult result = requireNonNull(played.recording().ending()).toContract();
        OffWatchTransaction offWatchTransaction = deck.open();
        ActivityYield activityYield = yieldOf(played);
        GymRules.enter(
                offWatchTransaction,
                openActivity,
                played.game(),
                Party.in(played.game(), issued),
                result.outcome(),
                activityYield);
        Receipt receipt = ActivityRules.settle(
                offWatchTransaction, openActivity.id(), result.outcome(), result.score(), activityYield);
        String by = deck.nameOf(openActivity.by());
        deck.commit(offWatchTransaction, sql -> {
            ResultTables.insertForVisit(
                    sql,
                    new ResultTables.Finished(
                            id, issued, result, RecordingWriter.write(played.game(), played.recording())),
                    by,
                    receipt);
            JournalTable.close(sql, id);
        });
        activeWatch.showAgain();
        return receipt;
    }

    private void giveUp(StoredDeck deck, OpenActivity openActivity) {
        ActivityYield activityYield;
        try {
            activityYield = yieldOf(journalOf(deck, openActivity));
        } catch (RuntimeException | LinkageError unreadable) {
            // This is not the player's fault, and the reserved items must not stay reserved for ever.
            Logger.getLogger(DeckHost.class.getName())
                    .log(Level.WARNING, "A visit's journal does not replay", unreadable);
            activityYield = ActivityYield.NONE;
        }
        OffWatchTransaction offWatchTransaction = deck.open();
        ActivityRules.settle(offWatchTransaction, openActivity.id(), Outcome.ABORT, 0, activityYield);
        deck.commit(offWatchTransaction, sql -> JournalTable.close(sql, deck.idOf(openActivity.id())));
    }

    private RecordedMatch<?, ?, ?> journalOf(StoredDeck deck, OpenActivity openActivity) {
        return database.read(sql -> JournalTable.read(sql, deck.idOf(openActivity.id())))
                .recorded(games);
    }

    private static <O, A, V> ActivityYield yieldOf(RecordedMatch<O, A, V> recorded) {
        return recorded.game() instanceof DeckGame<O, A, V> game
                ? game.yieldOf(recorded.replay().toTheEnd().view(Seat.FIRST))
                : ActivityYield.NONE;
    }

    /** One console's connection to the deck. The deck and the console's name are looked up on the host thread. */
    private final class ConsoleConnection implements DeckConnection {
        private final Supplier<StoredDeck> deck;
        private final Supplier<String> console;

        ConsoleConnection(Supplier<StoredDeck> deck, Supplier<String> console) {
            this.deck = deck;
            this.console = console;
        }

        private Optional<OpenActivity> find(int id) {
            return deck.get()
                    .life()
                    .openActivity(id)
                    .filter(openActivity -> !openActivity.shared()
                            && openActivity.by().console().equals(console.get()));
        }

        private OpenActivity own(int id) {
            return find(id).orElseThrow(() -> new RefusedException(Message.of("refused.attempt_closed")));
        }

        @Override
        public CompletableFuture<DeckView> view() {
            return hostThread.ask(() -> DeckHost.this.view(deck.get(), console.get()));
        }

        @Override
        public CompletableFuture<DeckView> order(boolean second, DeckCommand order) {
            return hostThread.ask(() -> {
                OffWatchTransaction offWatchTransaction = deck.get().open();
                order.carryOut(offWatchTransaction, new PersonId(console.get(), second));
                if (!offWatchTransaction.state().equals(deck.get().life())) {
                    deck.get().commit(offWatchTransaction, sql -> {});
                    activeWatch.showAgain();
                }
                return DeckHost.this.view(deck.get(), console.get());
            });
        }

        @Override
        public CompletableFuture<PlayableActivity> begin(ActivityRequest wish) {
            return hostThread.ask(() -> DeckHost.this.begin(
                    deck.get(), gameOf(wish.pursuit()), new PersonId(console.get(), wish.second()), wish));
        }

        @Override
        public CompletableFuture<PlayableActivity> resume(int visitId) {
            return hostThread.ask(() -> new PlayableActivity(own(visitId), journalOf(deck.get(), own(visitId))));
        }

        @Override
        public CompletableFuture<Void> journal(PlayableActivity open, Recording<?, ?> soFar) {
            return hostThread.run(() -> {
                String id = deck.get().idOf(open.visit().id());
                find(open.visit().id())
                        .filter(openActivity -> database.read(sql -> JournalTable.setup(sql, id, games))
                                .equals(soFar.setup()))
                        .ifPresent(openActivity -> database.write(
                                sql -> JournalTable.append(sql, id, gameOf(openActivity.pursuit()), soFar)));
            });
        }

        @Override
        public CompletableFuture<Receipt> settle(int id, Supplier<String> recording) {
            return hostThread.ask(() -> database.read(
                            sql -> ResultTables.receipt(sql, deck.get().idOf(id)))
                    .orElseGet(() -> DeckHost.this.settle(deck.get(), own(id), recording.get())));
        }

        @Override
        public CompletableFuture<Void> giveUp(int visitId) {
            return hostThread.run(() -> DeckHost.this.giveUp(deck.get(), own(visitId)));
        }
    }
}
