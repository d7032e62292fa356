package dogwatch.fx.games.fishing;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.TextPlate;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.fishing.Fish;
import dogwatch.sim.games.fishing.FishingAction;
import dogwatch.sim.games.fishing.FishingView;
import dogwatch.sim.games.fishing.FishingView.Angler;
import dogwatch.sim.games.fishing.FishingView.State;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.QuadCurve;
import org.jspecify.annotations.Nullable;

/** One angler's line and hook, with its lamp, its tag and whatever hangs from it. */
final class HookPiece extends Group {
    private static final Vec EYE = new Vec(9, -50);
    private static final Vec TAG = new Vec(26, -34);
    private static final double LINE_WIDTH = 1.6;
    private static final double TRAIL_SECONDS = 1.6;
    /** The depth over which the top of the line shifts from the rod's tip to trailing the hook. */
    private static final double SLACK_DEPTH = 500;

    private static final double HOIST_SECONDS = 0.6;
    private static final double TROPHY_DEPTH = -96;
    private static final double SHIELD_RADIUS = 34;
    private static final double SHIELD_DASH = 7;
    /** The height at which the tag of an off-screen hook is shown, under the depth counter. */
    private static final double HIGHEST_TAG = 96;

    private static final double TAG_PITCH = 30;

    private final Look look;
    private final int seat;
    private final String name;
    private final QuadCurve line = new QuadCurve();
    private final Group hook;
    private final Group bait = new Group();
    private final Node steel;
    private final Node lamp;
    private final Node tangle;
    private final Circle shield = new Circle(SHIELD_RADIUS, null);
    private final TextPlate tag;
    private @Nullable FishFigure figure;
    private Vec at;
    private double trail;

    HookPiece(BoardContext<FishingAction> context, int seat, Angler first) {
        look = context.look();
        this.seat = seat;
        name = FishingArt.tag(context, seat);
        at = first.at();
        trail = at.x();
        line.setFill(null);
        line.setStrokeWidth(LINE_WIDTH);
        shield.setStroke(look.color(FishingArt.tone(seat)));
        shield.setStrokeWidth(2);
        shield.getStrokeDashArray().add(SHIELD_DASH);
        steel = look.sprites().centred(FishingArt.named("hook").tinted(FishingArt.tone(seat)));
        steel.setId("hook-" + seat);
        lamp = look.sprites().centred(FishingArt.named("glow"));
        tangle = look.sprites().centred(FishingArt.named("tangle"));
        hook = new Group(lamp, bait, steel, shield, tangle);
        tag = new TextPlate(look, InstrumentText.ENGRAVED);
        tag.setId("tag-" + seat);
        getChildren().addAll(line, hook, tag);
    }

    void draw(FishingView view, double clock, double seconds) {
        Angler angler = view.anglers().get(seat);
        State state = angler.state();
        at = state == State.LANDED
                ? new Vec(
                        Ease.follow(at.x(), angler.rodX(), seconds, HOIST_SECONDS),
                        Ease.follow(at.y(), TROPHY_DEPTH, seconds, HOIST_SECONDS))
                : angler.at();
        Vec shown = FishingArt.onBoard(at, view);
        boolean inSight =
                state != State.NO_HOOK && Numbers.inRange(shown.y(), -FishingView.HEIGHT / 2, FishingView.HEIGHT);
        Geometry.moved(hook, shown.x(), shown.y()).setVisible(inSight);
        lamp.setVisible(at.y() > 0);
        shield.setVisible(angler.shielded());
        tangle.setVisible(state == State.SNAGGED);
        drawCatch(state == State.SNAGGED ? null : angler.fish(), clock);
        line.setVisible(inSight && shown.y() > 0);
        drawLine(view, angler, shown.plus(EYE), clock, seconds);
        drawTag(view, shown, inSight);
    }

    private void drawCatch(@Nullable Fish fish, double clock) {
        if (fish == null) {
            figure = null;
            bait.getChildren().clear();
            return;
        }
        if (figure == null) {
            figure = new FishFigure(look, fish);
            bait.getChildren().add(figure);
        }
        figure.hang(clock);
    }

    private void drawLine(FishingView view, Angler angler, Vec eye, double clock, double seconds) {
        trail = Ease.follow(trail, eye.x(), seconds, TRAIL_SECONDS);
        double rod = Skiff.ROD_DEPTH + Skiff.rocking(clock) - view.top();
        line.setStartX(Numbers.lerp(angler.rodX(), trail, Numbers.clamp(-rod / SLACK_DEPTH, 0, 1)));
        line.setStartY(Math.max(0, rod));
        line.setControlX(line.getStartX());
        line.setControlY((line.getStartY() + eye.y()) / 2);
        line.setEndX(eye.x());
        line.setEndY(eye.y());
        line.setStroke(look.color(angler.state() == State.SNAGGED ? Tone.DANGER : Tone.STEEL));
    }

    private void drawTag(FishingView view, Vec shown, boolean inSight) {
        Angler angler = view.anglers().get(seat);
        boolean aboutToRise = view.stage() == FishingView.Stage.TURNING && shown.y() > 0;
        Fish fish = angler.fish();
        String words = inSight && shown.y() > 0 && angler.state() != State.LANDED ? name : "";
        if (fish != null && angler.state() == State.WAITING && !aboutToRise) {
            words = look.text(
                    "tag.waiting",
                    name,
                    FishingArt.describe(look, fish),
                    FishingView.metres(angler.at().y()),
                    (int) Math.ceil(angler.waitSeconds()));
        } else if (fish != null && !words.isEmpty() && angler.state() != State.SNAGGED) {
            words = look.text("tag.catch", name, FishingArt.describe(look, fish));
        }
        tag.say(words, FishingArt.tone(seat));
        double aside = TAG.x() + tag.width() / 2;
        boolean fits = shown.x() + aside + tag.width() / 2 < FishingView.WIDTH;
        double y = shown.y() < 0 ? HIGHEST_TAG + seat * TAG_PITCH : Math.max(TAG_PITCH / 2, shown.y() + TAG.y());
        Geometry.moved(tag, shown.x() + (fits ? aside : -aside), y);
    }
}
