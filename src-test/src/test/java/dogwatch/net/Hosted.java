package dogwatch.net;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.host.matches.SecretSeeds;
import dogwatch.app.host.matches.SharedMatches;
import dogwatch.app.http.server.BoundPort;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.server.HostServices;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.ship.model.ShipState;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** A host on loopback whose clock moves only when the test moves it. */
public final class Hosted implements AutoCloseable {
    static final String SCENARIO = """
            {name: 'Brownout', duration: 3600, posture: 'red', systems: {id: 'power_grid', value: 25},
             tasks: [{id: 'bus-a', title: 'Reroute bus A', minigame_id: 'wire_reroute', minigame_difficulty: 2,
                      on_success: {type: 'adjust_value', target: 'power_grid', value: 30},
                      on_failure: {type: 'adjust_value', target: 'power_grid', value: -10}},
                     {id: 'bus-b', minigame_id: 'wire_reroute', minigame_difficulty: 2},
                     {id: 'ping', order: {sensors: 'active'}}]}""";

    /** The seed of every shared match. It is long enough not to turn up in a message by chance. */
    static final long SECRET_SEED = 271_828_182_845_904L;

    static final HostOptions OPEN = HostOptions.local(CrewSkills.of(Skill.IDLE));
    public static final HostOptions GUARDED = OPEN.withGuarded(true);

    public final ShipHost host;
    public final ShipServer server;
    public final SharedMatches matches;
    final Api api;
    public final Injector injector;
    private final Session session;
    private final AtomicLong millis = new AtomicLong();

    /** It goes on with the folder's watch, if there is one. */
    public Hosted(Session session, HostOptions options) {
        this(session, options, injector -> beginOrResume(injector.getInstance(ShipHost.class), options));
    }

    /** The function opens what is to be hosted. */
    public Hosted(Session session, HostOptions options, Function<Injector, CompletableFuture<ShipView>> open) {
        this.session = session;
        injector = Guice.createInjector(
                session,
                binder -> binder.bind(SecretSeeds.class).toInstance(new SecretSeeds() {
                    @Override
                    public long next() {
                        return SECRET_SEED;
                    }
                }));
        host = injector.getInstance(ShipHost.class);
        open.apply(injector).join();
        HostServices services = injector.getInstance(HostServices.class);
        matches = services.matches();
        server = new ShipServer(services, BoundPort.on(options), millis::get);
        api = new Api(server.localAddress());
    }

    public Hosted(HostOptions options) {
        this(Session.throwaway(Registered.GAMES), options);
    }

    /** A program with a crew token. */
    public Api crew(String name) {
        return api.joinedAs(name, server.code(Replies.Role.CREW));
    }

    Api master() {
        return api.joinedAs("Master", server.code(Replies.Role.MASTER));
    }

    public ShipState ship() {
        return host.view().join().state();
    }

    double power() {
        return ship().system(SystemId.POWER_GRID).value();
    }

    public void pass(int seconds) {
        server.beat();
        for (int second = 0; second < seconds; second++) {
            millis.addAndGet(1000);
            server.beat();
        }
    }

    public void passMillis(long time) {
        millis.addAndGet(time);
        server.beat();
    }

    @Override
    public void close() {
        server.close();
        session.close();
    }

    private static CompletableFuture<ShipView> beginOrResume(ShipHost host, HostOptions options) {
        return host.unfinishedHosted()
                .join()
                .map(watch -> host.hostAgain(watch, options.roster()))
                .orElseGet(() -> host.host(
                        ScenarioReader.read(SCENARIO, "test", Registered.types())
                                .scenario(),
                        1,
                        options.roster(),
                        false));
    }
}
