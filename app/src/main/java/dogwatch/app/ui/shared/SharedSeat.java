package dogwatch.app.ui.shared;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.client.RemoteMatches;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.ui.play.GameReports;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.fx.overlay.ResultReport;
import dogwatch.fx.overlay.SharedMatchLink;
import dogwatch.fx.overlay.SharedMatchRequest;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.shared.Presence;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.talk.CrewGame;
import dogwatch.styles.motion.FxCallbacks;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.scene.Node;

/** This console's seat in one shared match, for as long as the overlay shows it. */
final class SharedSeat<A, V> implements SharedMatchLink<A> {
    private final RemoteShipConnection connection;
    private final SharedGame<?, A, V> game;
    private final String matchId;
    private final Console console;
    private final GameReports reports;
    private Optional<SharedMatchRequest.Display<V>> display = Optional.empty();
    private MatchUpdate latest = MatchUpdate.NONE;
    private boolean left;

    SharedSeat(
            RemoteShipConnection connection,
            SharedGame<?, A, V> game,
            String matchId,
            Console console,
            GameReports reports) {
        this.connection = connection;
        this.game = game;
        this.matchId = matchId;
        this.console = console;
        this.reports = reports;
    }

    String matchId() {
        return matchId;
    }

    MatchUpdate latest() {
        return latest;
    }

    boolean left() {
        return left;
    }

    void open(MatchStatus status, List<MatchRequest.Stake> stakes, ResultHandler handler, Node strip) {
        display = console.open(new SharedMatchRequest<>(game, status, stakes, this, handler), strip);
    }

    void show(MatchUpdate update) {
        List<String> before = playedByBots(latest);
        latest = update;
        List<String> fresh =
                Lists.without(playedByBots(update), name -> before.contains(name) || name.equals(connection.name()));
        if (game instanceof CrewGame && !fresh.isEmpty()) {
            console.showNotice(reports.look().text("shared.stand_in", String.join(", ", fresh)));
        }
        display.ifPresent(shown -> shown.show(requireNonNull(update.status()), RemoteMatches.viewIn(update, game)));
    }

    private static List<String> playedByBots(MatchUpdate update) {
        return Stream.ofNullable(update.status())
                .flatMap(status -> Stream.of(Presence.STOOD_IN_FOR, Presence.LEFT)
                        .flatMap(presence -> status.namesOf(presence).stream()))
                .toList();
    }

    void showLink(boolean up) {
        display.ifPresent(shown -> shown.showLink(up));
    }

    @Override
    public void ready() {
        console.showErrorIfItFails(connection.matches().send(new MatchCommand.Ready(matchId)));
    }

    @Override
    public void start() {
        console.showErrorIfItFails(connection.matches().send(new MatchCommand.Start(matchId)));
    }

    @Override
    public void act(A action) {
        ignoringALostLink(connection.matches().act(matchId, game, action));
    }

    @Override
    public void attend(boolean looking) {
        ignoringALostLink(connection.matches().send(new MatchCommand.Attend(matchId, looking)));
    }

    @Override
    public Optional<Runnable> startShip() {
        Runnable start = () -> console.showErrorIfItFails(connection.send(new GameMasterCommand.SetPaused(false)));
        return Optional.of(start).filter(allowed -> connection.master());
    }

    @Override
    public void leave() {
        left = true;
        ignoringALostLink(connection.matches().send(new MatchCommand.Leave(matchId)));
    }

    /** The overlay says itself that the link is lost, and the host notices without being told. */
    private void ignoringALostLink(CompletableFuture<Void> sent) {
        FxCallbacks.onFx(sent, done -> {}, failure -> {
            if (failure instanceof RefusedException) {
                console.showError(failure);
            }
        });
    }

    @Override
    public ResultReport report() {
        MatchUpdate.Changes changes = requireNonNull(latest.changes());
        Receipt receipt = changes.receipt();
        return receipt == null ? reports.ofTask(changes.events()) : reports.ofDeck(receipt, PersonId.HOME);
    }
}
