package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import java.util.Objects;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A page of plates, text and pictures over a board. It is rebuilt whenever its subject changes. */
public final class InfoPage extends Group {
    private static final double RIM = 2;
    private static final double CHOSEN_RIM = 4;

    /** From the middle of a line of words down to its baseline. */
    private static final double HALF_LINE = 7;

    private final Look look;
    private @Nullable Object told;

    public InfoPage(Look look) {
        this.look = look;
    }

    /** Clears the page and runs the writer, unless the subject equals the last one. A null subject leaves it empty. */
    public void rebuildIfChanged(@Nullable Object subject, Runnable writer) {
        if (!Objects.equals(subject, told)) {
            told = subject;
            getChildren().clear();
            if (subject != null) {
                writer.run();
            }
        }
    }

    public Rectangle plate(Rectangle2D place, Tone fill, Tone rim) {
        Rectangle plate = Geometry.rounded(Geometry.block(place));
        plate.setFill(look.color(fill));
        plate.setStroke(look.color(rim));
        plate.setStrokeWidth(RIM);
        return put(plate);
    }

    /** Adds a button, with a thick rim if it is chosen. */
    public void button(Rectangle2D place, String words, Tone tone, boolean chosen) {
        plate(place, chosen ? Tone.RAISED : Tone.GROUND, chosen ? tone : Tone.LINE)
                .setStrokeWidth(chosen ? CHOSEN_RIM : RIM);
        Vec middle = Geometry.middleOf(place).plus(new Vec(0, HALF_LINE));
        centred(InstrumentText.ADVICE, middle, words, chosen ? tone : Tone.MUTED);
    }

    /** Adds a bar that is filled from the left by a share from 0 to 1. */
    public void bar(Rectangle2D place, double share, Tone tone) {
        put(Geometry.block(place, look.color(Tone.LINE)));
        put(new Rectangle(place.getMinX(), place.getMinY(), share * place.getWidth(), place.getHeight()))
                .setFill(look.color(tone));
    }

    public void from(InstrumentText instrumentText, Vec start, String words, Tone tone) {
        put(instrumentText.from(start, words, look.color(tone)));
    }

    public void centred(InstrumentText instrumentText, Vec middle, String words, Tone tone) {
        put(instrumentText.centred(middle, words, look.color(tone)));
    }

    public void upTo(InstrumentText instrumentText, Vec end, String words, Tone tone) {
        put(instrumentText.upTo(end, words, look.color(tone)));
    }

    public void picture(Art art, Vec centre) {
        put(FrameSprite.placed(look.sprites().centred(art), centre));
    }

    public <N extends Node> N put(N node) {
        getChildren().add(node);
        return node;
    }
}
