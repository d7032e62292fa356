package dogwatch.app.lights;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightShowTest {
    private static final String LAMP = "{id: 'lamp', type: 'rgb', channel: 1}";
    private static final String SMOKE = "{id: 'smoke', type: 'switch', channel: 1, ";
    private static final RuleCommand RED = new GameMasterCommand.SetPosture(Posture.RED);
    private static final RuleCommand PAUSE = new GameMasterCommand.SetPaused(true);
    private static final RuleCommand RESUME = new GameMasterCommand.SetPaused(false);
    private static final ShipEvent BANG = new ShipEvent.Cue("big-bang");

    @Test
    void everyKindOfLampShowsTheAlertAndAHitAndASwitchShowsNeither() {
        SteppedLights lights = new SteppedLights(LAMP + """
                , {id: 'w', type: 'rgbw', channel: 4}, {id: 'd', type: 'dimmer', channel: 8, brightness: 50},
                {id: 's', type: 'switch', channel: 9}""");
        assertThat(lights.run(25).levels(9)).containsExactly(0, 255, 0, 0, 255, 0, 0, 51, 0);
        assertThat(lights.order(new GameMasterCommand.SetPosture(Posture.YELLOW))
                        .run(500)
                        .levels(3))
                .containsExactly(255, 176, 0);
        assertThat(lights.order(RED).run(500).levels(9)).containsExactly(255, 0, 0, 255, 0, 0, 0, 89, 0);
        assertThat(lights.hit().run(25).levels(9)).containsExactly(255, 255, 255, 0, 0, 0, 255, 128, 0);
        assertThat(lights.run(1000).levels(3)).containsExactly(255, 0, 0);
    }

    @Test
    void aHitInTheMiddleOfAFadeIsStillShownInFull() {
        SteppedLights lights = new SteppedLights(LAMP).run(500).order(RED).run(50);
        assertThat(lights.order(new GameMasterCommand.SetHealth(SystemId.HULL, 80))
                        .trace(3, 200))
                .contains(255);
    }

    @Test
    void lowPowerFlickersUntilTheShipIsPaused() {
        SteppedLights lights = new SteppedLights(LAMP).order(new GameMasterCommand.SetGauge(Gauge.BATTERY, 5));
        assertThat(lights.trace(2, 3000)).anyMatch(level -> level < 80).anyMatch(level -> level > 200);
        assertThat(lights.order(PAUSE).run(500).trace(2, 2000)).containsOnly(255);
    }

    @Test
    void withoutFlashesLowPowerIsASteadyDimnessAndAHitIsNotShown() {
        SteppedLights lights = new SteppedLights("address: '127.0.0.1', flashes: false", LAMP)
                .order(new GameMasterCommand.SetGauge(Gauge.BATTERY, 5));
        assertThat(lights.hit().trace(2, 2000)).containsOnly(128);
    }

    @Test
    void eachEndingHasItsLightAndThenTheRoomIsLitAgain() {
        SteppedLights won = new SteppedLights(LAMP).run(500).order(new GameMasterCommand.EndWatch(null));
        assertThat(won.run(175).levels(3)).containsExactly(0, 255, 255);
        assertThat(won.run(20_000).levels(3)).containsExactly(153, 112, 61);

        SteppedLights lost = new SteppedLights(LAMP).run(500);
        lost.ship = lost.ship.withStanding(ShipState.Standing.LOST);
        assertThat(lost.log(new ShipEvent.WatchEnded(ShipState.Standing.LOST))
                        .run(6000)
                        .levels(3))
                .containsExactly(25, 0, 0);
        assertThat(lost.run(14_000).levels(3)).containsExactly(153, 112, 61);
    }

    @Test
    void theFirstRuleThatAppliesCountsAndACueRunsOut() {
        SteppedLights lights = new SteppedLights("""
                {id: 'lamp', type: 'rgb', channel: 1, rules: [{cue: 'Big Bang', seconds: 2, colour: '#102030'},
                  {when: {flag: 'hatch_open'}, color: 'blue', level: 20}]}""");
        assertThat(lights.run(500).levels(3)).containsOnly(0);
        assertThat(lights.order(new GameMasterCommand.SetFlag("Hatch Open", null))
                        .run(500)
                        .levels(3))
                .containsExactly(0, 0, 51);
        assertThat(lights.log(BANG).run(1900).levels(3)).containsExactly(16, 32, 48);
        assertThat(lights.run(500).levels(3)).containsExactly(0, 0, 51);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {flag: 'absent', at_most: 0} | 0
            {flag: 'hatch open', at_most: 0} | 255
            {task: 'absent', is: 'pending'} | 0
            {incident: 'absent', is: 'active'} | 0
            {contact: 'absent', within: 50} | 0
            {decision: 'absent', is: 'yes'} | 0
            {not: {task: 'absent', is: 'failed'}} | 255
            {any: [{contact: 'absent', is: 'seen'}, {posture: 'green'}]} | 255
            """)
    void aConditionOnWhatTheScenarioLacksIsFalse(String condition, int level) {
        assertThat(new SteppedLights("{id: 'd', type: 'dimmer', channel: 1, when: " + condition + "}")
                        .run(25)
                        .levels(1))
                .containsExactly(level);
    }

    @Test
    void aSwitchStopsAtItsLimitThoughItsConditionGoesOnHolding() {
        List<Integer> levels =
                new SteppedLights(SMOKE + "when: {posture: 'red'}}").order(RED).trace(1, 60_000);
        assertThat(levels.subList(0, 380)).containsOnly(255);
        assertThat(levels.subList(400, levels.size())).containsOnly(0);
    }

    @Test
    void aPauseEndsASwitchsCueForGood() {
        SteppedLights lights = new SteppedLights(SMOKE + "cue: 'big-bang', seconds: 8}");
        assertThat(lights.log(BANG).run(300).levels(1)).containsExactly(255);
        assertThat(lights.order(PAUSE).trace(1, 500)).containsOnly(0);
        lights.ship = lights.ship.withNow(100);
        assertThat(lights.log(BANG).trace(1, 2000)).containsOnly(0);
        assertThat(lights.order(RESUME).trace(1, 2000)).containsOnly(0);
    }

    @Test
    void anOpeningCueWaitsForTheStartAndAnOldOneIsNeverPlayed() {
        SteppedLights lights = new SteppedLights(SMOKE + "cue: 'big-bang', seconds: 1}")
                .order(PAUSE)
                .log(BANG);
        assertThat(lights.trace(1, 2000)).containsOnly(0);
        assertThat(lights.order(RESUME).run(25).levels(1)).containsExactly(255);

        lights.run(5000).watchId = "resumed";
        lights.ship = lights.ship.withNow(60_000);
        assertThat(lights.log(BANG).trace(1, 1000)).containsOnly(0);
    }

    @Test
    void theLampTestShowsOneChannelAtATimeAndKeepsAMasterDimmerUp() {
        SteppedLights lights = new SteppedLights(
                        LAMP
                                + ", {id: 'master', type: 'dimmer', channel: 4, level: 100}, {id: 'other', type: 'dimmer', channel: 5}")
                .run(500);
        lights.stream.test(lights.file.fixtures().subList(0, 1));
        assertThat(lights.run(500).levels(5)).containsExactly(255, 0, 0, 255, 0);
        assertThat(lights.run(1000).levels(5)).containsExactly(0, 255, 0, 255, 0);
        assertThat(lights.run(1000).levels(5)).containsExactly(0, 0, 255, 255, 0);
        assertThat(lights.run(1000).levels(5)).containsExactly(0, 255, 0, 255, 102);
    }
}
