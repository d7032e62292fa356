package dogwatch.fx.overlay;

import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.FxglWorld;
import dogwatch.fx.board.GameView;
import dogwatch.fx.board.LocalSeats;
import dogwatch.fx.board.Pointer;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.styles.Look;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.sound.Drone;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.image.Image;

/** Connects a match to its board: ticks the match, draws the board and passes actions between them. */
final class MatchPresenter<A, V> extends BoardPresenter<V> {
    private final Look look;
    private final MatchRequest<?, A, V> request;
    private final Match<?, A, V> match;
    private final GameView<A, V> view;
    private final OverlayFrame frame;
    private final boolean controlled;
    private final LocalSeats<A> localSeats;

    private int framesWaited;

    MatchPresenter(Look look, MatchRequest<?, A, V> request, GameView<A, V> view, OverlayFrame frame) {
        this.look = look;
        this.request = request;
        this.match = request.match();
        this.view = view;
        this.frame = frame;
        this.controlled = request.purpose() != MatchRequest.Purpose.WATCH
                && !(match.setup().seats().get(Seat.FIRST.index()) instanceof Player.Computer);
        this.localSeats = new LocalSeats<>(
                controlled ? people(request) : List.of(),
                this::act,
                controlled ? (double) match.setup().speed() / Player.FULL_SPEED : 1);
    }

    /** Builds the board behind the shutter. It skips the first frame, so that the briefing appears quickly. */
    void prepare() {
        if (ready() || framesWaited++ == 0 || !FxglWorld.ready()) {
            return;
        }
        hold(OpenBoard.open(
                look,
                view,
                match.view(Seat.FIRST),
                world -> new BoardContext<>(
                        look,
                        match.setup().context(),
                        world.pieces(),
                        world.effects(),
                        action -> act(Seat.FIRST, action),
                        controlled,
                        localSeats)));
        show(open().board());
        frame.place(open().world().node(), open().board().status());
        draw(0);
        // The board is still hidden, so any drone that it has started is silenced.
        look.mixer().setDrone(Drone.SILENT);
    }

    private void show(Board<V> shown) {
        if (localSeats.people().size() > 1) {
            shown.showSecond(match.view(new Seat(1)));
        }
        shown.show(match.view(Seat.FIRST));
    }

    Optional<Supplier<Image>> keepsake() {
        return opened().filter(shown -> controlled)
                .flatMap(shown -> shown.board().keepsake());
    }

    void run(long realNanos) {
        long nanos = controlled ? realNanos * match.setup().speed() / Player.FULL_SPEED : realNanos;
        open().clock().run(nanos, this::tick);
        silenceIfOver();
    }

    private void tick() {
        if (match.over()) {
            return;
        }
        everyonesControls().forEach(Controls::tick);
        request.step().run();
        show(open().board());
        frame.timer().run(match.tick());
        if (match.tick() % Ticks.PER_SECOND == 0 && !match.over()) {
            request.referee().journal(match.recording());
        }
    }

    @Override
    void draw(double seconds) {
        super.draw(seconds);
        silenceIfOver();
    }

    private void silenceIfOver() {
        if (match.over()) {
            look.mixer().setDrone(Drone.SILENT);
        }
    }

    private Verdict act(Seat seat, A action) {
        Verdict verdict = match.act(seat, action);
        show(open().board());
        return verdict;
    }

    private static List<LocalPlayer> people(MatchRequest<?, ?, ?> request) {
        LocalPlayer lead = request.placing().lead();
        return request.paired() ? List.of(lead, lead.other()) : List.of(lead);
    }

    private List<Controls> everyonesControls() {
        return IntStream.range(0, localSeats.people().size())
                .mapToObj(index -> open().board().controls(new Seat(index)))
                .toList();
    }

    void key(KeyControl control, boolean down) {
        if (!controlled) {
            return;
        }
        if (match.game() instanceof DeckGame) {
            // A lone player may use either set of keys.
            int seat = Math.max(
                    0, LocalPlayer.of(control).map(localSeats.people()::indexOf).orElse(0));
            everyonesControls().get(seat).key(LocalPlayer.asFirstPlayer(control), down);
        } else {
            open().board().controls().key(control, down);
        }
    }

    void pointer(Pointer pointer) {
        if (controlled) {
            everyonesControls().get(0).pointer(pointer);
        }
    }

    void release() {
        everyonesControls().forEach(Controls::release);
    }
}
