package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.RecordingWriter;
import dogwatch.app.format.ScenarioReader;
import dogwatch.app.host.DeckDesk;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.Worker;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.Station;
import dogwatch.sim.deck.DeckGame;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Party;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.DeckOrder;
import dogwatch.sim.deck.life.Entry;
import dogwatch.sim.deck.life.Find;
import dogwatch.sim.deck.life.Pursuit;
import dogwatch.sim.deck.life.Receipt;
import dogwatch.sim.deck.life.Visit;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** A voyage with no window, played by bots in a person's seat. */
final class Voyager implements AutoCloseable {
    /** A repair at red alert, on a ship that is in no danger. */
    private static final String SCENARIO = """
      {name: 'Drill', duration: 600, posture: 'red',
       tasks: [{id: 'bus', system: 'power_grid', station: 'engineering', minigame_id: 'wire_reroute', minigame_difficulty: 2},
               {id: 'pump', system: 'coolant', station: 'engineering', minigame_difficulty: 2}]}""";

    final ShipHost host;
    final DeckDesk desk;
    final Injector injector;
    private final Session session;

    Voyager(Path folder) {
        session = Session.open(folder, Registered.GAMES);
        injector = Guice.createInjector(session);
        host = injector.getInstance(ShipHost.class);
        desk = injector.getInstance(DeckHost.class).home();
        if (read(DeckTable::read).isEmpty()) {
            Stocked.firstDay(injector.getInstance(Worker.class), injector.getInstance(Database.class), life -> life);
        }
    }

    void beginWatch() {
        host.begin(ScenarioReader.read(SCENARIO, "test", Registered.types()).scenario(), 1, true)
                .join();
        host.send(new CrewCommand.TakeStation("You", Station.ENGINEERING)).join();
    }

    void standAWatch() {
        beginWatch();
        host.advance(600_000).join();
    }

    ShipState ship() {
        return host.view().join().state();
    }

    DeckLife life() {
        return desk.look().join().life();
    }

    int count(Item item) {
        return life().stores().count(item);
    }

    void order(DeckOrder order) {
        desk.order(false, order).join();
    }

    Pursuit firstCrate() {
        return new Pursuit.Pick(life().finds(Find.Crate.class).get(0).id());
    }

    DeckDesk.OpenVisit begin(Pursuit pursuit) {
        return desk.begin(new DeckDesk.Wish(false, pursuit, Party.ALONE, Player.FULL_SPEED))
                .join();
    }

    Receipt settle(DeckDesk.OpenVisit open, Recording<?, ?> finished) {
        return desk.settle(
                        open.visit().id(),
                        () -> RecordingWriter.write(open.soFar().game(), finished))
                .join();
    }

    Receipt play(Pursuit pursuit) {
        DeckDesk.OpenVisit open = begin(pursuit);
        return settle(open, Plays.won(open.soFar().start()));
    }

    /** Plays on until something has been used up or the game is over, and says what. */
    static <O, A, V> List<Goods> playUntilALoss(Match<O, A, V> match, Skill skill, Rng rng) {
        Bot<V, A> bot = match.game().bot(skill, rng);
        match.resume();
        while (!match.over() && used(match).isEmpty()) {
            bot.decide(match.view(Seat.FIRST)).forEach(action -> match.act(Seat.FIRST, action));
            match.step();
        }
        return used(match);
    }

    static <O, A, V> List<Goods> used(Match<O, A, V> match) {
        return ((DeckGame<O, A, V>) match.game()).haul(match.view(Seat.FIRST)).used();
    }

    /** The ledger in the database adds up to just what the deck holds. */
    void assertBalanced() {
        DeckLife life = life();
        Map<Entry.Asset, Integer> gap = new LinkedHashMap<>();
        read(sql -> DeckTable.ledger(sql, Integer.MAX_VALUE))
                .forEach(entry -> gap.merge(entry.asset(), entry.change(), Integer::sum));
        assertThat(gap.values()).allMatch(total -> total >= 0);
        Stream.concat(Stream.of(life.stores()), life.visits().stream().map(Visit::kit))
                .flatMap(stock -> stock.lots().stream())
                .forEach(lot -> gap.merge(new Entry.Stored(lot.item()), -lot.count(), Integer::sum));
        life.larder().forEach(dish -> gap.merge(new Entry.Cooked(dish.meal().recipe()), -1, Integer::sum));
        life.people().forEach(person -> gap.merge(new Entry.Credits(person.who()), -person.credits(), Integer::sum));
        life.visits()
                .forEach(visit -> IntStream.range(0, visit.purses().size())
                        .forEach(seat -> gap.merge(
                                new Entry.Credits(visit.in(seat)),
                                -visit.purses().get(seat),
                                Integer::sum)));
        assertThat(gap)
                .allSatisfy((asset, difference) ->
                        assertThat(difference).as(asset.toString()).isZero());
    }

    private <T> T read(Function<Handle, T> query) {
        return injector.getInstance(Worker.class)
                .ask(() -> injector.getInstance(Database.class).read(query))
                .join();
    }

    @Override
    public void close() {
        session.close();
    }
}
