package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.CookingView.Finished;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.text.Text;

/** The serving hatch: the plate, what is on it, and the crewmate who is waiting to eat it. */
final class ServingHatch {
    /** The waiting crewmate's expression. */
    enum Mood {
        WAITING,
        PLEASED,
        AGHAST
    }

    private static final Vec DINER = new Vec(1083, 376);
    private static final Vec COUNTER = new Vec(1081, 560);
    private static final Vec SIGN = new Vec(1081, 575);
    private static final Vec PLATE = new Vec(1078, 452);
    private static final List<Vec> HELPINGS = List.of(
            new Vec(0, 0), new Vec(-52, 0), new Vec(52, 0), new Vec(-26, -22), new Vec(26, -22), new Vec(0, -42));
    private static final double HELPING_ZOOM = 1.2;
    private static final double MOOD_SECONDS = 1.4;
    private static final double BREATH = 4;
    private static final double BREATH_SECONDS = 2.4;

    private final Look look;
    private final FrameSprite diner;
    private final Text sign;
    private final List<FoodPicture> helpings = new ArrayList<>();
    private Mood mood = Mood.WAITING;
    private double moodAge;

    ServingHatch(BoardContext<CookingAction> context) {
        look = context.look();
        diner = new FrameSprite(look);
        sign = InstrumentText.ADVICE.centred(SIGN, "", look.color(Tone.TEXT));
        Stream.of(Mood.values()).map(ServingHatch::face).forEach(look::sprite);
        Group plate = new Group();
        for (Vec offset : HELPINGS) {
            helpings.add(FrameSprite.placed(new FoodPicture(look, HELPING_ZOOM), PLATE.plus(offset)));
        }
        helpings.forEach(helping -> plate.getChildren().add(0, helping));
        CookingLayout.Layer.FOOD.add(
                context, diner, CookingLayout.sprite(look, CookingLayout.art("counter"), COUNTER), plate, sign);
    }

    private static Art face(Mood mood) {
        return CookingLayout.art("diner-" + Keys.of(mood));
    }

    void feel(Mood next) {
        mood = next;
        moodAge = 0;
    }

    void draw(CookingView view, double seconds) {
        moodAge += seconds;
        diner.show(face(moodAge < MOOD_SECONDS || view.stage() == CookingView.Stage.DONE ? mood : Mood.WAITING));
        FrameSprite.placed(
                diner, DINER.plus(new Vec(0, look.reducedMotion() ? 0 : BREATH * Ease.wave(moodAge, BREATH_SECONDS))));
        List<CookingView.Piece> served = view.finished().stream()
                .filter(Finished::served)
                .map(Finished::piece)
                .toList();
        for (int place = 0; place < served.size(); place++) {
            helpings.get(place)
                    .show(
                            served.get(place).portion(),
                            served.get(place).doneness(view.options().timing()));
        }
        sign.setText(look.text("hatch.served", served.size(), view.chosen().size()));
    }
}
