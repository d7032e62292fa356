package dogwatch.fx.games.tennis;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.KeysDown;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.Athletes;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.tennis.Athlete;
import dogwatch.sim.games.tennis.Shot;
import dogwatch.sim.games.tennis.TennisAction;
import dogwatch.sim.games.tennis.TennisView;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns one seat's keys, and the first seat's pointer, into actions. */
final class TennisInput implements Controls {
    /** The gap at which a player stops following the pointer. It exceeds half a tick's run, to prevent jitter. */
    private static final double NEAR_THE_POINTER = 4;

    private final BoardContext<TennisAction> context;
    private final Seat seat;
    private final Supplier<TennisView> view;
    private final FormatPage format;
    private final KeysDown held = new KeysDown();

    /** The last run sent, or null before the first, because a resumed match may have stopped with a key down. */
    private TennisAction.@Nullable Run running;

    /** The pointer's position on the court, or null while the keys are in use. */
    private @Nullable Vec pointedAt;

    TennisInput(BoardContext<TennisAction> context, Seat seat, Supplier<TennisView> view, FormatPage format) {
        this.context = context;
        this.seat = seat;
        this.view = view;
        this.format = format;
    }

    private Athlete me() {
        return view.get().athleteIn(view.get().seating().placeOf(seat));
    }

    @Override
    public void key(KeyControl control, boolean down) {
        pointedAt = null;
        held.key(control, down);
        if (down) {
            press(control);
        }
        run();
    }

    private void press(KeyControl control) {
        if (view.get().phase() != TennisView.Phase.CHOOSING) {
            if (control == KeyControl.ACTION || control == KeyControl.OPTION) {
                button(control == KeyControl.ACTION ? Shot.CURVE : Shot.ZIG_ZAG);
            }
        } else if (seat.equals(Seat.FIRST) && control == KeyControl.ACTION) {
            begin();
        } else if (seat.equals(Seat.FIRST) && KeyControl.ARROWS.contains(control)) {
            format.point(!format.doubles());
        }
    }

    private void begin() {
        context.act(seat, new TennisAction.Begin(format.doubles()));
        context.look().play(Sounds.GO);
    }

    /** Handles a button, which stops the serve's swing for the server and readies a special shot for anyone else. */
    private void button(Shot shot) {
        TennisAction action = view.get().serves(seat) ? new TennisAction.Serve() : new TennisAction.Ready(shot);
        if (!context.act(seat, action).accepted()) {
            Athletes.showRefusal(context, TennisLayout.toBoard(me().at()));
        }
    }

    @Override
    public void tick() {
        if (pointedAt != null) {
            run();
        }
    }

    private void run() {
        TennisAction.Run wanted = pointedAt == null
                ? new TennisAction.Run(held.rightwards(), held.downwards())
                : new TennisAction.Run(
                        way(pointedAt.x() - me().restingPoint().x()),
                        way(pointedAt.y() - me().restingPoint().y()));
        if (!wanted.equals(running) && context.act(seat, wanted).accepted()) {
            running = wanted;
        }
    }

    private static int way(double gap) {
        return Math.abs(gap) < NEAR_THE_POINTER ? 0 : (int) Math.signum(gap);
    }

    @Override
    public void pointer(Pointer pointer) {
        boolean pressed = pointer.gesture() == Pointer.Gesture.PRESS;
        if (view.get().phase() == TennisView.Phase.CHOOSING) {
            format.choiceAt(pointer.at()).ifPresent(doubles -> {
                format.point(doubles);
                if (pressed) {
                    begin();
                }
            });
            return;
        }
        // Ignore the mouse while keys are held, so that brushing it does not take over.
        if (held.none()) {
            pointedAt = pointer.at().minus(TennisLayout.CENTRE);
        }
        if (pressed) {
            button(view.get().tallies().get(TwoASide.HOME).readied() == Shot.CURVE ? Shot.ZIG_ZAG : Shot.CURVE);
        }
    }

    @Override
    public void release() {
        held.release();
        pointedAt = null;
        run();
    }
}
