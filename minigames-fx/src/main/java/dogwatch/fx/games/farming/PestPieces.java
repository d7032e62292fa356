package dogwatch.fx.games.farming;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.board.Effects;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.FarmingView.Doing;
import dogwatch.sim.games.farming.FarmingView.PestView;
import dogwatch.sim.games.farming.Pest;
import dogwatch.styles.Look;
import dogwatch.styles.motion.Ease;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;

/** The pests' figures, which scuttle, flap, tunnel and chew, and tumble away when they are killed. */
final class PestPieces {
    private static final double CELS_A_SECOND = 5;
    private static final Vec BODY = new Vec(0, -12);
    private static final Vec STARS = new Vec(0, -26);
    private static final double FLIGHT = 22;
    private static final double FLUTTER = 8;
    private static final double FLUTTER_SECONDS = 0.7;
    private static final double CHEW = 4;
    private static final double CHEW_SECONDS = 0.4;
    private static final double TUMBLE_SECONDS = 0.6;
    private static final double TUMBLE_DEGREES = 540;
    private static final double TUMBLE_HEIGHT = 70;

    private record Figure(Group node, FrameSprite body, Node stars) {}

    private final Look look;
    private final Effects effects;
    private final Group all = new Group();
    private final Map<Integer, Figure> figures = new HashMap<>();

    PestPieces(BoardContext<FarmingAction> context) {
        look = context.look();
        effects = context.effects();
        FarmingLayout.Layer.VARMINTS.add(context, all);
        Stream.concat(Keys.all(Pest.class).stream(), Stream.of("mound"))
                .forEach(
                        name -> IntStream.range(0, 2).forEach(cel -> look.sprite(FarmingLayout.art(name + "-" + cel))));
    }

    void draw(FarmingView view, double clock) {
        Map<Integer, Figure> gone = new HashMap<>(figures);
        for (PestView varmint : view.varmints()) {
            gone.remove(varmint.id());
            draw(figures.computeIfAbsent(varmint.id(), id -> figure()), varmint, clock);
        }
        figures.keySet().removeAll(gone.keySet());
        gone.values().forEach(this::tumble);
    }

    private Figure figure() {
        FrameSprite body = new FrameSprite(look);
        Node stars = FarmingLayout.sprite(look, FarmingLayout.art("dazed"), STARS);
        Group node = new Group(body, stars);
        all.getChildren().add(node);
        return new Figure(node, body, stars);
    }

    private void draw(Figure figure, PestView varmint, double clock) {
        int cel = varmint.doing() == Doing.REELING ? 0 : (int) (clock * CELS_A_SECOND + varmint.id()) % 2;
        String name = varmint.exposed() ? Keys.of(varmint.pest()) : "mound";
        figure.body().show(FarmingLayout.art(name + "-" + cel));
        figure.body().setScaleX(varmint.facingLeft() ? -1 : 1);
        figure.stars().setVisible(varmint.hurt());
        FrameSprite.placed(
                figure.node(), FarmingLayout.toBoard(varmint.at()).plus(BODY).plus(sway(varmint, clock)));
    }

    private static Vec sway(PestView varmint, double clock) {
        if (varmint.doing() == Doing.EATING) {
            return new Vec(-CHEW * Ease.wave(clock, CHEW_SECONDS), 0);
        }
        return varmint.pest() == Pest.MOTH
                ? new Vec(0, -FLIGHT + FLUTTER * Ease.wave(clock, FLUTTER_SECONDS))
                : Vec.ZERO;
    }

    private void tumble(Figure figure) {
        Group node = figure.node();
        double from = node.getTranslateY();
        figure.stars().setVisible(true);
        effects.tween(
                TUMBLE_SECONDS,
                done -> {
                    node.setOpacity(1 - done * done);
                    if (!look.reducedMotion()) {
                        figure.body().setRotate(TUMBLE_DEGREES * done);
                        node.setTranslateY(from - TUMBLE_HEIGHT * Ease.out(done));
                    }
                },
                () -> all.getChildren().remove(node));
    }
}
