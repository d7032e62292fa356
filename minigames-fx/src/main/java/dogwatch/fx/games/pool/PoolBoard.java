package dogwatch.fx.games.pool;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.Board;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Controls;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.pool.Ball;
import dogwatch.sim.games.pool.PoolAction;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.sim.games.pool.TableShape;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** One frame of pool on screen. */
final class PoolBoard implements Board<PoolView> {
    private static final Vec MIDDLE = PoolLayout.toBoard(new Vec(TableShape.LENGTH / 2, TableShape.WIDTH / 2));
    private static final double DROP_SECONDS = 0.3;
    private static final double POCKET_RIPPLE = 34;
    private static final double ENDING_SECONDS = 1.2;
    private static final Vec SIGN = new Vec(376, 34);
    private static final double DIMMEST_SIGN = 0.6;
    private static final double SIGN_SECONDS = 4;
    private static final Sound STRUCK =
            Sound.of(Note.of(Note.Wave.TRIANGLE, 520, 0.05).withNoise(0.5).withGain(0.35));
    private static final Sound CLACK =
            Sound.of(Note.of(Note.Wave.SINE, 2100, 0.03).withNoise(0.25));
    private static final Sound THUD =
            Sound.of(Note.of(Note.Wave.SINE, 130, 0.08).withNoise(0.2).withGain(0.2));

    private final BoardContext<PoolAction> context;
    private final Look look;
    private final List<Entity> balls = new ArrayList<>();
    private final List<PoolInput> controls = new ArrayList<>();
    private final ShooterFigure shooter;
    private final PoolScoreboard scoreboard;
    private final StakeCard stake;
    private final Entity inHand;
    private final Entity sign;
    private final Label tally = Type.BODY.paragraph("");
    private PoolView view;

    private double age;

    PoolBoard(BoardContext<PoolAction> context, PoolView first) {
        this.context = context;
        look = context.look();
        view = first;

        context.pieces().add(PoolLayout.ROOM, new Backdrop(look, Art.of(PoolBoard.class, "table")));
        sign = context.pieces().add(PoolLayout.GUIDES, SIGN, Art.of(PoolBoard.class, "sign"));
        IntStream.rangeClosed(0, Ball.HIGHEST)
                .forEach(
                        number -> balls.add(context.pieces().add(PoolLayout.BALLS, Vec.ZERO, PoolLayout.ball(number))));
        inHand = context.pieces().add(PoolLayout.PEOPLE, Vec.ZERO, Art.of(PoolBoard.class, "in-hand"));
        shooter = new ShooterFigure(context);
        String home = first.seats() > 2 ? look.text("side.pair", name(0), name(1)) : name(0);
        scoreboard = new PoolScoreboard(context, List.of(home, name(first.seats() - 1)));
        stake = new StakeCard(context, first.mostStake(), action -> send(Seat.FIRST, action));
        IntStream.range(0, first.seats())
                .mapToObj(Seat::new)
                .forEach(seat ->
                        controls.add(new PoolInput(context, seat, () -> view, stake, action -> send(seat, action))));
    }

    private Optional<LocalPlayer> person(int seat) {
        return context.seating().playerIn(new Seat(seat));
    }

    private String name(int seat) {
        return person(seat)
                .map(player -> look.texts().name("player", player))
                .orElse(look.text(view.opponent(seat) ? "opponent" : "player.bot"));
    }

    private void send(Seat seat, PoolAction action) {
        if (context.act(seat, action) instanceof Verdict.Refused refused) {
            look.play(Sounds.ERROR);
            context.effects().floating(MIDDLE, look.texts().get(refused.reason()), Tone.CAUTION);
        }
    }

    @Override
    public Node status() {
        return new VBox(Boxes.GAP, tally, Type.NOTE.paragraph(look.text("status.advice")));
    }

