package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.offwatch.rules.WatchRewards;
import dogwatch.sim.ship.model.CrewPost;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The deck's state, kept in step with the database. A change is stored before it is visible. Host thread only. */
@Singleton
final class StoredDeck {
    private final Database database;
    private @Nullable DeckState life;

    @Inject
    StoredDeck(Database database) {
        this.database = database;
    }

    DeckState life() {
        if (life == null) {
            Optional<DeckState> stored = database.read(DeckTable::read);
            if (stored.isPresent()) {
                life = stored.get();
            } else {
                commit(WatchRewards.firstDay(Seeds.fresh()), sql -> {});
            }
        }
        return requireNonNull(life);
    }

    OffWatchTransaction open() {
        return new OffWatchTransaction(life());
    }

    /** Stores the deck and the other rows in one transaction. */
    void commit(OffWatchTransaction deck, Consumer<Handle> otherRows) {
        database.write(sql -> {
            DeckTable.save(sql, deck);
            otherRows.accept(sql);
        });
        life = deck.state();
    }

    /** Returns the console id for a player's name. The host's own console joins under its player's name. */
    String consoleOf(String name) {
        return database.read(SettingsTable::playerName).filter(name::equals).isPresent() ? PersonId.HOME : name;
    }

    /** Returns the players on a watch. A console's second player shares the wages of its first. */
    WatchCrew crewOf(WatchTable.Saved watch, WatchTable.Kind kind) {
        Stream<String> consoles = kind == WatchTable.Kind.SOLO
                ? Stream.of(PersonId.HOME)
                : watch.ship().posts().stream()
                        .map(CrewPost::player)
                        .filter(Objects::nonNull)
                        .map(this::consoleOf);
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
