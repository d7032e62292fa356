package dogwatch.fx.games.hockey;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.fx.board.KeysDown;
import dogwatch.fx.board.Pointer;
import dogwatch.fx.instruments.Athletes;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.FightMove;
import dogwatch.sim.games.hockey.HockeyAction;
import dogwatch.sim.games.hockey.HockeyView;
import dogwatch.sim.games.hockey.SkaterMotion;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Turns one seat's keys, and the first seat's pointer, into actions. */
final class HockeyInput implements Controls {
    /** The longest gap between the presses of a double tap. It is short, so that steering in taps does not spin. */
    private static final int DOUBLE_TAP_TICKS = Ticks.of(0.22);

    private final BoardContext<HockeyAction> context;
    private final Seat seat;
    private final Supplier<HockeyView> view;
    private final KeysDown held = new KeysDown();

    /** The last drive sent, or null before the first, because a resumed match may have stopped with a key down. */
    private HockeyAction.@Nullable Drive driving;

    private @Nullable KeyControl lastTap;
    private int sinceTap;
    private int cursor;

    HockeyInput(BoardContext<HockeyAction> context, Seat seat, Supplier<HockeyView> view) {
        this.context = context;
        this.seat = seat;
        this.view = view;
    }

    private int side() {
        return TwoASide.sideOf(view.get().seating().placeOf(seat));
    }

    /** Returns the skater under the line-up cursor: the first free one at or after where it was left. */
    int cursor() {
        return freeFrom(cursor, 1);
    }

    private int freeFrom(int start, int step) {
        return IntStream.range(0, Club.SKATERS)
                .map(count -> Math.floorMod(start + count * step, Club.SKATERS))
                .filter(view.get().benches().get(side())::free)
                .findFirst()
                .orElse(0);
    }

    @Override
    public void tick() {
        sinceTap++;
    }

    @Override
    public void key(KeyControl control, boolean down) {
        held.key(control, down);
        if (down) {
            press(control);
        }
        drive();
    }

    private void press(KeyControl control) {
        switch (view.get().phase()) {
            case TABLE -> {
                if (control == KeyControl.ACTION) {
                    choose(new HockeyAction.Proceed());
                }
            }
            case LINE_UP -> {
                // Ignore a player who has picked, as they may already be holding keys for the face-off.
                if (view.get().vacancyOf(seat).isPresent()) {
                    browse(control);
                }
            }
            case PLAY -> dash(control);
            case FIGHT ->
                Stream.of(FightMove.values())
                        .filter(fightMove -> FightScene.keyOf(fightMove) == control)
                        .forEach(this::box);
            case FACE_OFF, GOAL, GLOVES_OFF, EJECTION, HORN, OVER -> {}
        }
    }

    private void browse(KeyControl control) {
        int step = control == KeyControl.LEFT || control == KeyControl.UP ? -1 : 1;
        switch (control) {
            case LEFT, RIGHT -> point(freeFrom(cursor() + step, step));
            case UP, DOWN ->
                choose(new HockeyAction.Length(Math.floorMod(
                        view.get().length() + step,
                        view.get().options().clock().periodSeconds().size())));
            case ACTION -> context.act(seat, new HockeyAction.Pick(cursor()));
            default -> {}
        }
    }

    private void point(int skater) {
        if (skater != cursor()) {
            cursor = skater;
            context.look().play(Sounds.PRESS);
        }
    }

    private void choose(HockeyAction action) {
        if (context.act(seat, action).accepted()) {
            context.look().play(Sounds.PRESS);
        }
    }

    private void dash(KeyControl control) {
        boolean twice = control == lastTap && sinceTap <= DOUBLE_TAP_TICKS;
        lastTap = twice ? null : control;
        sinceTap = 0;
        boolean lunges = control == KeyControl.ACTION || (twice && control == KeyControl.UP);
        boolean spins =
                control == KeyControl.OPTION || (twice && (control == KeyControl.LEFT || control == KeyControl.RIGHT));
        if ((lunges || spins)
                && !context.act(seat, lunges ? new HockeyAction.Lunge() : new HockeyAction.Spin())
                        .accepted()) {
            SkaterMotion me =
                    view.get().ice().skaters().get(view.get().seating().placeOf(seat));
            Athletes.showRefusal(context, HockeyLayout.toBoard(me.at()));
        }
    }

    private void box(FightMove fightMove) {
        choose(new HockeyAction.Box(fightMove));
    }

    private void drive() {
        HockeyAction.Drive wanted =
                new HockeyAction.Drive(held.has(KeyControl.DOWN) ? -1 : -held.downwards(), held.rightwards());
        if (!wanted.equals(driving) && context.act(seat, wanted).accepted()) {
            driving = wanted;
        }
    }

    @Override
    public void pointer(Pointer pointer) {
        HockeyView now = view.get();
        boolean pressed = pointer.gesture() == Pointer.Gesture.PRESS;
        Point2D at = new Point2D(pointer.at().x(), pointer.at().y());
        if (now.phase() == HockeyView.Phase.LINE_UP) {
            IntStream.range(0, Club.SKATERS)
                    .filter(skater -> LineUpPage.cardOf(side(), skater).contains(at)
                            && now.benches().get(side()).free(skater))
                    .forEach(skater -> {
                        point(skater);
                        if (pressed) {
                            context.act(seat, new HockeyAction.Pick(skater));
                        }
                    });
            IntStream.range(0, now.options().clock().periodSeconds().size())
                    .filter(choice -> pressed && LineUpPage.lengthButton(choice).contains(at))
                    .forEach(choice -> choose(new HockeyAction.Length(choice)));
        } else if (pressed && now.phase() == HockeyView.Phase.TABLE && StatsPage.PROCEED.contains(at)) {
            choose(new HockeyAction.Proceed());
        } else if (pressed && now.boxes(seat)) {
            Stream.of(FightMove.values())
                    .filter(fightMove -> FightScene.buttonOf(side(), fightMove).contains(at))
                    .forEach(this::box);
        }
    }

    @Override
    public void release() {
        held.release();
        lastTap = null;
        drive();
    }
}
