package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.AirborneFood;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.CookingView.Piece;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.sim.games.cooking.StoveLayout;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The food in the air: each piece tumbles, changes as it cooks, and carries its own bar. */
final class FoodPieces {
    private static final double BAR_WIDTH = 92;
    private static final double BAR_HEIGHT = 10;
    private static final double BAR_GAP = 18;
    private static final double RIM = 3;
    private static final double BAND_OVERHANG = 4;
    private static final double BADGE_GAP = 18;
    private static final double DEGREES_A_UNIT = 70;
    private static final double ROCK = 14;
    private static final double ROCK_SECONDS = 1.1;
    private static final double VAPOUR_GAP = 26;

    private final Look look;
    private final Group bodies = new Group();
    private final Group gauges = new Group();
    private final Map<Integer, Figure> figures = new HashMap<>();
    private List<Portion> baked = List.of();

    FoodPieces(BoardContext<CookingAction> context) {
        look = context.look();
        CookingLayout.Layer.FOOD.add(context, bodies);
        CookingLayout.Layer.GAUGES.add(context, gauges);
        Stream.of("steam", "smoke", "ready", "late", "spoilt", "flare", "mark")
                .map(CookingLayout::art)
                .forEach(look::sprite);
    }

    /** Bakes the chosen foods' sprites early, so that none misses a frame when it enters, browns or burns. */
    void bakeAhead(CookingView view) {
        if (!view.chosen().equals(baked)) {
            baked = view.chosen();
            for (Portion portion : baked) {
                FoodPicture unseen = new FoodPicture(
                        look, CookingLayout.zoomOf(view.options().foodOf(portion.item())));
                Stream.of(Doneness.values()).forEach(doneness -> unseen.show(portion, doneness));
            }
        }
    }

    void draw(CookingView view, double clock) {
        Map<Integer, Figure> gone = new HashMap<>(figures);
        for (Piece piece : view.flying()) {
            gone.remove(piece.id());
            figures.computeIfAbsent(
                            piece.id(), id -> new Figure(piece, view.options().timing()))
                    .draw(piece, view.options(), clock);
        }
        figures.keySet().removeAll(gone.keySet());
        gone.values().forEach(Figure::remove);
    }

    /** One piece of food. Its bar runs from raw to burnt, and a frame on it marks the perfect range. */
    private final class Figure {
        private final FoodPicture picture;
        private final FrameSprite vapour = new FrameSprite(look);
        private final FrameSprite badge = new FrameSprite(look);
        private final Rectangle fill = new Rectangle(-BAR_WIDTH / 2, 0, 0, BAR_HEIGHT);
        private final Node mark = look.sprites().centred(CookingLayout.art("mark"));
        private final Group body;
        private final Group gauge;
        private final double unitsASecond;

        Figure(Piece piece, CookingOptions.Timing timing) {
            CookingOptions.Food food = piece.food();
            unitsASecond = BAR_WIDTH / (food.cookSeconds() + timing.burnSeconds());
            picture = new FoodPicture(look, CookingLayout.zoomOf(food));
            body = new Group(
                    FrameSprite.placed(vapour, new Vec(0, -food.radius() * CookingLayout.UNIT - VAPOUR_GAP)), picture);
            Rectangle track = new Rectangle(-BAR_WIDTH / 2 - RIM, -RIM, BAR_WIDTH + 2 * RIM, BAR_HEIGHT + 2 * RIM);
            track.setFill(look.color(Tone.GROUND));
            track.setStroke(look.color(Tone.MUTED));
            Rectangle band = new Rectangle(
                    -BAR_WIDTH / 2 + (food.cookSeconds() - timing.perfectSeconds()) * unitsASecond,
                    -BAND_OVERHANG,
                    2 * timing.perfectSeconds() * unitsASecond,
                    BAR_HEIGHT + 2 * BAND_OVERHANG);
            band.setFill(null);
            band.setStroke(look.color(Tone.GOOD));
            band.setStrokeWidth(RIM);
            gauge = new Group(
                    track, fill, band, FrameSprite.placed(badge, new Vec(BAR_WIDTH / 2 + BADGE_GAP, BAR_HEIGHT / 2)));
            bodies.getChildren().add(body);
            gauges.getChildren().addAll(mark, gauge);
        }

        void draw(Piece piece, CookingOptions options, double clock) {
            Doneness doneness = piece.doneness(options.timing());
            AirborneFood airborneFood = piece.flight();
            Vec at = CookingLayout.toBoard(airborneFood.at());
            FrameSprite.placed(body, at);
            FrameSprite.placed(gauge, at.plus(new Vec(0, airborneFood.radius() * CookingLayout.UNIT + BAR_GAP)));
            gauge.setVisible(airborneFood.at().x() <= StoveLayout.COUNTER);
            picture.show(piece.portion(), doneness);
            picture.setRotate(
                    look.reducedMotion()
                            ? 0
                            : DEGREES_A_UNIT * airborneFood.at().x() + ROCK * Ease.wave(clock, ROCK_SECONDS));
            fill.setWidth(Math.min(BAR_WIDTH, Math.rint(piece.cooked() * unitsASecond)));
            fill.setFill(look.color(CookingLayout.toneOf(doneness)));
            switch (doneness) {
                case RAW, UNDERDONE -> dress(null, null);
                case PERFECT -> dress(CookingLayout.art("ready"), CookingLayout.art("steam"));
                case OVERDONE -> dress(CookingLayout.art("late"), CookingLayout.art("smoke"));
                case BURNT -> dress(CookingLayout.art("spoilt"), CookingLayout.art("smoke"));
            }
            mark.setVisible(options.pan().landingMarks() && !piece.plateBound());
            if (mark.isVisible()) {
                FrameSprite.placed(
                        mark,
                        CookingLayout.toBoard(new Vec(
                                airborneFood
                                        .landing(options.pan().gravity())
                                        .flight()
                                        .at()
                                        .x(),
                                StoveLayout.PAN)));
            }
        }

        private void dress(@Nullable Art sign, @Nullable Art fumes) {
            badge.show(sign);
            vapour.show(fumes);
        }

        void remove() {
            bodies.getChildren().remove(body);
            gauges.getChildren().removeAll(mark, gauge);
        }
    }
}
