package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.offwatch.rules.ActivityRules;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.offwatch.rules.WatchRewards;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One deck's state, kept in step with the database. A change is stored before it is visible. Host thread only. */
public final class StoredDeck {
    private final Database database;
    private final @Nullable String campaignId;
    private @Nullable DeckState life;

    /** The campaign id is null for the deck of the single watches. */
    StoredDeck(Database database, @Nullable String campaignId) {
        this.campaignId = campaignId;
        this.database = database;
    }

    public DeckState life() {
        if (life == null) {
            Optional<DeckState> stored = database.read(sql -> DeckTable.read(sql, campaignId));
            if (stored.isPresent()) {
                life = stored.get();
            } else {
                OffWatchTransaction first = WatchRewards.firstDay(Seeds.fresh());
                first.set(first.state().withOfACampaign(campaignId != null));
                commit(first, sql -> {});
            }
        }
        return requireNonNull(life);
    }

    public OffWatchTransaction open() {
        return new OffWatchTransaction(life());
    }

    /** Stores the deck and the other rows in one transaction. */
    public void commit(OffWatchTransaction deck, Consumer<Handle> otherRows) {
        database.write(sql -> {
            DeckTable.save(sql, campaignId, deck.state(), deck.entries());
            otherRows.accept(sql);
        });
        life = deck.state();
    }

    /** Returns the latest ledger entries, newest first. */
    List<LedgerEntry> ledger(int count) {
        return database.read(sql -> DeckTable.ledger(sql, campaignId, count));
    }

    /** Returns the id under which a game on this deck keeps its journal and its result. */
    public String idOf(int activity) {
        return DeckTable.activityId(campaignId, activity);
    }

    /** Returns the console id for a player's name. The host's own console joins under its player's name. */
    public String consoleOf(String name) {
        return database.read(SettingsTable::playerName).filter(name::equals).isPresent() ? PersonId.HOME : name;
    }

    /** Returns the name under which a console's player joins. */
    public String nameOf(PersonId person) {
        return person.console().equals(PersonId.HOME)
                ? database.read(SettingsTable::playerName).orElse("")
                : person.console();
    }

    /** Closes a game between consoles that will have no result, and gives each purse back whole. */
    public void callOff(OpenActivity shared) {
        OffWatchTransaction deck = open();
        ActivityRules.settle(deck, shared.id(), Outcome.ABORT, 0, ActivityYield.NONE);
        commit(deck, sql -> JournalTable.close(sql, idOf(shared.id())));
    }

    /** Returns the players on a watch. A console's second player shares the wages of its first. */
    WatchCrew crewOf(WatchTable.Saved watch, WatchTable.Kind kind) {
        Stream<String> consoles = kind == WatchTable.Kind.SOLO
                ? Stream.of(PersonId.HOME)
                : watch.ship().playerNames().stream().map(this::consoleOf);
        return new WatchCrew(
                watch.id(),
                consoles.flatMap(console -> Stream.of(new PersonId(console, false), new PersonId(console, true)))
                        .filter(personId ->
                                !personId.second() || life().person(personId).isPresent())
                        .toList());
    }

    /** Returns the fraction of stress that the named player is spared. */
    double reliefOf(String name, WatchTable.Kind kind) {
        PersonId personId = kind == WatchTable.Kind.SOLO ? PersonId.FIRST : new PersonId(consoleOf(name), false);
        return life().person(personId).map(Shipmate::relief).orElse(0.0);
    }
}
