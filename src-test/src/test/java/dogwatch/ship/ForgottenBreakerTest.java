package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.EngineeringCommand;
import org.junit.jupiter.api.Test;

class ForgottenBreakerTest {
    @Test
    void theCrewSwitchABreakerBackOnWhenThePlayerLeavesAndKeepThePowerAsItWasSet() {
        ShipState ship = TestWatch.doing(
                TestWatch.begin("duration: 600"), new CrewCommand.TakeStation("Ada", Station.ENGINEERING));
        ship = TestWatch.doing(ship, new EngineeringCommand.SetPower(SystemId.SHIELDS, 80));
        ship = TestWatch.crewed(TestWatch.doing(ship, new EngineeringCommand.SetBreaker(SystemId.SHIELDS, true)), 10);
        assertThat(ship.power().circuit(SystemId.SHIELDS).setting().open()).isTrue();

        ship = TestWatch.crewed(TestWatch.doing(ship, new CrewCommand.HandBack("Ada")), 10);

        assertThat(ship.power().circuit(SystemId.SHIELDS).setting().open()).isFalse();
        assertThat(ship.power().circuit(SystemId.SHIELDS).setting().power()).isEqualTo(80);
    }
}
