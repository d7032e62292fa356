package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.LocalSeats;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.shared.MatchStatus;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connects one seat of a shared match to its board: shows the views that arrive, and sends the player's actions to the host. */
final class SharedMatchPresenter<A, V> extends BoardPresenter<V> {
    private final Look look;
    private final SharedMatchRequest<A, V> request;
    private final GameView<A, V> screen;
    private final OverlayFrame frame;

    private @Nullable V view;
    private Seat seat = Seat.FIRST;

    SharedMatchPresenter(Look look, SharedMatchRequest<A, V> request, GameView<A, V> screen, OverlayFrame frame) {
        this.look = look;
        this.request = request;
        this.screen = screen;
        this.frame = frame;
    }

    /** Builds the board, once there is a view and FXGL has started. */
    void prepare(MatchStatus status) {
        V first = view;
        if (ready() || first == null || !FxglWorld.ready()) {
            return;
        }
        seat = new Seat(status.seat());
        LocalSeats<A> seats = new LocalSeats<>(
                List.of(LocalPlayer.FIRST),
                (any, action) -> act(action),
                (double) status.speed() / Player.FULL_SPEED,
                status.names(),
                seat);
        hold(OpenBoard.open(
                look,
                screen,
                first,
                world -> new BoardContext<>(
                        look, status.context(), world.pieces(), world.effects(), this::act, true, seats)));
        show(first);
        frame.place(open().world().node(), open().board().status());
        draw(0);
    }

    /** The host judges the action, so it is taken as accepted here. A refusal comes later. */
    private Verdict act(A action) {
        request.link().act(action);
        return Verdict.accept();
    }

    void show(V next) {
        view = next;
        opened().ifPresent(shown -> shown.board().show(next));
    }

    void showRefusal(Message why) {
        if (ready()) {
            look.play(Sounds.ERROR);
            open().world().effects().floating(middle(), look.texts().get(why), Tone.CAUTION);
        }
    }

    /** Boards count on a call for every tick, so the latest view is shown again at that rate. */
    void run(long nanos) {
        if (ready()) {
            open().clock().run(nanos, () -> {
                controls().ifPresent(Controls::tick);
                show(requireNonNull(view));
            });
        }
    }

    private Optional<Controls> controls() {
        return opened().map(shown -> shown.board().controls(seat));
    }

    /** Off watch a lone player may use either set of keys. */
    void key(KeyControl control, boolean down) {
        controls()
                .ifPresent(own -> own.key(
                        request.game() instanceof DeckGame ? LocalPlayer.asFirstPlayer(control) : control, down));
    }

    void pointer(Pointer pointer) {
        controls().ifPresent(own -> own.pointer(pointer));
    }

    void release() {
        controls().ifPresent(Controls::release);
    }

    private Vec middle() {
        return new Vec(screen.size().getWidth() / 2, screen.size().getHeight() / 2);
    }
}
