package dogwatch.fx.games.pool;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.pool.Ball;
import dogwatch.sim.games.pool.PoolView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The displays above and below the table: each side's remaining balls, the latest notice and the power gauge. */
final class PoolScoreboard {
    private static final double MIDDLE = 376;
    private static final List<Double> SIDES = List.of(190.0, 562.0);
    private static final double NAME_Y = 32;
    private static final double BALLS_Y = 58;
    private static final double BALL_PITCH = 30;
    private static final double BALL_ZOOM = 1.3;
    private static final Vec NOTICE = new Vec(MIDDLE, 574);
    private static final Rectangle2D POWER = new Rectangle2D(226, 84, 300, 12);

    private final Look look;
    private final List<String> sides;
    private final List<Text> names = new ArrayList<>();
    private final Group needed = new Group();
    private final TextPlate notice;
    private final Rectangle power = new Rectangle(POWER.getMinX(), POWER.getMinY(), 0, POWER.getHeight());
    private final Group gauge;
    private List<List<Integer>> shown = List.of();

    PoolScoreboard(BoardContext<?> context, List<String> sides) {
        look = context.look();
        this.sides = sides;
        SIDES.forEach(x -> names.add(InstrumentText.ADVICE.centred(new Vec(x, NAME_Y), "", look.color(Tone.TEXT))));
        notice = FrameSprite.placed(new TextPlate(look, InstrumentText.ENGRAVED), NOTICE);
        Rectangle well = Geometry.block(POWER, look.color(Tone.GROUND));
        well.setStroke(look.color(Tone.TEXT));
        power.setFill(look.color(Tone.CAUTION));
        Vec label = new Vec(POWER.getMinX() - Boxes.GAP, POWER.getMaxY());
        gauge = new Group(well, power, InstrumentText.ENGRAVED.upTo(label, look.text("power"), look.color(Tone.TEXT)));
        context.pieces().add(PoolLayout.WORDS, new Group(List.copyOf(names)), needed, notice, gauge);
    }

    void draw(PoolView view, String words) {
        notice.say(words, view.stage() == PoolView.Stage.PLACING ? Tone.CAUTION : Tone.TEXT);
        gauge.setVisible(view.power() >= 0);
        power.setWidth(POWER.getWidth() * Math.max(0, view.power()));
        List<List<Integer>> wanted = new ArrayList<>();
        for (int side = 0; side < SIDES.size(); side++) {
            int seat = side * (view.seats() - 1);
            Ball.Group group = view.groupOf(seat);
            boolean atTable = view.opponent(view.shooter()) == view.opponent(seat);
            String title = look.text(
                    "side",
                    sides.get(side),
                    group == null ? look.text("group.open") : look.texts().name("group", group));
            names.get(side).setText(atTable ? look.text("side.at_table", title) : title);
            names.get(side).setFill(look.color(atTable ? Tone.YELLOW : Tone.MUTED));
            wanted.add(
                    group == null
                            ? List.of()
                            : view.targetsOf(seat).stream()
                                    .map(Ball::number)
                                    .sorted()
                                    .toList());
        }
        if (!wanted.equals(shown)) {
            shown = wanted;
            drawNeeded();
        }
    }

    private void drawNeeded() {
        needed.getChildren().clear();
        for (int side = 0; side < SIDES.size(); side++) {
            List<Integer> balls = shown.get(side);
            for (int place = 0; place < balls.size(); place++) {
                Vec at = new Vec(SIDES.get(side) + BALL_PITCH * (place - (balls.size() - 1) / 2.0), BALLS_Y);
                needed.getChildren()
                        .add(FrameSprite.placed(
                                look.sprites()
                                        .centred(PoolLayout.ball(balls.get(place))
                                                .zoomed(BALL_ZOOM)),
                                at));
            }
        }
    }
}
