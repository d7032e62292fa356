package dogwatch.fx.games.fishing;

import dogwatch.fx.instruments.Flipbook;
import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.Obstacle;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** The obstacles and fish that are in view. Each has a figure only while it is in view. */
final class Wildlife extends Group {
    /** The position of the tip in a left ledge's picture, measured from its right end and its top. */
    private static final Vec TIP = new Vec(12, 16);

    private static final List<Double> PLANTS_BEHIND_TIP = List.of(120.0, 185.0, 400.0);
    private static final double PLANT_ROOT = -8;
    private static final Vec BELL = new Vec(0, -10);
    private static final Vec ARMS = new Vec(-36, 0);
    private static final int ARM_FRAMES = 6;
    private static final double ARM_CYCLES_PER_SECOND = 1.4;
    private static final double BOB = 3;
    private static final double BOB_SECONDS = 2.2;

    private final Look look;
    private final FishingWater water;
    private final Group rocks = new Group();
    private final Group shoal = new Group();
    private final Map<Integer, Group> obstacles = new HashMap<>();
    private final Map<Integer, FishFigure> fish = new HashMap<>();

    Wildlife(Look look, FishingWater water) {
        this.look = look;
        this.water = water;
        getChildren().addAll(rocks, shoal);
        // Request the sprites early, so that they are baked before they come into view.
        Stream.of(Obstacle.Kind.values()).forEach(kind -> figure(new Obstacle(0, kind, Vec.ZERO, 0)));
    }

    void draw(FishingView view, double clock) {
        obstacles.keySet().retainAll(view.obstacles().stream().map(Obstacle::id).toList());
        fish.keySet().retainAll(view.fish().stream().map(Fish::id).toList());
        for (Obstacle obstacle : view.obstacles()) {
            Group figure = obstacles.computeIfAbsent(obstacle.id(), id -> figure(obstacle));
            Vec at = FishingArt.onBoard(obstacle.at(), view);
            boolean afloat = obstacle.kind() == Obstacle.Kind.FLOTSAM || obstacle.kind() == Obstacle.Kind.JELLY;
            Geometry.moved(figure, at.x(), at.y() + (afloat ? bob(clock + obstacle.id()) : 0));
            if (figure.getChildren().get(0) instanceof Flipbook arms) {
                arms.show((clock + obstacle.id()) * ARM_CYCLES_PER_SECOND);
            }
        }
        for (Fish one : view.fish()) {
            Vec at = FishingArt.onBoard(one.at(), view);
            Geometry.moved(
                            fish.computeIfAbsent(one.id(), id -> new FishFigure(look, one)),
                            at.x(),
                            at.y() + bob(clock + one.id()))
                    .swim(one.drift(), clock + one.id());
        }
        hold(rocks, obstacles.values());
        hold(shoal, fish.values());
    }

    private static double bob(double clock) {
        return BOB * (2 * Ease.wave(clock, BOB_SECONDS) - 1);
    }

    private static void hold(Group layer, Collection<? extends Node> figures) {
        layer.getChildren().retainAll(figures);
        figures.stream().filter(figure -> figure.getParent() == null).forEach(layer.getChildren()::add);
    }

    private Group figure(Obstacle obstacle) {
        return switch (obstacle.kind()) {
            case LEFT_LEDGE -> ledge("ledge-left", -1, obstacle.id());
            case RIGHT_LEDGE -> ledge("ledge-right", 1, obstacle.id());
            case FLOTSAM -> new Group(look.sprites().centred(FishingArt.of("flotsam", water)));
            case JELLY -> jelly();
        };
    }

    private Group ledge(String name, int towardsWall, int id) {
        Group ledge = new Group();
        for (int index = 0; index < PLANTS_BEHIND_TIP.size(); index++) {
            ImageView plant = look.sprite(FishingArt.of("plant-" + (id + index) % 2, water));
            ledge.getChildren()
                    .add(Geometry.moved(
                            plant,
                            towardsWall * PLANTS_BEHIND_TIP.get(index) - plant.getFitWidth() / 2,
                            PLANT_ROOT - plant.getFitHeight()));
        }
        ImageView rock = look.sprite(FishingArt.of(name, water));
        ledge.getChildren()
                .add(Geometry.moved(rock, towardsWall < 0 ? TIP.x() - rock.getFitWidth() : -TIP.x(), -TIP.y()));
        return ledge;
    }

    private Group jelly() {
        Tone tone = water == FishingWater.KELP_TRENCH ? Tone.VIOLET : Tone.PINK;
        return new Group(
                Geometry.moved(
                        new Flipbook(look, FishingArt.named("jelly-arms").tinted(tone), ARM_FRAMES),
                        ARMS.x(),
                        ARMS.y()),
                Geometry.moved(
                        look.sprites().centred(FishingArt.named("jelly-bell").tinted(tone)), BELL.x(), BELL.y()));
    }
}
