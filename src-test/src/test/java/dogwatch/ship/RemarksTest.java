package dogwatch.ship;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.crew.CrewedWatch;
import dogwatch.sim.crew.RemarkTopic;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RemarksTest {
    private static final int MINUTES = 8;

    private static ShipState start(boolean withPlayer) {
        ShipState ship = Shipped.begin(Shipped.scenario("the-gauntlet"), 3).state();
        return withPlayer ? TestWatch.doing(ship, new CrewCommand.TakeStation("Ada", Station.SENSORS)) : ship;
    }

    private static List<ShipState.LogEntry> remarks(ShipState start, long stretchMillis) {
        CrewedWatch crew = Shipped.crew(CrewSkills.USUAL);
        List<ShipState.LogEntry> all = new ArrayList<>();
        ShipState ship = start;
        while (ship.running() && ship.now() < MINUTES * 60_000L) {
            Transition next = crew.advance(ship, stretchMillis).transition();
            next.entries().stream()
                    .filter(entry -> entry.event() instanceof ShipEvent.Remarked)
                    .forEach(all::add);
            ship = next.state();
        }
        return all;
    }

    @Test
    void theAiCrewSpeakSeldomAndNeverRepeatThemselves() {
        List<ShipState.LogEntry> heard = remarks(start(true), 60_000);
        List<ShipEvent.Remarked> said =
                heard.stream().map(entry -> (ShipEvent.Remarked) entry.event()).toList();

        assertThat(said).hasSizeGreaterThan(MINUTES);
        assertThat(said).extracting(ShipEvent.Remarked::text).doesNotHaveDuplicates();
        assertThat(said)
                .extracting(ShipEvent.Remarked::station)
                .containsOnly(Station.COMMAND, Station.ENGINEERING, Station.LIFE_SUPPORT);
        for (int index = 1; index < heard.size(); index++) {
            assertThat(heard.get(index).at() - heard.get(index - 1).at()).isGreaterThanOrEqualTo(12_000);
        }
    }

    @Test
    void theRemarksDoNotDependOnHowTheTimeIsCutUp() {
        assertThat(remarks(start(true), 500)).isEqualTo(remarks(start(true), 120_000));
    }

    @Test
    void nobodySpeaksToAnEmptyBridge() {
        assertThat(remarks(start(false), 60_000)).isEmpty();
    }

    @Test
    void everyLineInTheBundleHasASpeakerAndEverySpeakerALine() {
        assertThat(Stream.of(RemarkTopic.values())
                        .flatMap(topic -> topic.lines().stream())
                        .map(RemarkTopic.Line::key))
                .containsExactlyInAnyOrderElementsOf(
                        ResourceBundle.getBundle("dogwatch.styles.remarks").keySet());
    }
}
