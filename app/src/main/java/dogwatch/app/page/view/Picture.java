package dogwatch.app.page.view;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Speaker;
import dogwatch.styles.Tone;
import org.jspecify.annotations.Nullable;

/**
 * A picture on a card or a button.
 *
 * @param art the path of the game's own art, as in "portraits/elder.svg"
 * @param authorsFile the name of the scenario's picture, which is shown in place of the art once it has loaded
 */
public record Picture(Shape shape, String art, @Nullable String authorsFile) {
    /** How a picture is laid out. */
    public enum Shape {
        ICON,
        PORTRAIT,
        /** It spans its card, or lies behind its button. */
        WIDE
    }

    public static Picture icon(String folder, String name) {
        return new Picture(Shape.ICON, folder + "/" + name + ".svg", null);
    }

    public static Picture icon(String folder, String name, Tone tint) {
        return new Picture(Shape.ICON, icon(folder, name).art() + "?tint=" + Keys.of(tint), null);
    }

    public static Picture wide(String folder, String name) {
        return new Picture(Shape.WIDE, icon(folder, name).art(), null);
    }

    public static Picture of(Portrait portrait) {
        return new Picture(Shape.PORTRAIT, icon("portraits", Keys.of(portrait)).art(), null);
    }

    public static Picture of(Speaker speaker) {
        return new Picture(Shape.PORTRAIT, of(speaker.portrait()).art(), speaker.picture());
    }

    public static Picture of(Refit refit) {
        return icon("refits", "refit-" + Keys.of(refit), Tone.of(refit.station()));
    }
}
