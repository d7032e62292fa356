package dogwatch.app.host.matches;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.host.ActiveWatch;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.StoredDeck;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.ResultTables;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.rules.ActivityRules;
import dogwatch.sim.offwatch.rules.GymRules;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The purses and the standing for which two consoles play off watch. Nothing is reserved until the match begins. */
final class DeckStakes implements MatchStakes {
    private final String matchId;
    private final ActiveWatch watch;
    private final StoredDeck deck;
    private final SharedGame<?, ?, ?> game;
    private final Activity activity;
    private final Party party;
    private final int difficulty;
    private @Nullable OpenActivity begun;

    private DeckStakes(ActiveWatch watch, StoredDeck deck, SharedGame<?, ?, ?> game, OpenActivity visit, Party party) {
        this.watch = watch;
        this.deck = deck;
        this.game = game;
        this.party = party;
        matchId = Optional.ofNullable(visit.guest())
                .map(OpenActivity.Guest::matchId)
                .orElseGet(() -> UUID.randomUUID().toString());
        activity = visit.pursuit();
        difficulty = visit.difficulty();
    }

    /** Checks that the player could begin the game now, and reserves nothing. */
    static DeckStakes offer(ActiveWatch watch, DeckHost decks, String name, MatchCommand.OpenOffWatch wish) {
        if (!(decks.gameOf(wish.activity()) instanceof SharedGame<?, ?, ?> game)
                || !wish.party().twoPeople()
                || !Party.of(game).contains(wish.party())) {
            throw new RefusedException(Message.of("match.not_shared"));
        }
        StoredDeck deck = decks.presentDeck();
        return new DeckStakes(
                watch,
                deck,
                game,
                ActivityRules.open(deck.open(), personOf(deck, name), wish.activity(), Party.ALONE)
                        .visit(),
                wish.party());
    }

    /** Takes up a game that was under way when the host stopped. */
    static DeckStakes resume(ActiveWatch watch, StoredDeck deck, OpenActivity visit, RecordedMatch<?, ?, ?> soFar) {
        DeckStakes stakes = new DeckStakes(
                watch,
                deck,
                (SharedGame<?, ?, ?>) soFar.game(),
                visit,
                Party.in(soFar.game(), soFar.recording().setup()));
        stakes.begun = visit;
        return stakes;
    }

    private static PersonId personOf(StoredDeck deck, String name) {
        return new PersonId(deck.consoleOf(name), false);
    }

    @Override
    public String matchId() {
        return matchId;
    }

    @Override
    public SharedGame<?, ?, ?> game() {
        return game;
    }

    @Override
    public Message title() {
        return Message.of(
                "match.off_watch." + Keys.of(party),
                Message.name("station", activity.place().venue()));
    }

    @Override
    public MiniGameContext context() {
        return MiniGameContext.practice(game.info().definition(), difficulty, List.of());
    }

    @Override
    public int fewestPeople() {
        return 2;
    }

    /** A player on watch is not disturbed. Before the ship's clock is started, nobody is on watch yet. */
    @Override
    public boolean suits(String name) {
        ShipState ship = watch.ship();
        return !ship.running()
                || ship.moderation().paused()
                || !ship.playerNames().contains(name);
    }

    @Override
    public boolean paused() {
        return false;
    }

    @Override
    public boolean open() {
        return begun == null || deck.life().openActivity(begun.id()).isPresent();
    }

    @Override
    public RecordedMatch<?, ?, ?> begin(List<String> people, Player player, long seed) {
        OffWatchTransaction change = deck.open();
        ActivityRules.Opened opened = ActivityRules.open(
                change,
                personOf(deck, people.get(0)),
                activity,
                party,
                new OpenActivity.Guest(personOf(deck, people.get(1)), matchId, List.of()));
        RecordedMatch<?, ?, ?> dealt = deal((DeckGame<?, ?, ?>) game, requireNonNull(opened.outing()), player, seed);
        deck.commit(
                change,
                sql -> JournalTable.open(
                        sql, deck.idOf(opened.visit().id()), dealt.recording().setup()));
        begun = opened.visit();
        return dealt;
    }

    private <O, A, V> RecordedMatch<O, A, V> deal(
            DeckGame<O, A, V> typed, ActivityInput input, Player player, long seed) {
        Setup<O> loaned = Setup.of(typed, context(), seed, player);
        Setup<O> alone = new Setup<>(
                loaned.context(), seed, loaned.rulesVersion(), loaned.seats(), typed.options(difficulty, input));
        return new RecordedMatch<>(typed, new Recording<>(party.seat(typed, alone), List.of(), 0, null));
    }

    @Override
    public void keepPlayers(List<String> people, List<String> left) {
        OpenActivity visit = begun;
        if (visit != null) {
            OffWatchTransaction change = deck.open();
            change.set(change.state()
                    .withVisits(Lists.replacing(
                            change.state().visits(),
                            open -> open.id() == visit.id(),
                            visit.withGuest(new OpenActivity.Guest(visit.in(1), matchId, left)))));
            deck.commit(change, sql -> {});
        }
    }

    @Override
    public String journalId() {
        return deck.idOf(requireNonNull(begun).id());
    }

    /** If both have left, neither is there to take the other's stake, so each purse goes back whole. */
    @Override
    public MatchUpdate.Changes settle(Match<?, ?, ?> finished, List<String> people) {
        OpenActivity visit = requireNonNull(begun);
        ResultTables.Finished stored = MatchStakes.stored(journalId(), finished);
        Outcome outcome = stored.result().outcome();
        ActivityYield gains = outcome == Outcome.ABORT ? ActivityYield.NONE : yieldOf(finished);
        OffWatchTransaction change = deck.open();
        GymRules.enter(change, visit, game, party, outcome, gains);
        Receipt receipt = ActivityRules.settle(
                change, visit.id(), outcome, stored.result().score(), gains);
        deck.commit(change, sql -> {
            ResultTables.insertForVisit(sql, stored, MatchStakes.playedBy(people), receipt);
            JournalTable.close(sql, stored.id());
        });
        watch.showAgain();
        return new MatchUpdate.Changes(List.of(), byName(receipt));
    }

    /** A receipt leaves the host's own console nameless, but the other player must be told who won. */
    private Receipt byName(Receipt receipt) {
        List<LedgerEntry> entries = receipt.entries().stream()
                .map(entry -> entry.asset() instanceof LedgerEntry.Credits credits
                        ? new LedgerEntry(
                                entry.at(),
                                entry.cause(),
                                new LedgerEntry.Credits(new PersonId(deck.nameOf(credits.of()), false)),
                                entry.change())
                        : entry)
                .toList();
        return new Receipt(entries, receipt.morale(), receipt.capped(), receipt.carcass(), receipt.trophy());
    }

    private static <O, A, V> ActivityYield yieldOf(Match<O, A, V> finished) {
        return ((DeckGame<O, A, V>) finished.game()).yieldOf(finished.view(Seat.FIRST));
    }

    @Override
    public void callOff() {
        if (begun != null && open()) {
            deck.callOff(begun);
        }
    }
}
