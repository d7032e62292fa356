package dogwatch.sim.ship.rules.gamemaster;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.SkippedByUndo;
import java.util.List;
import org.junit.jupiter.api.Test;

public class StateRevertTest {
    /** A part of the ship that undo has never heard of. */
    public record Helm(
            double fuel,
            String course,
            List<String> hailed,
            @SkippedByUndo int callsMade) {}

    private final Helm before = new Helm(50, "north", List.of("tug"), 1);
    private final Helm after = new Helm(80, "east", List.of("tug", "raider"), 2);

    @Test
    void anUndoAtOncePutsBackAllButWhatIsMarked() {
        assertThat(StateRevert.revert(before, after, after)).isEqualTo(new Helm(50, "north", List.of("tug"), 2));
    }

    @Test
    void whatHasHappenedSinceIsKept() {
        Helm now = new Helm(90, "south", List.of("tug", "raider", "port"), 3);
        assertThat(StateRevert.revert(before, after, now)).isEqualTo(new Helm(60, "south", List.of("tug", "port"), 3));
    }

    @Test
    void anAmountThatHasBeenUsedUpDoesNotGoBelowNothing() {
        assertThat(StateRevert.revert(before, after, new Helm(0, "east", List.of(), 2))
                        .fuel())
                .isZero();
    }
}
