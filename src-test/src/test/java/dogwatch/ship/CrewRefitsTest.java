package dogwatch.ship;

import static dogwatch.ship.Refitted.begin;
import static dogwatch.ship.Refitted.incident;
import static dogwatch.ship.TestWatch.doing;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.log.LogLines;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.styles.text.Texts;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The AI crew use each refit when it is called for, and not otherwise. */
class CrewRefitsTest {
    private static ShipState calledFor(Refit refit) {
        ShipState whole = begin("", refit);
        return switch (refit) {
            case HEAT_SINK, POINT_DEFENCE, BLAST_DOORS ->
                incident(whole, Incident.Type.BREACH, Compartment.CARGO_HOLD, true);
            case DECOY, FALSE_COLOURS -> incident(whole, Incident.Type.RAIDER, Compartment.CARGO_HOLD, true);
            case PROBE ->
                incident(
                        begin("systems: [{id: 'sensors', value: 15}], parts: 0", refit),
                        Incident.Type.BREACH,
                        Compartment.BRIDGE,
                        true);
            case EMERGENCY_CELL ->
                doing(
                        begin("systems: [{id: 'reactor', value: 40}]", refit),
                        new GameMasterCommand.SetGauge(Gauge.BATTERY, 0));
            case BYPASS -> begin("systems: [{id: 'engines', value: 60}]", refit);
            case PATCH_GEL -> incident(whole, Incident.Type.BREACH, Compartment.CARGO_HOLD, false);
            case ICE_SCOOP -> doing(whole, new GameMasterCommand.SetGauge(Gauge.RESERVE, 30));
            case GRAPPLE -> begin("contacts: [{id: 'wreck', kind: 'derelict', range: 40, bearing: 20}]", refit);
            case INTERCOM -> begin("systems: [{id: 'reactor', value: 70}]", refit);
            case FABRICATOR, SICK_BAY, AFTERBURNER, THIRD_LOCK -> whole;
        };
    }

    private static ShipState crewed(Skill skill, ShipState ship, int seconds) {
        return Shipped.crew(CrewSkills.of(skill))
                .advance(ship, ShipTime.millis(seconds))
                .transition()
                .state();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "THIRD_LOCK")
    void anExpertUsesIt(Refit refit) {
        assertThat(TestWatch.crewed(calledFor(refit), 55).refits().spent(refit)).isPositive();
    }

    @Test
    void aSoundShipInACalmKeepsWhatIsForTrouble() {
        ShipState ship = begin(
                "",
                Refit.EMERGENCY_CELL,
                Refit.DECOY,
                Refit.PROBE,
                Refit.ICE_SCOOP,
                Refit.FALSE_COLOURS,
                Refit.INTERCOM);
        assertThat(TestWatch.crewed(ship, 120).refits().uses()).isEmpty();
    }

    @Test
    void anExpertShootsLaterAndBetterThanANovice() {
        ShipState ship = incident(
                begin("", Refit.POINT_DEFENCE, Refit.THIRD_LOCK), Incident.Type.BREACH, Compartment.CARGO_HOLD, true);
        long hit = ship.sensors().contacts().get(0).strike().at();
        Function<Skill, Long> lead = skill -> hit
                - crewed(skill, ship, 55)
                        .refits()
                        .latest(Refit.POINT_DEFENCE)
                        .map(RefitUse::startedAt)
                        .orElse(0L);
        assertThat(lead.apply(Skill.EXPERT))
                .isLessThanOrEqualTo(RefitEffects.CLOSE_SHOT_MILLIS)
                .isLessThan(lead.apply(Skill.NOVICE));
    }

    @Test
    void theCaptainBurnsAwayFromARaider() {
        ShipState chased = incident(begin("", Refit.AFTERBURNER), Incident.Type.RAIDER, Compartment.CARGO_HOLD, false);
        CrewSkills captainAlone = CrewSkills.of(Skill.EXPERT)
                .with(Station.ENGINEERING, Skill.IDLE)
                .withFirstChoice(true);
        assertThat(Shipped.crew(captainAlone)
                        .advance(chased, 29_000)
                        .transition()
                        .events())
                .anyMatch(event -> event instanceof ShipEvent.Noted noted
                        && noted.text().key().equals("refit.afterburner.escaped"));
    }

    @Test
    void theCrewLeaveALonePlayerTheChargesForHalfTheWatch() {
        ShipState ship = doing(begin("", Refit.AFTERBURNER), new CrewCommand.TakeStation("You", Station.SENSORS));
        ShipState halfWay = TestWatch.crewed(ship, 295);
        assertThat(halfWay.refits().uses()).isEmpty();
        assertThat(TestWatch.crewed(halfWay, 20).refits().spent(Refit.AFTERBURNER))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "IDLE")
    void aBusyLegWithEveryRefitRunsToItsEndAndHasWordsForAllItsLog(Skill skill) {
        Texts texts = Texts.shared();
        Transition leg = Shipped.crew(CrewSkills.of(skill))
                .advance(begin("director: {intensity: 1}", Refit.values()), 900_000)
                .transition();
        leg.events().forEach(event -> texts.get(LogLines.of(event).words()));
        assertThat(leg.state().running()).isFalse();
        assertThat(leg.state().refits().uses()).hasSizeGreaterThan(7);
        assertThat(texts.missingKeys()).isEmpty();
    }
}
