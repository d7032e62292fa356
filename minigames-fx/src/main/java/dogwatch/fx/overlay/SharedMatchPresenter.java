package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNull;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardClock;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.LocalSeats;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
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
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Connects one seat of a shared match to its board: shows the views that arrive, and sends the player's actions to the host. */
final class SharedMatchPresenter<A, V> {
    private final Look look;
    private final SharedMatchRequest<A, V> request;
    private final GameView<A, V> screen;
    private final OverlayFrame frame;

    private @Nullable FxglWorld world;
    private @Nullable Board<V> board;
    private @Nullable BoardClock boardClock;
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
        if (world != null || first == null || !FxglWorld.ready()) {
            return;
        }
        seat = new Seat(status.seat());
        world = FxglWorld.open(look, screen.size());
        LocalSeats<A> seats = new LocalSeats<>(
                List.of(LocalPlayer.FIRST),
                (any, action) -> act(action),
                (double) status.speed() / Player.FULL_SPEED,
                status.names(),
                seat);
        board = screen.open(
                new BoardContext<>(look, status.context(), world.pieces(), world.effects(), this::act, true, seats),
                first);
        boardClock = new BoardClock(board, world);
        board.show(first);
        frame.place(world.node(), board.status());
        draw(0);
    }

    boolean ready() {
        return board != null;
    }

    /** The host judges the action, so it is taken as accepted here. A refusal comes later. */
    private Verdict act(A action) {
        request.link().act(action);
        return Verdict.accept();
    }

    void show(V next) {
        view = next;
        if (board != null) {
            board.show(next);
        }
    }

    void showRefusal(Message why) {
        if (world != null) {
            look.play(Sounds.ERROR);
            world.effects().floating(middle(), look.texts().get(why), Tone.CAUTION);
        }
    }

    /** Boards count on a call for every tick, so the latest view is shown again at that rate. */
    void run(long nanos) {
        if (boardClock != null) {
            boardClock.run(nanos, () -> {
                controls().ifPresent(Controls::tick);
                show(requireNonNull(view));
            });
        }
    }

    void draw(double seconds) {
        if (boardClock != null) {
            boardClock.draw(seconds);
        }
    }

    private Optional<Controls> controls() {
        return Optional.ofNullable(board).map(shown -> shown.controls(seat));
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

    Vec toBoard(Point2D inScene) {
        Point2D local = requireNonNull(world).node().sceneToLocal(inScene);
        return new Vec(local.getX(), local.getY());
    }

    void finish(Outcome outcome) {
        if (world != null) {
            world.showOutcome(outcome);
        }
    }

    private Vec middle() {
        return new Vec(screen.size().getWidth() / 2, screen.size().getHeight() / 2);
    }

    double endingSeconds() {
        return board == null ? 0 : board.endingSeconds();
    }

    void close() {
        if (world != null) {
            world.close();
        }
        if (board != null) {
            board.matchClosed();
        }
    }
}
