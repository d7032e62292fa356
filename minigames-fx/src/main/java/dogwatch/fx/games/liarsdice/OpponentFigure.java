package dogwatch.fx.games.liarsdice;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.liarsdice.Opponent;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.faces.FaceArt;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** A figure across the table, who breathes, blinks, speaks and shows tells. */
final class OpponentFigure extends Group {
    /** The figure's facial expression. */
    enum Mood {
        CALM,
        BLINK,
        THINK,
        TALK,
        TELL,
        GLAD,
        SOUR
    }

    private static final double BREATH_SECONDS = 3.4;
    private static final double BREATH = 3;
    private static final double BLINK_SECONDS = 0.14;
    private static final double TALK_SECONDS = 0.5;
    private static final double SLUMP = 14;
    private static final double FIDGET = 6;
    private static final double FIDGET_SECONDS = 0.7;

    private final Look look;
    private final String who;
    private final Group head;
    private final FrameSprite face;
    private final FrameSprite tell;
    private Mood mood = Mood.CALM;
    private double age;
    private double talking;

    /** Creates the figure of a crew opponent, or of the second person if {@code regular} is null. */
    OpponentFigure(Look look, @Nullable Opponent opponent, Tone tone, int seat) {
        this.look = look;
        who = opponent == null ? "guest" : Keys.of(opponent);
        age = seat;
        face = new FrameSprite(look);
        tell = new FrameSprite(look);
        head = new Group(look.sprites().centred(FaceArt.head(who).tinted(tone)), face, tell);
        getChildren().addAll(look.sprites().centred(art(who + "-body").tinted(tone)), head);
    }

    private static Art art(String name) {
        return Art.of(OpponentFigure.class, name);
    }

    void show(Mood next) {
        mood = next;
        tell.show(next == Mood.TELL ? art(who + "-tell") : null);
    }

    void speak() {
        talking = TALK_SECONDS;
    }

    void frame(double seconds) {
        age += seconds;
        talking -= seconds;
        Mood shown = mood == Mood.CALM && age % BREATH_SECONDS < BLINK_SECONDS ? Mood.BLINK : mood;
        face.show(FaceArt.expression(Keys.of(talking > 0 ? Mood.TALK : shown)));
        double motion = look.reducedMotion() ? 0 : 1;
        FrameSprite.placed(
                head, new Vec(0, (mood == Mood.SOUR ? SLUMP : 0) + motion * BREATH * Ease.wave(age, BREATH_SECONDS)));
        FrameSprite.placed(tell, new Vec(0, mood == Mood.TELL ? motion * FIDGET * Ease.wave(age, FIDGET_SECONDS) : 0));
    }
}
