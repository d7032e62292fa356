package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.app.store.SettingsTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.deck.life.Books;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Roll;
import dogwatch.sim.deck.life.Shipmate;
import dogwatch.sim.deck.life.Watches;
import dogwatch.sim.deck.life.Who;
import dogwatch.sim.ship.model.CrewPost;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** The deck, kept in step with the database. A change is stored first, and only then seen. Worker thread only. */
@Singleton
final class DeckKeeper {
    private final Database database;
    private @Nullable DeckLife life;

    @Inject
    DeckKeeper(Database database) {
        this.database = database;
    }

    DeckLife life() {
        if (life == null) {
            Optional<DeckLife> stored = database.read(DeckTable::read);
            if (stored.isPresent()) {
                life = stored.get();
            } else {
                commit(Watches.firstDay(Seeds.fresh()), sql -> {});
            }
        }
        return requireNonNull(life);
    }

    Books open() {
        return new Books(life());
    }

    /** Stores the deck and the other rows in one transaction. */
    void commit(Books books, Consumer<Handle> otherRows) {
        database.write(sql -> {
            DeckTable.save(sql, books);
            otherRows.accept(sql);
        });
        life = books.life();
    }

    /** The console of that name. The one that keeps the voyage joins its own ship under the player's name. */
    String consoleOf(String name) {
        return database.read(SettingsTable::playerName).filter(name::equals).isPresent() ? Who.HOME : name;
    }

    /** Who is standing a watch now. A console's second player shares the wages of its first. */
    Roll roll(WatchTable.Saved watch, WatchTable.Kind kind) {
        Stream<String> consoles = kind == WatchTable.Kind.SOLO
                ? Stream.of(Who.HOME)
                : watch.ship().posts().stream()
                        .map(CrewPost::player)
                        .filter(Objects::nonNull)
                        .map(this::consoleOf);
        return new Roll(
                watch.id(),
                consoles.flatMap(console -> Stream.of(new Who(console, false), new Who(console, true)))
                        .filter(who -> !who.second() || life().person(who).isPresent())
                        .toList());
    }

    /** The share of stress that the player of that name does not feel. */
    double reliefOf(String name, WatchTable.Kind kind) {
        Who who = kind == WatchTable.Kind.SOLO ? Who.FIRST : new Who(consoleOf(name), false);
        return life().person(who).map(Shipmate::relief).orElse(0.0);
    }
}
