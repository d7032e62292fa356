package dogwatch.fx.games.cooking;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** The galley's wall and fire, and the windows in the hood that show which ingredients come next. */
final class StoveScenery {
    private static final Vec FIRE = new Vec(510, 572);
    private static final int FIRE_CELS = 6;
    private static final double CELS_A_SECOND = 10;

    private static final List<Vec> WINDOWS = List.of(new Vec(114, 46), new Vec(416, 46));
    private static final List<String> CAPTIONS = List.of("hood.next", "hood.on_deck");
    private static final double PICTURE_ZOOM = 1.3;
    private static final Vec CAPTION = new Vec(42, -15);
    private static final Vec NAME = new Vec(42, 10);
    private static final Vec COUNTDOWN = new Vec(156, 67);
    private static final double COUNTDOWN_WIDTH = 188;
    private static final double COUNTDOWN_HEIGHT = 7;
    private static final Vec WAITING = new Vec(762, 53);

    private record Window(FoodPicture picture, Text name) {}

    private final Look look;
    private final FrameSprite fire;
    private final List<Art> flames = IntStream.range(0, FIRE_CELS)
            .mapToObj(cel -> CookingLayout.art("fire-" + cel))
            .toList();
    private final List<Window> windows = new ArrayList<>();
    private final Rectangle countdown = new Rectangle(COUNTDOWN.x(), COUNTDOWN.y(), 0, COUNTDOWN_HEIGHT);
    private final Text waiting;

    StoveScenery(BoardContext<CookingAction> context) {
        look = context.look();
        fire = FrameSprite.placed(new FrameSprite(look), FIRE);
        flames.forEach(look::sprite);
        countdown.setFill(look.color(Tone.EMBER));
        waiting = InstrumentText.ADVICE.centred(WAITING, "", look.color(Tone.MUTED));
        Group hood = new Group(countdown, waiting);
        for (int place = 0; place < WINDOWS.size(); place++) {
            Vec at = WINDOWS.get(place);
            Window window = new Window(
                    FrameSprite.placed(new FoodPicture(look, PICTURE_ZOOM), at),
                    InstrumentText.ADVICE.from(at.plus(NAME), "", look.color(Tone.TEXT)));
            window.name().setId("coming-" + place);
            windows.add(window);
            hood.getChildren()
                    .addAll(
                            window.picture(),
                            window.name(),
                            InstrumentText.ENGRAVED.from(
                                    at.plus(CAPTION), look.text(CAPTIONS.get(place)), look.color(Tone.EMBER)));
        }
        CookingLayout.Layer.WALL.add(context, new Backdrop(look, CookingLayout.art("galley")), hood);
        CookingLayout.Layer.FIRE.add(context, fire);
    }

    void draw(CookingView view, double clock) {
        fire.show(flames.get(look.reducedMotion() ? 0 : (int) (clock * CELS_A_SECOND) % FIRE_CELS));
        List<Portion> coming = view.coming();
        for (int place = 0; place < windows.size(); place++) {
            windows.get(place).picture().show(coming, place);
            windows.get(place)
                    .name()
                    .setText(
                            place < coming.size()
                                    ? look.texts()
                                            .name("item", coming.get(place).item())
                                    : look.text("hood.none"));
        }
        double due = Ticks.toSeconds(view.ticksLeft()) / view.options().timing().everySeconds();
        countdown.setWidth(coming.isEmpty() ? 0 : Math.rint(COUNTDOWN_WIDTH * Math.min(1, due)));
        waiting.setText(look.text("hood.waiting", view.waiting()));
    }
}
