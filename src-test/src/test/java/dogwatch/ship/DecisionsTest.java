package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Who answers a call, and what an answer does. */
class DecisionsTest {
    private static final String CALL = """
            decisions: {id: 'plea', text: 'Well?', time_limit: 20, default: 'no', options: [
              {id: 'yes', text: 'Yes', outcomes: {type: 'adjust_gauge', target: 'pay', value: 100}},
              {id: 'work', text: 'Work', order: {heading: 'stop'}, hold: 5,
               outcomes: {type: 'adjust_gauge', target: 'pay', value: 300}},
              {id: 'rich', text: 'Rich', when: {gauge: 'pay', at_least: 2000}},
              {id: 'no', text: 'No', outcomes: {type: 'adjust_gauge', target: 'pay', value: -100}}]}""";

    private static ShipState seated(Station... stations) {
        ShipState ship = begin(3, CALL);
        for (Station station : stations) {
            ship = doing(ship, new CrewCommand.TakeStation(Keys.of(station), station));
        }
        return ship;
    }

    private static ShipState answering(ShipState ship, Station player, String option) {
        return doing(ship, new CrewCommand.Decide("plea", option, Keys.of(player)));
    }

    private static double gained(ShipState ship) {
        return ship.supplies().pay() - Supplies.USUAL_PAY;
    }

    @Test
    void anAnswerAppliesOnceAndSilenceTakesTheDefault() {
        ShipState answered = answering(seated(Station.SENSORS), Station.SENSORS, "yes");
        assertThat(gained(after(answered, 30))).isEqualTo(100);
        assertThatThrownBy(() -> answering(answered, Station.SENSORS, "yes")).hasMessage("refused.decided");
        assertThat(gained(TestWatch.crewed(seated(Station.SENSORS), 19))).isZero();
        assertThat(gained(TestWatch.crewed(seated(Station.SENSORS), 20))).isEqualTo(-100);
    }

    @Test
    void aPlayerAtCommandDecidesAlone() {
        ShipState ship = seated(Station.SENSORS, Station.ENGINEERING, Station.COMMAND);
        assertThatThrownBy(() -> answering(ship, Station.SENSORS, "yes"))
                .hasMessage("refused.command_decides[command]");
        assertThat(gained(answering(ship, Station.COMMAND, "yes"))).isEqualTo(100);
    }

    @Test
    void withNobodyAtCommandAMajorityDecidesAndATieTakesTheDefault() {
        ShipState oneVote =
                answering(seated(Station.SENSORS, Station.ENGINEERING, Station.LIFE_SUPPORT), Station.SENSORS, "yes");
        assertThat(gained(answering(oneVote, Station.SENSORS, "yes"))).isZero();
        assertThat(gained(answering(oneVote, Station.ENGINEERING, "yes"))).isEqualTo(100);
        assertThat(gained(after(oneVote, 20))).isEqualTo(100);
        assertThat(gained(after(answering(oneVote, Station.ENGINEERING, "work"), 20)))
                .isEqualTo(-100);
        assertThatThrownBy(() -> answering(oneVote, Station.COMMAND, "yes")).hasMessage("refused.no_seat");
    }

    @Test
    void aLockedOptionOpensAsSoonAsItsConditionHolds() {
        ShipState ship = seated(Station.COMMAND);
        assertThatThrownBy(() -> answering(ship, Station.COMMAND, "rich")).hasMessageStartingWith("refused.locked");
        ShipState rich = doing(ship, new GameMasterCommand.SetGauge(Gauge.PAY, 2000));
        assertThat(answering(rich, Station.COMMAND, "rich").decisions()).isEmpty();
    }

    @Test
    void anAnswerWithAnOrderPaysOnlyWhenTheWorkIsDone() {
        ShipState promised = answering(seated(Station.COMMAND), Station.COMMAND, "work");
        assertThat(gained(after(promised, 30))).isZero();
        assertThat(gained(after(doing(promised, CaptainCommand.SetHeading.to(Heading.STOP)), 6)))
                .isEqualTo(300);
    }

    @Test
    void workThatIsCalledOffOrLeftCountsAsTheDefault() {
        ShipState promised = answering(seated(Station.COMMAND), Station.COMMAND, "work");
        assertThat(gained(doing(promised, new CrewCommand.ChooseCure("plea:work", Option.CANCEL))))
                .isEqualTo(-100);
        assertThat(gained(after(promised, 121))).isEqualTo(-100);
    }

    @Test
    void theCaptainJudgesByThePricesAndNotByTheirOrder() {
        String call = """
                reserve: %d, decisions: {id: 'air', text: 'Sell?', default: 'keep', options: [
                  {id: 'sell', text: 'Sell', outcomes: [
                    {type: 'adjust_gauge', target: 'reserve', value: -30}, {type: 'adjust_gauge', target: 'pay', value: 80}]},
                  {id: 'keep', text: 'Keep'}]}""";
        assertThat(Stream.of(100, 31)
                        .map(reserve -> TestWatch.crewed(begin(3, call.formatted(reserve)), 5))
                        .map(ship -> ship.progress().choices().get(0).option()))
                .containsExactly("sell", "keep");
    }
}
