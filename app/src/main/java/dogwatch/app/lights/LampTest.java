package dogwatch.app.lights;

import dogwatch.app.format.lights.Fixture;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lights fixtures one at a time, a channel at a time, so that a wrong address or order of colours shows. */
public final class LampTest {
    private static final long STEP_MILLIS = 1000;

    /** What the fixture under test should be showing. */
    public enum Shown {
        RED,
        GREEN,
        BLUE,
        WHITE,
        FULL,
        HALF,
        ON;

        Light light() {
            return switch (this) {
                case RED -> new Light(1, 0, 0, 1);
                case GREEN -> new Light(0, 1, 0, 1);
                case BLUE -> new Light(0, 0, 1, 1);
                case WHITE, FULL, ON -> Light.FULL;
                case HALF -> Light.FULL.times(0.5);
            };
        }
    }

    /** One second of the test. */
    public record Step(Fixture fixture, Shown shown) {}

    private final List<Step> steps;
    private final long beganAt;

    LampTest(List<Fixture> fixtures, long now) {
        steps = fixtures.stream()
                .flatMap(fixture -> shownBy(fixture.type()).map(shown -> new Step(fixture, shown)))
                .toList();
        beganAt = now;
    }

    /** Returns the present step, or empty once the test is over. */
    Optional<Step> at(long now) {
        long index = (now - beganAt) / STEP_MILLIS;
        return index < steps.size() ? Optional.of(steps.get((int) index)) : Optional.empty();
    }

    private static Stream<Shown> shownBy(Fixture.Type type) {
        return switch (type) {
            case RGB -> Stream.of(Shown.RED, Shown.GREEN, Shown.BLUE);
            case RGBW -> Stream.of(Shown.RED, Shown.GREEN, Shown.BLUE, Shown.WHITE);
            case DIMMER -> Stream.of(Shown.FULL, Shown.HALF);
            case SWITCH -> Stream.of(Shown.ON);
        };
    }
}
