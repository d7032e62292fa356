package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.DeckConnection;
import dogwatch.app.host.DeckHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
    final DeckConnection desk;
    final Injector injector;
    private final Session session;

    Voyager(Path folder) {
        this(folder, life -> life);
    }

    /** The change applies to the first day's deck, if the folder is new. */
    Voyager(Path folder, UnaryOperator<DeckState> change) {
        session = Session.open(folder, Registered.GAMES);
        injector = Guice.createInjector(session);
        host = injector.getInstance(ShipHost.class);
        desk = injector.getInstance(DeckHost.class).home();
        if (read(sql -> DeckTable.read(sql, null)).isEmpty()) {
            Stocked.firstDay(injector.getInstance(HostThread.class), injector.getInstance(Database.class), change);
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

    DeckState life() {
        return desk.view().join().life();
    }

    int count(Item item) {
        return life().stores().count(item);
    }

    void order(DeckCommand order) {
        desk.order(false, order).join();
    }

    Activity firstCrate() {
        return new Activity.Pick(life().finds(Discovery.Crate.class).get(0).id());
    }

    DeckConnection.PlayableActivity begin(Activity pursuit) {
        return desk.begin(new DeckConnection.ActivityRequest(false, pursuit, Party.ALONE, Player.FULL_SPEED))
                .join();
    }

    Receipt settle(DeckConnection.PlayableActivity open, Recording<?, ?> finished) {
        return desk.settle(
                        open.visit().id(),
                        () -> RecordingWriter.write(open.soFar().game(), finished))
                .join();
    }

    Receipt play(Activity pursuit) {
        DeckConnection.PlayableActivity open = begin(pursuit);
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
        return ((DeckGame<O, A, V>) match.game())
                .yieldOf(match.view(Seat.FIRST))
                .used();
    }

    /** The ledger in the database adds up to just what the deck holds. */
    void assertBalanced() {
        DeckState life = life();
        Map<LedgerEntry.Asset, Integer> gap = new LinkedHashMap<>();
        read(sql -> DeckTable.ledger(sql, null, Integer.MAX_VALUE))
                .forEach(entry -> gap.merge(entry.asset(), entry.change(), Integer::sum));
        assertThat(gap.values()).allMatch(total -> total >= 0);
        Stream.concat(Stream.of(life.stores()), life.visits().stream().map(OpenActivity::kit))
                .flatMap(stock -> stock.lots().stream())
                .forEach(lot -> gap.merge(new LedgerEntry.Stored(lot.item()), -lot.count(), Integer::sum));
        life.larder()
                .forEach(dish -> gap.merge(new LedgerEntry.Cooked(dish.meal().recipe()), -1, Integer::sum));
        life.people()
                .forEach(person -> gap.merge(new LedgerEntry.Credits(person.who()), -person.credits(), Integer::sum));
        life.visits()
                .forEach(visit -> IntStream.range(0, visit.purses().size())
                        .forEach(seat -> gap.merge(
                                new LedgerEntry.Credits(visit.in(seat)),
                                -visit.purses().get(seat),
                                Integer::sum)));
        assertThat(gap)
                .allSatisfy((asset, difference) ->
                        assertThat(difference).as(asset.toString()).isZero());
    }

    private <T> T read(Function<Handle, T> query) {
        return injector.getInstance(HostThread.class)
                .ask(() -> injector.getInstance(Database.class).read(query))
                .join();
    }

    @Override
    public void close() {
        session.close();
    }
}
