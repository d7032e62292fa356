package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.talk.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value for a named control, which is what an instruction asks for and what a player calls out. */
public record Setting(ControlName name, ControlKind kind, int value) {
    private static final String TOPIC = "set";
    /** A phrase gives a kind by its place here. Recordings hold phrases, so the order must stay. */
    private static final List<ControlKind> KINDS =
            List.of(ControlKind.SWITCH, ControlKind.DIAL, ControlKind.SLIDER, ControlKind.KEYPAD);

    /** Returns the setting that the phrase calls for, or null if it is about something else. */
    static @Nullable Setting calledIn(Phrase phrase) {
        return phrase.topic().equals(TOPIC)
                ? new Setting(
                        new ControlName(phrase.number(0), phrase.number(1)),
                        KINDS.get(phrase.number(2)),
                        phrase.number(3))
                : null;
    }

    Phrase phrase() {
        return Phrase.of(TOPIC, name.first(), name.second(), KINDS.indexOf(kind), value);
    }

    void digest(Digest out) {
        out.add(name.first()).add(name.second()).add(kind).add(value);
    }
}
