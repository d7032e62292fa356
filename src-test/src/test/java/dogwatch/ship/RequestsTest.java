package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.crewed;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.Request;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.requests.Requests;
import dogwatch.sim.ship.rules.requests.UsefulRequests;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Requests between stations, and how the AI crew answer them. */
class RequestsTest {
    private static final String BUOY =
            "course: {lanes: []}, contacts: {id: 'buoy', kind: 'buoy', bearing: 0, range: 30}";

    private static List<String> said(ShipState ship) {
        return ship.log().stream()
                .map(ShipState.LogEntry::event)
                .filter(ShipEvent.CrewSaid.class::isInstance)
                .map(event -> Texts.shared().get(LogLines.of(event).words()))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(Request.class)
    void theCrewMeetEachAndItEarnsNothing(Request request) {
        Station from = request.to() == Station.COMMAND ? Station.SENSORS : Station.COMMAND;
        CrewCommand.Ask ask = new CrewCommand.Ask(from, request, SystemId.SHIELDS, Compartment.QUARTERS, "buoy");
        ShipState asked = doing(after(begin(3, BUOY), 4), ask);
        assertThatThrownBy(() -> doing(asked, ask)).hasMessageStartingWith("refused.asked");

        ShipState later = crewed(asked, 70);
        assertThat(later.task(Requests.id(ask)).orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(Scoring.of(later).tasks()).isZero();
        assertThat(later.posture()).isEqualTo(Posture.GREEN);
        assertThat(later.course().heading()).isEqualTo(Heading.COURSE);
    }

    @Test
    void theCrewSayWhyTheyCannot() {
        CrewCommand.Ask power = CrewCommand.Ask.forPower(Station.COMMAND, SystemId.SHIELDS);
        assertThat(said(crewed(doing(begin("systems: {id: 'shields', status: 'offline'}"), power), 3)))
                .contains("Okafor: I cannot: Shields offline");
        String rival =
                "tasks: {title: 'Rest them', hold: 60, order: {system: 'shields', measure: 'power', at_most: 20}}";
        assertThat(said(crewed(doing(begin(rival), power), 3)))
                .contains("Okafor: I cannot: it would undo \"Rest them\"");
    }

    @Test
    void aPlayerGetsItAsATaskThatCostsNothingToIgnore() {
        ShipState seated = doing(begin(3, BUOY), new CrewCommand.TakeStation("Ana", Station.LIFE_SUPPORT));
        ShipState asked = doing(seated, CrewCommand.Ask.of(Station.COMMAND, Request.REPORT_ROOMS));
        assertThat(crewed(asked, 60).tasks()).singleElement().matches(Task::withdrawn);
        assertThat(crewed(asked, 20).course().roomsKnown(20_000)).isFalse();

        ShipState told =
                doing(asked, new CrewCommand.ChooseCure(asked.tasks().get(0).id(), Requests.AGREE));
        assertThat(told.course().roomsKnown(20_000)).isTrue();
    }

    @Test
    void aRequestIsOfferedWhereTheNeedShows() {
        assertThat(UsefulRequests.at(Station.LIFE_SUPPORT, begin("reserve: 100")))
                .isEmpty();
        assertThat(UsefulRequests.at(Station.LIFE_SUPPORT, begin("reserve: 20")))
                .containsExactly(CrewCommand.Ask.forPower(Station.LIFE_SUPPORT, SystemId.LIFE_SUPPORT));
    }
}
