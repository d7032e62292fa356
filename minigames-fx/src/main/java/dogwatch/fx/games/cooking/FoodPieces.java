package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.CelSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookAction;
import dogwatch.sim.games.cooking.CookOptions;
import dogwatch.sim.games.cooking.CookView;
import dogwatch.sim.games.cooking.CookView.Piece;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Flight;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.sim.games.cooking.Stove;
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

    FoodPieces(BoardContext<CookAction> context) {
        look = context.look();
        Galley.Layer.FOOD.add(context, bodies);
        Galley.Layer.GAUGES.add(context, gauges);
        Stream.of("steam", "smoke", "ready", "late", "spoilt", "flare", "mark")
                .map(Galley::art)
                .forEach(look::sprite);
    }

    /** So that no piece is missing for a frame when it enters, browns or burns. */
    void bakeAhead(CookView view) {
        if (!view.chosen().equals(baked)) {
            baked = view.chosen();
            for (Portion portion : baked) {
                FoodPicture unseen =
                        new FoodPicture(look, Galley.zoomOf(view.options().foodOf(portion.item())));
                Stream.of(Doneness.values()).forEach(doneness -> unseen.show(portion, doneness));
            }
        }
    }

    void draw(CookView view, double clock) {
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

    /** One piece. Its bar runs from raw to burnt, and a frame on it marks the perfect stretch. */
    private final class Figure {
        private final FoodPicture picture;
        private final CelSprite vapour = new CelSprite(look);
        private final CelSprite badge = new CelSprite(look);
        private final Rectangle fill = new Rectangle(-BAR_WIDTH / 2, 0, 0, BAR_HEIGHT);
        private final Node mark = look.sprites().centred(Galley.art("mark"));
        private final Group body;
        private final Group gauge;
        private final double unitsASecond;

        Figure(Piece piece, CookOptions.Timing timing) {
            CookOptions.Food food = piece.food();
            unitsASecond = BAR_WIDTH / (food.cookSeconds() + timing.burnSeconds());
            picture = new FoodPicture(look, Galley.zoomOf(food));
            body = new Group(CelSprite.placed(vapour, new Vec(0, -food.radius() * Galley.UNIT - VAPOUR_GAP)), picture);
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
                    track, fill, band, CelSprite.placed(badge, new Vec(BAR_WIDTH / 2 + BADGE_GAP, BAR_HEIGHT / 2)));
            bodies.getChildren().add(body);
            gauges.getChildren().addAll(mark, gauge);
        }

        void draw(Piece piece, CookOptions options, double clock) {
            Doneness doneness = piece.doneness(options.timing());
            Flight flight = piece.flight();
            Vec at = Galley.toBoard(flight.at());
            CelSprite.placed(body, at);
            CelSprite.placed(gauge, at.plus(new Vec(0, flight.radius() * Galley.UNIT + BAR_GAP)));
            gauge.setVisible(flight.at().x() <= Stove.COUNTER);
            picture.show(piece.portion(), doneness);
            picture.setRotate(
                    look.reducedMotion()
                            ? 0
                            : DEGREES_A_UNIT * flight.at().x() + ROCK * Ease.wave(clock, ROCK_SECONDS));
            fill.setWidth(Math.min(BAR_WIDTH, Math.rint(piece.cooked() * unitsASecond)));
            fill.setFill(look.color(Galley.toneOf(doneness)));
            switch (doneness) {
                case RAW, UNDERDONE -> dress(null, null);
                case PERFECT -> dress(Galley.art("ready"), Galley.art("steam"));
                case OVERDONE -> dress(Galley.art("late"), Galley.art("smoke"));
                case BURNT -> dress(Galley.art("spoilt"), Galley.art("smoke"));
            }
            mark.setVisible(options.pan().landingMarks() && !piece.plateBound());
            if (mark.isVisible()) {
                CelSprite.placed(
                        mark,
                        Galley.toBoard(new Vec(
                                flight.landing(options.pan().gravity())
                                        .flight()
                                        .at()
                                        .x(),
                                Stove.PAN)));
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
