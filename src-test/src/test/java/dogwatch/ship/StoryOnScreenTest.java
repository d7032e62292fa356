package dogwatch.ship;

import static dogwatch.ship.TestWatch.after;
import static dogwatch.ship.TestWatch.begin;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.styles.text.Texts;
import dogwatch.viewmodels.cards.ConditionText;
import dogwatch.viewmodels.cards.StakesText;
import dogwatch.viewmodels.cards.TaskCardModel;
import dogwatch.viewmodels.story.StoryLines;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The screens tell all of a story, and none of it early. */
class StoryOnScreenTest {
    private final Texts texts = Texts.shared().withBundleOf(StakesText.class);
    private StoryLines lines = new StoryLines();
    private final StakesText narrator = new StakesText(texts);

    private TaskCardModel card(ShipState ship) {
        return TaskCardModel.at(Station.ENGINEERING, new ShipView("watch", ship, Set.of(), null), texts, narrator)
                .get(0);
    }

    private String line(ShipState ship) {
        lines.hear(ship, true);
        return lines.caption(texts).orElseThrow();
    }

    @Test
    void stakesSayThatSomethingFollowsButNotWhat() {
        ShipState ship = begin("""
                incidents: {id: 'trap', name: 'Secret trap', type: 'fire', standby: true},
                tasks: [{id: 'box', on_success: [{type: 'spawn_incident', target: 'trap'}, {type: 'spawn_task', target: 'spy'}]},
                        {id: 'spy', title: 'Secret spy', standby: true}]""");
        assertThat(card(ship).win()).endsWith(": an incident, another task");
        assertThat(narrator.inFull(
                        TaskOutcomes.preview(ship, ship.tasks().get(0).plan(), Outcome.SUCCESS)))
                .isEqualTo("an incident\nanother task");
    }

    @ParameterizedTest
    @MethodSource("incidentTypes")
    void noSideEffectOfAnIncidentNamesIt(String type) {
        ShipState ship = begin("""
                incidents: {id: 'trap', name: 'Secret', cause: 'Secret', type: '%s', warning: 0, standby: true},
                tasks: {on_success: {type: 'spawn_incident', target: 'trap'}}""".formatted(type));
        List<ShipEvent> events = TaskOutcomes.preview(ship, ship.tasks().get(0).plan(), Outcome.SUCCESS);
        for (ShipEvent event : events) {
            assertThat(narrator.inFull(List.of(events.get(0), event))).doesNotContain("Secret");
        }
    }

    static Stream<String> incidentTypes() {
        return DirectorPlan.ALL_INCIDENTS.stream().map(Keys::of);
    }

    @Test
    void aChecklistNamesATaskOnlyOnceItIsRaised() {
        ShipState ship = begin("""
                tasks: [{order: {task: 'spy', is: 'succeeded'}}, {id: 'spy', title: 'Find the spy', station: 'sensors', at: 5}]""");
        assertThat(card(ship).goals()).extracting(ConditionText.Line::words).containsExactly("Something still to come");
        assertThat(card(after(ship, 5)).goals())
                .extracting(ConditionText.Line::words)
                .containsExactly("Find the spy: done");
    }

    @Test
    void everyLineOfALongSpeechIsShownInOrder() {
        List<String> speech = IntStream.range(0, 14).mapToObj(n -> "Line " + n).toList();
        ShipState ship = begin("");
        for (String line : speech) {
            ship = doing(ship, new GameMasterCommand.Announce(line));
        }
        Set<String> shown = new LinkedHashSet<>();
        for (int second = 0; second < 45; second++, ship = after(ship, 1)) {
            shown.add(line(ship));
        }
        assertThat(shown).containsExactlyElementsOf(speech);
    }

    @Test
    void noLineWaitsForATurnWhileTimeStandsStill() {
        String say =
                "events: {at: 1, outcomes: [{type: 'emit_event', value: 'Land.'}, {type: 'emit_event', value: 'Home.'}";
        assertThat(line(after(begin(say + ", {type: 'end_watch'}]}"), 5))).isEqualTo("Land. Home.");

        lines = new StoryLines();
        ShipState paused = doing(after(begin(say + "]}"), 2), new GameMasterCommand.SetPaused(true));
        assertThat(line(paused)).isEqualTo("Land.");
        assertThat(line(doing(paused, new GameMasterCommand.Announce("Tea.")))).isEqualTo("Tea.");
    }

    @Test
    void linesWaitWhileAGameHidesTheScreenEvenIfTheLogDropsThem() {
        ShipState ship = begin("");
        lines.hear(ship, true);
        ship = doing(
                doing(ship, new GameMasterCommand.Say("okafor", "One.", null)), new GameMasterCommand.Announce("Two."));
        lines.hear(ship, false);
        ship = after(ship, 60).withLog(List.of());
        lines.hear(ship, false);

        assertThat(line(after(ship, 3))).isEqualTo("Okafor: One.");
        assertThat(line(after(ship, 4))).isEqualTo("Two.");
    }
}
