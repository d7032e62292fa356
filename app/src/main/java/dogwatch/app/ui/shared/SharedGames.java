package dogwatch.app.ui.shared;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.matches.MatchCommand;
import dogwatch.app.host.matches.MatchUpdate;
import dogwatch.app.http.client.LinkState;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.ui.play.CrashReporter;
import dogwatch.app.ui.play.GameReports;
import dogwatch.app.ui.window.Console;
import dogwatch.fx.board.ViewRegistry;
import dogwatch.fx.overlay.MatchRequest;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.ResultHandler;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.shared.Invitation;
import dogwatch.sim.shared.MatchStage;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.talk.CrewGame;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.FxCallbacks;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Page;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** This console's part in matches between consoles. It shows invitations, and opens the overlay whenever the player has a seat. */
@Singleton
public final class SharedGames {
    private final Console console;
    private final Look look;
    private final Overlay overlay;
    private final GameRegistry games;
    private final ViewRegistry views;
    private final GameReports reports;
    private final PlayerRecords records;
    private final CrashReporter crashes;
    private final List<Runnable> subscriptions = new ArrayList<>();
    private @Nullable RemoteShipConnection connection;
    private @Nullable ShipView ship;
    private @Nullable SharedSeat<?, ?> seat;
    private @Nullable StatusStrip strip;
    private MatchUpdate update = MatchUpdate.NONE;
    private List<String> aboard = List.of();
    private BooleanSupplier invitable = () -> true;
    private Object cardShown = List.of();

    /** The match that the player has left or finished. It is never opened again, even if the host has not heard yet. */
    private String doneWith = "";

    /** The match that the player was called away from, as at red alert. A card offers the way back. */
    private String calledAwayFrom = "";

    @Inject
    SharedGames(
            Console console,
            Look look,
            Overlay overlay,
            GameRegistry games,
            ViewRegistry views,
            GameReports reports,
            PlayerRecords records,
            CrashReporter crashes) {
        this.console = console;
        this.look = look;
        this.overlay = overlay;
        this.games = games;
        this.views = views;
        this.reports = reports;
        this.records = records;
        this.crashes = crashes;
    }

    /** Follows a ship's matches. The supplier says whether the screen in view is one to show invitations on. */
    public void follow(RemoteShipConnection joined, BooleanSupplier mayBeInvited) {
        stop();
        connection = joined;
        invitable = mayBeInvited;
        subscriptions.add(joined.watch(next -> onFx(joined, () -> show(next))));
        subscriptions.add(joined.watchLink(link -> onFx(joined, () -> show(link))));
        subscriptions.add(joined.matches().watch(next -> onFx(joined, () -> show(next))));
    }

    private void onFx(RemoteShipConnection from, Runnable work) {
        Platform.runLater(() -> {
            if (from.equals(connection)) {
                work.run();
            }
        });
    }

    public void stop() {
        subscriptions.forEach(Runnable::run);
        subscriptions.clear();
        update = MatchUpdate.NONE;
        if (seat != null) {
            overlay.close();
        }
        connection = null;
        ship = null;
        aboard = List.of();
        refresh();
    }

    /** Whether the overlay is showing a shared match. */
    public boolean playing() {
        return seat != null;
    }

    /** Whether another console is aboard to play with. */
    public boolean inCompany() {
        return aboard.size() > 1;
    }

    /** Invites the other players to the task's game, if it is one for partners and there are any. Returns whether it did. A game that was begun alone is resumed alone. */
    public boolean inviteTo(String taskId) {
        boolean wanted = ship != null
                && ship.state().players() > 1
                && ship.state()
                        .task(taskId)
                        .filter(task -> task.attempt().isEmpty())
                        .flatMap(task -> task.plan().game())
                        .flatMap(games::find)
                        .filter(CrewGame.class::isInstance)
                        .isPresent();
        if (wanted) {
            send(new MatchCommand.OpenTask(taskId, speed()));
        }
        return wanted;
    }

    public void inviteTo(Activity activity, Party party) {
        send(new MatchCommand.OpenOffWatch(activity, party, speed()));
    }

    private int speed() {
        return look.preferences().get().gameSpeed();
    }

    private void send(MatchCommand command) {
        console.showErrorIfItFails(requireNonNull(connection).matches().send(command));
    }

    private void show(ShipView next) {
        ship = next;
        if (strip != null) {
            strip.show(next.state());
            strip.signal(next.state(), null);
        }
        refresh();
    }

    private void show(LinkState link) {
        aboard = link instanceof LinkState.Up up ? up.aboard() : List.of();
        if (seat != null) {
            seat.showLink(link instanceof LinkState.Up);
        }
    }

    private void show(MatchUpdate next) {
        MatchStatus before = update.status();
        MatchStatus status = next.status();
        update = next;
        boolean own = seat != null
                && status != null
                && status.id().equals(seat.matchId())
                && status.stage() != MatchStage.CALLED_OFF;
        if (seat != null && own) {
            seat.show(next);
        } else if (seat != null && (before == null || before.result() == null)) {
            boolean asked = seat.left();
            overlay.close();
            boolean leftBehind = status == null && before != null && before.stage() == MatchStage.GATHERING;
            if (!asked) {
                console.showNotice(look.text(leftBehind ? "shared.left_behind" : "shared.called_off"));
            }
        }
        if (status != null && (status.id().equals(doneWith) || status.stage() == MatchStage.CALLED_OFF)) {
            leave(status.id());
        }
        refresh();
    }

