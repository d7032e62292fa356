package dogwatch.app.ui.lobby;

import com.google.inject.Provider;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.lan.Lan;
import dogwatch.app.http.lan.Network;
import dogwatch.app.http.server.BoundPort;
import dogwatch.app.http.server.HostOptions;
import dogwatch.app.http.server.HostServices;
import dogwatch.app.http.server.ShipServer;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.lights.StageLights;
import dogwatch.app.store.WatchTable;
import dogwatch.app.ui.lights.LightsControls;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Hosts a ship on the LAN. This console then joins it like any other console. */
@Singleton
public final class HostingController {
    private final HostServices services;
    private final ShipHost host;
    private final CampaignHost campaigns;
    private final Lan lan;
    private final StageLights lights;
    private final Provider<LightsControls> lightsControls;
    private volatile @Nullable ShipServer server;
    private Runnable stopAnnouncing = () -> {};

    @Inject
    HostingController(
            HostServices services,
            Session session,
            ShipHost host,
            CampaignHost campaigns,
            Lan lan,
            StageLights lights,
            Provider<LightsControls> lightsControls) {
        this.lights = lights;
        this.lightsControls = lightsControls;
        this.campaigns = campaigns;
        this.services = services;
        this.host = host;
        this.lan = lan;
        session.beforeClosing(this::stop);
    }

    /** Returns the server, or empty if this console is not hosting. */
    public Optional<ShipServer> server() {
        return Optional.ofNullable(server);
    }

    /** Returns the networks on which the ship can currently be reached. */
    List<Network> networks() {
        return lan.networks();
    }

    LightsControls lightsControls() {
        return lightsControls.get();
    }

    /** Hosts a new watch. It starts paused, so that the crew can join. */
    CompletableFuture<JoinTarget> begin(Scenario scenario, long seed, WatchDifficulty difficulty) {
        return CompletableFuture.supplyAsync(() -> open(
                scenario.name(),
                () -> host.host(scenario, seed, difficulty, CrewSkills.USUAL, true)
                        .join()));
    }

    CompletableFuture<JoinTarget> resume(WatchTable.Saved watch) {
        return CompletableFuture.supplyAsync(() -> open(watch.ship().scenario().name(), () -> {
            host.hostAgain(watch, CrewSkills.USUAL).join();
            host.send(new GameMasterCommand.SetPaused(true)).join();
        }));
    }

    /** Hosts a saved campaign. A leg that is under way waits, so that the crew can join. */
    CompletableFuture<JoinTarget> openCampaign(String id, String name) {
        return CompletableFuture.supplyAsync(() -> open(
                name, () -> campaigns.openToHost(id, CrewSkills.USUAL, true).join()));
    }

    /** Opens the ship, starts the server unless it is running, and announces it under that name. */
    private synchronized JoinTarget open(String name, Runnable openShip) {
        ShipServer running = server;
        if (running == null) {
            BoundPort boundPort =
                    BoundPort.on(new HostOptions(lan.bindAddress(), null, true, false, false, CrewSkills.USUAL));
            try {
                openShip.run();
                running = new ShipServer(services, boundPort);
            } catch (RuntimeException e) {
                boundPort.close();
                throw e;
            }
            server = running;
        } else {
            openShip.run();
        }
        stopAnnouncing.run();
        stopAnnouncing = lan.announce(name, running.addresses(), running.port());
        return new JoinTarget(List.of(running.localAddress()), running.code(Replies.Role.MASTER));
    }

    /** Stops hosting, and blocks until the watch is saved. */
    synchronized void stop() {
        lights.stop();
        stopAnnouncing.run();
        stopAnnouncing = () -> {};
        server().ifPresent(ShipServer::close);
        server = null;
    }
}
