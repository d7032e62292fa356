package dogwatch.app.cli;

import dogwatch.app.format.NameMatcher;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that describe a match. Each command has its own defaults for those left out. */
final class MatchOptions {
    @Option(names = "--difficulty", paramLabel = "N", converter = Level.class, description = "From 1 to 5.")
    @Nullable
    Integer difficulty;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same board.")
    @Nullable
    Long seed;

    @Option(
            names = "--modifier",
            paramLabel = "TYPE=0..1",
            converter = ModifierConverter.class,
            description = "One of jamming, low_power, damage, stress, glitch. May be repeated.")
    List<Modifier> modifiers = new ArrayList<>();

    PracticeRun practiceRun(Game<?, ?, ?> game, int usualDifficulty) {
        return new PracticeRun(
                game,
                Objects.requireNonNullElse(difficulty, usualDifficulty),
                modifiers.stream().filter(modifier -> modifier.intensity() > 0).toList(),
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
    }

    /** Parses and validates the value of {@code --difficulty}. */
    static final class Level implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String typed) {
            try {
                return Difficulty.check(Integer.parseInt(typed.strip()));
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(
                        "difficulty must be from " + Difficulty.MIN + " to " + Difficulty.MAX + ", not " + typed + ".");
            }
        }
    }

    /** Parses a value of {@code --modifier}, written as {@code type=intensity}. */
    static final class ModifierConverter implements ITypeConverter<Modifier> {
        @Override
        public Modifier convert(String typed) {
            String[] parts = typed.split("=", 2);
            if (parts.length < 2) {
                throw new TypeConversionException("write a modifier as in jamming=0.5, not '" + typed + "'.");
            }
            List<String> known = Keys.all(ModifierType.class);
            ModifierType type = NameMatcher.match(parts[0], known)
                    .flatMap(name -> Keys.parse(ModifierType.class, name))
                    .orElseThrow(() -> new TypeConversionException(NameMatcher.unknown("modifier", parts[0], known)));
            try {
                return Modifier.drill(type, Double.parseDouble(parts[1]));
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(
                        "the intensity must be from 0 to 1, not '" + parts[1] + "'. Write decimals with a point.");
            }
        }
    }
}
