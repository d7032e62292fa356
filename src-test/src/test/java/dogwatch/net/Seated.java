package dogwatch.net;

import com.google.inject.Guice;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.Session;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Station;
import dogwatch.sim.engine.Player;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.shared.Invitation;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** A console with no window, which takes part in shared matches through the real client. */
public final class Seated implements AutoCloseable {
    public final RemoteShipConnection connection;

    /** Every update that it has been sent, oldest first. */
    final List<MatchUpdate> updates = new CopyOnWriteArrayList<>();

    private final Session session = Session.throwaway(Registered.GAMES);

    public Seated(URI address, String code, String name) {
        connection = RemoteShipConnection.join(
                new JoinTarget(List.of(address), code),
                name,
                Registered.GAMES,
                Guice.createInjector(session).getInstance(ResultOutbox.class));
        connection.matches().watch(updates::add);
        CompletableFuture<ShipView> first = new CompletableFuture<>();
        connection.watch(first::complete);
        first.join();
    }

    public Seated(Hosted hosted, String name) {
        this(hosted.server.localAddress(), hosted.server.code(Replies.Role.CREW), name);
    }

    public Seated at(Station station) {
        connection.send(new CrewCommand.TakeStation(connection.name(), station)).join();
        return this;
    }

    public void send(MatchCommand command) {
        connection.matches().send(command).join();
    }

    public MatchUpdate latest() {
        return connection.matches().latest();
    }

    public MatchStatus await(String what, Predicate<MatchStatus> wanted) {
        Await.until(
                connection.name() + " to see " + what,
                () -> Optional.ofNullable(latest().status()).filter(wanted).isPresent());
        return latest().status();
    }

    public MatchStatus await(MatchStage stage) {
        return await(stage.name(), status -> status.stage() == stage);
    }

    public Invitation awaitInvitation() {
        Await.until("an invitation", () -> !latest().invitations().isEmpty());
        return latest().invitations().get(0);
    }

    /** Accepts the first invitation, reads the briefing, and returns the match's id. */
    public String joinWhenInvited() {
        String id = awaitInvitation().matchId();
        send(new MatchCommand.Join(id, Player.FULL_SPEED));
        send(new MatchCommand.Ready(id));
        return id;
    }

    @Override
    public void close() {
        connection.close();
        session.close();
    }
}
