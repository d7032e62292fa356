package dogwatch.sim.contract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game is told when it starts.
 *
 * @param taskId absent in practice
 * @param timeLimit seconds; 0 means that there is none
 */
public record MiniGameContext(
        @Nullable String taskId,
        String minigameType,
        int difficulty,
        int timeLimit,
        List<Modifier> modifiers,
        List<SystemState> systemStates,
        @Nullable Incident incident) {
    public MiniGameContext {
        Difficulty.check(difficulty);
        if (timeLimit < 0) {
            throw new IllegalArgumentException("the time limit cannot be negative");
        }
        modifiers = Modifier.strongest(modifiers);
        systemStates = List.copyOf(systemStates);
    }

    public static MiniGameContext practice(MiniGameDefinition game, int difficulty, List<Modifier> modifiers) {
        return new MiniGameContext(
                null, game.type(), difficulty, game.timeLimit(difficulty), modifiers, List.of(), null);
    }

    /** Returns a modifier's intensity from 0 to 1, or 0 if the modifier is absent. */
    public double intensity(ModifierType type) {
        return modifiers.stream()
                .filter(modifier -> modifier.type() == type)
                .mapToDouble(Modifier::intensity)
                .findFirst()
                .orElse(0);
    }
}
