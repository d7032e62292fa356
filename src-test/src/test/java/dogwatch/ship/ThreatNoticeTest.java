package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.threats.ThreatRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cards that a coming hit raises. */
class ThreatNoticeTest {
    @ParameterizedTest
    @CsvSource({"17, 2", "18, 0", "19, 0"})
    void noDefenceIsOrderedOnceItIsTooLateToAct(int secondsPassed, int defences) {
        ShipState late = TestWatch.after(
                TestWatch.begin("incidents: {id: 'rock', type: 'breach', room: 'quarters', warning: 20}"),
                secondsPassed);

        ShipState warned = TestWatch.doing(
                late,
                ship -> ThreatRules.orderDefence(
                        ship, ship.state().sensors().contact("rock").orElseThrow()));

        assertThat(warned.openTasks().size() - late.openTasks().size()).isEqualTo(defences);
    }
}