    @Override
    public void show(PoolView next) {
        PoolView before = view;
        view = next;
        // A break causes many collisions at once, so play each distinct sound only once.
        Set<Sound> sounds = new LinkedHashSet<>();
        RecentEvents.between(before.events(), next.events()).forEach(event -> sounds.add(answer(event)));
        if (next.stage() == PoolView.Stage.AIMING
                && (before.stage() == PoolView.Stage.WAGER || before.stage() == PoolView.Stage.PLACING)) {
            sounds.add(Sounds.SNAP);
        }
        sounds.forEach(look::play);
    }

    private Sound answer(PoolView.Event event) {
        return switch (event.kind()) {
            case STRUCK -> STRUCK;
            case CLACK -> CLACK;
            case CUSHION -> THUD;
            case POTTED -> drop(event);
            case FOUL -> {
                context.effects().floating(MIDDLE, look.text("foul"), Tone.DANGER);
                yield Sounds.ERROR;
            }
        };
    }

    private Sound drop(PoolView.Event event) {
        Vec from = PoolLayout.toBoard(event.at());
        Vec pocket = PoolLayout.toBoard(
                Collections.min(TableShape.POCKETS, Comparator.comparingDouble(event.at()::distanceTo)));
        Entity falling = context.pieces().add(PoolLayout.BALLS, from, PoolLayout.ball(event.ball()));
        context.effects()
                .tween(
                        DROP_SECONDS,
                        done -> {
                            Vec at = from.plus(pocket.minus(from).times(Ease.out(done)));
                            falling.setPosition(at.x(), at.y());
                            falling.setOpacity(1 - done);
                        },
                        falling::removeFromWorld);
        boolean scratch = event.ball() == Ball.CUE;
        context.effects().ripple(pocket, POCKET_RIPPLE, scratch ? Tone.DANGER : Tone.GOOD);
        if (!scratch) {
            context.effects().sparks(pocket, Tone.GOOD);
        }
        return scratch ? THUD : Sounds.progress((Ball.HIGHEST - view.balls().size()) / 2 + 1);
    }

    @Override
    public void frame(double seconds) {
        age += seconds;
        sign.setOpacity(look.reducedMotion() ? 1 : Numbers.lerp(DIMMEST_SIGN, 1, Ease.wave(age, SIGN_SECONDS)));
        for (int number = 0; number < balls.size(); number++) {
            int wanted = number;
            place(
                    balls.get(number),
                    view.balls().stream()
                            .filter(ball -> ball.number() == wanted)
                            .map(Ball::at)
                            .findFirst());
        }
        int seat = view.shooter();
        Optional<LocalPlayer> person = person(seat);
        place(
                inHand,
                person.filter(any -> view.stage() == PoolView.Stage.PLACING)
                        .map(any -> controls.get(seat).inHand()));
        shooter.draw(
                view,
                person.map(Keys::of).orElse(view.opponent(seat) ? "okafor" : "first"),
                person.map(Tone::of).orElse(Tone.EMBER));
        scoreboard.draw(view, words());
        stake.offer(view.stage() == PoolView.Stage.WAGER);
        tally.setText(look.text("status.tally", view.stake(), view.shots()));
    }

    private static void place(Entity piece, Optional<Vec> onTable) {
        piece.setVisible(onTable.isPresent());
        onTable.map(PoolLayout::toBoard).ifPresent(at -> piece.setPosition(at.x(), at.y()));
    }

    private String words() {
        String notice = look.texts().get(view.notice());
        return switch (view.stage()) {
            case WAGER, ROLLING, OVER -> "";
            case PLACING -> look.text("turn.place", notice, name(view.shooter()));
            case AIMING -> look.text("turn.shoot", notice, name(view.shooter()));
        };
    }

    @Override
    public double endingSeconds() {
        return view.stage() == PoolView.Stage.OVER ? ENDING_SECONDS : 0;
    }

    @Override
    public Controls controls() {
        return controls(Seat.FIRST);
    }

    @Override
    public Controls controls(Seat seat) {
        return controls.get(seat.index());
    }
}
