package dogwatch.sim.ship.rules.outcomes;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.Ships;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShipModifiersTest {
    private static List<Modifier> under(List<Incident> incidents, Effect... state) {
        return ShipModifiers.of(Ships.begin(Posture.GREEN, incidents, List.of(), state), Ships.plan("job"));
    }

    @Test
    void theThresholdsThemselvesGiveNothing() {
        assertThat(under(
                        List.of(),
                        new Effect.SetValue(SystemId.POWER_GRID, 50),
                        new Effect.SetValue(SystemId.COOLANT, 50),
                        new Effect.SetGlitch(0.3)))
                .isEmpty();
    }

    @Test
    void redAlertLowPowerAndGlitchGiveTheirModifiers() {
        ShipState ship = Ships.begin(
                Posture.RED,
                List.of(),
                List.of(),
                new Effect.SetValue(SystemId.POWER_GRID, 25),
                new Effect.SetGlitch(0.4));
        assertThat(ShipModifiers.of(ship, Ships.plan("job")))
                .containsExactly(
                        new Modifier(ModifierType.STRESS, 0.5, Message.of("modifier.cause.red_alert")),
                        new Modifier(ModifierType.LOW_POWER, 0.5, Message.of("modifier.cause.low_power")),
                        new Modifier(ModifierType.GLITCH, 0.4, Message.of("modifier.cause.glitch")));
    }

    @Test
    void threeSmallGlitchesDoNotCreepOverTheThreshold() {
        SideEffect flicker = SideEffect.glitch(0.1, "");
        assertThat(Ships.finish(Ships.withJob(), Outcome.PARTIAL, flicker, flicker, flicker)
                        .state()
                        .glitchIntensity())
                .isEqualTo(0.3);
    }

    @ParameterizedTest
    @CsvSource({"MINOR, 0.25", "MODERATE, 0.5", "MAJOR, 0.75", "CRITICAL, 1"})
    void jammingFollowsSeverity(Incident.Severity severity, double intensity) {
        assertThat(under(List.of(Ships.incident(Incident.Type.JAMMING, severity))))
                .containsExactly(new Modifier(ModifierType.JAMMING, intensity, "jamming"));
    }

    @Test
    void ofOwnDamageAndContaminationTheStrongerStays() {
        List<Incident> fouled = List.of(Ships.incident(Incident.Type.CONTAMINATION, Incident.Severity.MODERATE));
        assertThat(under(fouled, new Effect.SetValue(SystemId.COOLANT, 40)))
                .containsExactly(new Modifier(ModifierType.DAMAGE, 0.5, "contamination"));
        assertThat(under(fouled, new Effect.SetValue(SystemId.COOLANT, 10)))
                .containsExactly(new Modifier(
                        ModifierType.DAMAGE,
                        0.8,
                        Message.of("modifier.cause.damage", Message.name("system", SystemId.COOLANT), 10)));
    }

    @Test
    void aWeakGridIsNeverAlsoDamage() {
        TaskPlan grid = TaskPlan.of("bus", Message.literal(""), Message.literal(""), Station.ENGINEERING)
                .withSystem(SystemId.POWER_GRID);
        ShipState ship = Ships.begin(Posture.GREEN, List.of(), List.of(), new Effect.SetValue(SystemId.POWER_GRID, 10));
        assertThat(ShipModifiers.of(ship, grid)).extracting(Modifier::type).containsExactly(ModifierType.LOW_POWER);
    }

    @Test
    void modifiersNeverShortenTheTimeLimit() {
        MiniGameContext context = Ships.playing(Ships.withJob())
                .tasks()
                .get(0)
                .attempt()
                .orElseThrow()
                .context();
        assertThat(context.modifiers()).isNotEmpty();
        assertThat(context.timeLimit()).isEqualTo(35);
    }
}
