package dogwatch.fx.games.farming;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingAction;
import dogwatch.sim.games.farming.FarmingView;
import dogwatch.sim.games.farming.FarmingView.Plant;
import dogwatch.sim.games.farming.GardenLayout;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** One plot: its plant at each stage, its water and health meters, and a bubble for what it needs. */
final class PlotPiece {
    /** This and {@code GROWN} are the levels of growth at which a plant changes picture. */
    private static final double YOUNG = 0.2;

    private static final double GROWN = 0.6;
    private static final double THIRSTY = 0.2;
    private static final double WET = 0.5;
    private static final double BITING_RANGE = 0.5;
    private static final double DROOP = 0.8;

    private static final Vec GAUGES = new Vec(0, 34);
    private static final Vec WATER_BAR = new Vec(-26, -8);
    private static final Vec HEALTH_BAR = new Vec(-26, 2);
    private static final double BAR_WIDTH = 63;
    private static final double BAR_HEIGHT = 6;
    private static final Vec BUBBLE = new Vec(30, -30);
    private static final double BOB = 3;
    private static final double BOB_SECONDS = 1.3;
    private static final List<String> STAGES = List.of("young", "grown", "ripe");

    private final Look look;
    private final int plot;
    private final Vec centre;
    private final Node wet;
    private final FrameSprite plant;
    private final FrameSprite bubble;
    private final Rectangle water = new Rectangle(WATER_BAR.x(), WATER_BAR.y(), 0, BAR_HEIGHT);
    private final Rectangle health = new Rectangle(HEALTH_BAR.x(), HEALTH_BAR.y(), 0, BAR_HEIGHT);
    private final Group gauges;

    private PlotPiece(Look look, int plot, Group ground, Group above) {
        this.look = look;
        this.plot = plot;
        centre = FarmingLayout.toBoard(GardenLayout.centreOf(plot));
        wet = FarmingLayout.sprite(look, FarmingLayout.art("wet"), centre);
        plant = FrameSprite.placed(new FrameSprite(look), centre);
        bubble = new FrameSprite(look);
        water.setFill(look.color(Tone.INFO));
        gauges = FrameSprite.placed(
                new Group(look.sprites().centred(FarmingLayout.art("gauges")), water, health), centre.plus(GAUGES));
        ground.getChildren().addAll(wet, plant, gauges);
        above.getChildren().add(bubble);
    }

    static List<PlotPiece> all(BoardContext<FarmingAction> context) {
        Group ground = new Group();
        Group above = new Group();
        FarmingLayout.Layer.PLANTS.add(context, ground);
        FarmingLayout.Layer.GAUGES.add(context, above);
        bakeAhead(context.look());
        return IntStream.range(0, GardenLayout.PLOTS)
                .mapToObj(plot -> new PlotPiece(context.look(), plot, ground, above))
                .toList();
    }

    /** Bakes the sprites early, so that no plant misses a frame when it first reaches a stage. */
    private static void bakeAhead(Look look) {
        Stream<String> crops = Item.of(Item.Kind.VEGETABLE).stream()
                .flatMap(crop -> STAGES.stream().map(stage -> Keys.of(crop) + "-" + stage));
        Stream.concat(Stream.of("sprout"), crops)
                .forEach(name -> Stream.of(Tone.GOOD, Tone.EMBER)
                        .forEach(leaves -> look.sprite(FarmingLayout.art(name).tinted(leaves))));
        Stream.of("dead", "thirsty", "ready", "bitten").map(FarmingLayout::art).forEach(look::sprite);
    }

    static boolean thirsty(Plant plant) {
        return plant.alive() && plant.water() < THIRSTY;
    }

    void draw(FarmingView view, double clock) {
        Plant now = view.plantIn(plot);
        boolean alive = now != null && now.alive();
        gauges.setVisible(alive);
        wet.setVisible(now != null && now.alive() && now.water() > WET);
        plant.show(now == null ? null : pictureOf(now));
        plant.setScaleY(now != null && now.alive() && now.water() == 0 ? DROOP : 1);
        Art need = now != null && now.alive() ? needOf(now, view) : null;
        bubble.show(need);
        if (now != null && now.alive()) {
            water.setWidth(Math.ceil(BAR_WIDTH * now.water()));
            health.setWidth(Math.ceil(BAR_WIDTH * now.health()));
            health.setFill(look.color(now.health() < view.options().care().poorHealth() ? Tone.DANGER : Tone.GOOD));
        }
        if (need != null) {
            double bob = look.reducedMotion()
                    ? 0
                    : BOB * Ease.wave(clock + (double) plot / GardenLayout.COLUMNS, BOB_SECONDS);
            FrameSprite.placed(bubble, centre.plus(BUBBLE).minus(new Vec(0, bob)));
        }
    }

    private static Art pictureOf(Plant plant) {
        if (!plant.alive()) {
            return FarmingLayout.art("dead");
        }
        String stage = STAGES.get(plant.ripe() ? 2 : plant.growth() >= GROWN ? 1 : 0);
        String name =
                plant.growth() < YOUNG ? "sprout" : Keys.of(plant.crop().seed().crop()) + "-" + stage;
        return FarmingLayout.art(name).tinted(plant.water() > 0 ? Tone.GOOD : Tone.EMBER);
    }

    private static @Nullable Art needOf(Plant plant, FarmingView view) {
        for (FarmingView.PestView varmint : view.varmints()) {
            if (varmint.doing() == FarmingView.Doing.EATING && varmint.at().distanceTo(plant.at()) < BITING_RANGE) {
                return FarmingLayout.art("bitten");
            }
        }
        if (plant.ripe()) {
            return FarmingLayout.art("ready");
        }
        return thirsty(plant) ? FarmingLayout.art("thirsty") : null;
    }
}