    /** It is sent again with each update that still has the player seated, so a failure needs no handling. */
    private void leave(String matchId) {
        doneWith = matchId;
        if (connection != null) {
            FxCallbacks.onFx(connection.matches().send(new MatchCommand.Leave(matchId)), done -> {}, failure -> {});
        }
    }

    private void refresh() {
        MatchStatus status = update.status();
        if (status == null) {
            showInvitation();
        } else if (status.id().equals(calledAwayFrom)
                && status.result() == null
                && !status.id().equals(doneWith)) {
            showCard(
                    status.id(),
                    () -> new InvitationCard(
                            look,
                            new InvitationCard.Words(
                                    "shared.return",
                                    look.text("shared.return"),
                                    nameOf(status.context().minigameType())),
                            () -> {
                                calledAwayFrom = "";
                                refresh();
                            },
                            () -> leave(status.id())));
        } else {
            hideCard();
            if (status.id().equals(calledAwayFrom) && !status.id().equals(doneWith)) {
                console.showNotice(look.text(
                        "shared.finished_without",
                        nameOf(status.context().minigameType()),
                        look.texts()
                                .name(
                                        "outcome",
                                        requireNonNull(status.result()).result().outcome())));
                leave(status.id());
            } else if (seat == null
                    && ship != null
                    && !status.id().equals(doneWith)
                    && !overlay.openProperty().get()) {
                open(status, ship.state());
            }
        }
    }

    private void showInvitation() {
        Optional<Invitation> first = update.invitations().stream()
                .filter(any -> invitable.getAsBoolean())
                .findFirst();
        first.ifPresentOrElse(
                invitation -> showCard(invitation, () -> {
                    look.play(Sounds.ALERT);
                    String headline = look.text("shared.invitation", invitation.from(), nameOf(invitation.game()));
                    String detail = look.text("shared.invitation.detail", invitation.title(), invitation.difficulty());
                    return new InvitationCard(
                            look,
                            new InvitationCard.Words("shared.invitation", headline, detail),
                            () -> join(invitation),
                            () -> send(new MatchCommand.Decline(invitation.matchId())));
                }),
                this::hideCard);
    }

    private void join(Invitation invitation) {
        doneWith = "";
        send(new MatchCommand.Join(invitation.matchId(), speed()));
    }

    private void showCard(Object source, Supplier<Node> card) {
        if (!source.equals(cardShown)) {
            cardShown = source;
            console.showAside(card.get());
        }
    }

    private void hideCard() {
        cardShown = List.of();
        console.showAside(null);
    }

    private String nameOf(String type) {
        return games.find(type)
                .map(game -> views.shownDefinition(game, look).name())
                .orElse(type);
    }

    private void open(MatchStatus status, ShipState now) {
        if (!(games.find(status.context().minigameType()).orElse(null) instanceof SharedGame<?, ?, ?> game)) {
            leave(status.id());
            return;
        }
        SharedSeat<?, ?> taken = new SharedSeat<>(requireNonNull(connection), game, status.id(), console, reports);
        seat = taken;
        strip = now.running() ? new StatusStrip(look) : null;
        Optional.ofNullable(strip).ifPresent(shown -> shown.show(now));
        taken.open(
                status,
                stakesOf(status, game, now),
                exit -> closed(taken, game, status, exit),
                strip == null ? Page.strip(look, "deck.strip") : strip);
        taken.show(update);
    }

    private List<MatchRequest.Stake> stakesOf(MatchStatus status, Game<?, ?, ?> game, ShipState now) {
        if (game instanceof DeckGame) {
            return List.of(new MatchRequest.Stake(
                    look.text("stake.win"),
                    Tone.GOOD,
                    look.text(
                            game.info().definition().venue() == Venue.GYM ? "deck.gain.standings" : "shared.stakes")));
        }
        return now.task(String.valueOf(status.context().taskId()))
                .map(task -> reports.stakesOf(task, now))
                .orElse(List.of());
    }

    private void closed(SharedSeat<?, ?> taken, Game<?, ?, ?> game, MatchStatus first, ResultHandler.Exit exit) {
        seat = null;
        strip = null;
        MatchStatus last = requireNonNullElse(taken.latest().status(), first);
        MatchStatus.Finish finish = last.result();
        if (exit instanceof ResultHandler.Exit.Crashed crash) { // Only the host knows the seed.
            crashes.report(game, last.context(), 0, crash.cause());
        }
        if (finish != null && !(game instanceof DeckGame)) {
            console.showErrorIfItFails(
                    records.playedOnSharedShip(last.context(), finish.result().score()));
        }
        if (exit instanceof ResultHandler.Exit.Done
                && finish == null
                && last.stage() != MatchStage.GATHERING
                && !taken.left()) {
            calledAwayFrom = last.id();
            taken.attend(false);
        } else {
            leave(last.id());
        }
    }
}
