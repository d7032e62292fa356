package dogwatch.sim.ship.rules.threats;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Harm;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.AlertEffects;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import java.util.Optional;

/** The damage that a strike does, and how much each station can reduce it. */
public final class Impacts {
    private static final double PER_SHIELD_OUTPUT = 0.4;
    private static final double LEAST_THROUGH_SHIELDS = 0.2;

    /**
     * The share of damage that is left when the threat is locked, and the share left by shutting the room's
     * doors.
     */
    private static final double WHEN_LOCKED = 0.75;

    private static final double WHEN_SHUT = 0.7;

    /** The share of a hit that running from it takes off, for each kilometre a second. */
    private static final double PER_SPEED_AWAY = 0.2;

    private static final double HULL_DAMAGE = 6;
    private static final double HULL_DAMAGE_PER_LEVEL = 3;
    private static final double SYSTEM_DAMAGE = 12;
    private static final double SYSTEM_DAMAGE_PER_LEVEL = 6;
    private static final double INJURY = 40;

    /** If no more than this share of a strike gets through, its incident is one step milder. */
    private static final double GLANCING = 0.4;

    private Impacts() {}

    /** The share of a strike that gets past the shields as they stand. */
    public static double throughShields(ShipState ship) {
        return Math.max(
                LEAST_THROUGH_SHIELDS,
                1 - PER_SHIELD_OUTPUT * ship.output(SystemId.SHIELDS) * AlertEffects.shieldFirmness(ship.posture()));
    }

    /** The circuit that a flare will run through, unless its breaker is open. */
    public static Optional<SystemId> circuitHit(Strike strike) {
        return Optional.ofNullable(strike.system()).filter(Power.CONSUMERS::contains);
    }

    /** Applies a strike's damage, and returns its incident, which is milder after a glancing blow. */
    static IncidentPlan strike(ShipTransaction ship, Contact contact, Strike strike, IncidentPlan plan) {
        ContactKind kind = requireNonNull(contact.kind());
        double through =
                kind == ContactKind.FLARE ? ofFlare(ship.state(), strike) : ofBlow(ship.state(), contact, strike);
        int level = plan.severity().level();
        Message cause = Message.of("cause.strike." + Keys.of(kind));
        if (RefitEffects.decoyed(ship.state(), contact)) {
            ship.note(NoteKind.GOOD, "refit.decoy.hit");
            return plan;
        }
        ship.log(new ShipEvent.Struck(kind, strike.room(), 1 - through));
        SystemId system = strike.system();
        if (system != null) {
            ship.harm(system, (SYSTEM_DAMAGE + SYSTEM_DAMAGE_PER_LEVEL * level) * through, cause);
        }
        if (kind != ContactKind.FLARE) {
            ship.harm(SystemId.HULL, (HULL_DAMAGE + HULL_DAMAGE_PER_LEVEL * level) * through, cause);
            for (Person person : ship.state().interior().peopleIn(strike.room())) {
                PeopleRules.hurt(ship, person, INJURY * through, Harm.IMPACT);
            }
        }
        return through <= GLANCING ? plan.withSeverity(plan.severity().shifted(-1)) : plan;
    }

    private static double ofFlare(ShipState ship, Strike strike) {
        return circuitHit(strike)
                        .filter(system -> ship.power().circuit(system).setting().open())
                        .isPresent()
                ? 0
                : 1;
    }

    private static double ofBlow(ShipState ship, Contact contact, Strike strike) {
        return throughShields(ship)
                * (contact.plot().locked() ? WHEN_LOCKED : 1)
                * (ship.course().heading().equals(Heading.running(contact.id()))
                        ? 1 - PER_SPEED_AWAY * ShipTravel.speed(ship)
                        : 1)
                * (ship.interior().sealed(strike.room()) ? WHEN_SHUT : 1)
                * RefitEffects.throughRefits(ship, contact, strike);
    }
}
