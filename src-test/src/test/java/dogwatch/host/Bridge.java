package dogwatch.host;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Attempts;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.Database;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.ui.BeaconConsoleTest;
import dogwatch.ui.BeaconGame;
import java.nio.file.Path;
import java.util.List;

/** A host with no window, on a watch whose one task is played with the test's own game. */
final class Bridge implements AutoCloseable {
    static final GameRegistry GAMES = new GameRegistry(List.of(new BeaconGame()));

    final Session session;
    final Injector injector;
    final ShipHost host;
    final Attempts attempts;

    Bridge(Path folder) {
        session = Session.open(folder, GAMES);
        injector = Guice.createInjector(session);
        host = injector.getInstance(ShipHost.class);
        attempts = injector.getInstance(Attempts.class);
    }

    Bridge begin() {
        host.begin(
                        ScenarioReader.read(BeaconConsoleTest.SCENARIO, "test", GAMES.types())
                                .scenario(),
                        1,
                        true)
                .join();
        return this;
    }

    OpenAttempt open() {
        return attempts.open("lamp", "You", Player.HUMAN).join();
    }

    @SuppressWarnings("unchecked") // the registry holds no other game
    static Match<BeaconGame.Options, BeaconGame.Action, BeaconGame.View> match(OpenAttempt attempt) {
        return (Match<BeaconGame.Options, BeaconGame.Action, BeaconGame.View>) attempt.match();
    }

    static Recording<BeaconGame.Options, BeaconGame.Action> ended(
            OpenAttempt attempt, Outcome outcome, SideEffect... sideEffects) {
        Match<BeaconGame.Options, BeaconGame.Action, BeaconGame.View> match = match(attempt);
        match.resume();
        if (outcome == Outcome.ABORT) {
            match.abort();
        } else {
            match.act(Seat.FIRST, new BeaconGame.Declare(outcome, List.of(sideEffects)));
        }
        return match.recording();
    }

    ShipState ship() {
        return host.view().join().state();
    }

    double power() {
        return ship().system(SystemId.POWER_GRID).value();
    }

    /** The first column of a query. */
    List<String> select(String query) {
        return injector.getInstance(HostThread.class)
                .ask(() -> injector.getInstance(Database.class)
                        .read(sql -> sql.createQuery(query).mapTo(String.class).list()))
                .join();
    }

    void execute(String statement) {
        injector.getInstance(HostThread.class)
                .run(() -> injector.getInstance(Database.class).write(sql -> sql.execute(statement)))
                .join();
    }

    @Override
    public void close() {
        session.close();
    }
}
