package dogwatch.sim.contract;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One handicap, with an intensity from 0 to 1 and its cause. */
public record Modifier(
        ModifierType type,
        double intensity,
        @StoredAs("description") Message cause) {
    public Modifier {
        if (!(intensity >= 0 && intensity <= 1)) {
            throw new IllegalArgumentException("intensity must be from 0 to 1, not " + intensity);
        }
    }

    /** Creates a modifier whose cause is literal text. */
    public Modifier(ModifierType type, double intensity, String description) {
        this(type, intensity, Message.literal(description));
    }

    /** Returns the cause's text if it is literal, or else its key and arguments. */
    public String description() {
        return cause.toString();
    }

    /** Returns a practice modifier, which the player asked for and which has no cause on the ship. */
    public static Modifier drill(ModifierType type, double intensity) {
        return new Modifier(type, intensity, Message.of("modifier.cause.drill"));
    }

    /** Every type of modifier at one intensity. */
    public static List<Modifier> allAt(double intensity) {
        return Arrays.stream(ModifierType.values())
                .map(type -> drill(type, intensity))
                .toList();
    }

    /** Keeps the strongest of each type, in the order in which the types first appear. */
    public static List<Modifier> strongest(List<Modifier> modifiers) {
        Map<ModifierType, Modifier> kept = new LinkedHashMap<>();
        for (Modifier modifier : modifiers) {
            kept.merge(modifier.type(), modifier, (old, next) -> next.intensity() > old.intensity() ? next : old);
        }
        return List.copyOf(kept.values());
    }
}
