package dogwatch.app.format.lights;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.contract.Keys;
import java.util.List;

/**
 * One lamp or switch.
 *
 * @param channel its first channel, counted from 1
 * @param brightness from 0 to 1, by which all its levels are multiplied
 * @param follows whether it follows the ship while none of its rules applies
 * @param longestOnMillis the longest that a switch stays on
 * @param rules of those that apply, the first one counts
 */
public record Fixture(
        String id,
        Type type,
        int universe,
        int channel,
        double brightness,
        boolean follows,
        long longestOnMillis,
        List<Rule> rules) {
    /** The kinds of fixture. */
    public enum Type {
        RGB(3),
        RGBW(4),
        DIMMER(1),
        SWITCH(1);

        private final int channels;

        Type(int channels) {
            this.channels = channels;
        }

        public int channels() {
            return channels;
        }
    }

    public Fixture {
        rules = List.copyOf(rules);
    }

    public int lastChannel() {
        return channel + type.channels() - 1;
    }

    public boolean isSwitch() {
        return type == Type.SWITCH;
    }

    /** Says what it is and where it is patched, as in "rgb, universe 1, channels 1 to 3". */
    public String patch() {
        return ErrorText.say(
                type.channels() == 1 ? "lights.patch.one" : "lights.patch.several",
                Keys.of(type),
                universe,
                channel,
                lastChannel());
    }
}
