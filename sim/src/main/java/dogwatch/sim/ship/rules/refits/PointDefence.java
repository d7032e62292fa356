package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.RefitEffects;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.Optional;

/** Fires on the next locked hit by debris or a raider. The later the shot, the more it takes off. */
public final class PointDefence implements RefitBehaviour {
    private static final int BATTERY = 30;

    /** Returns the locked debris or raider that will hit soonest. */
    public static Optional<Contact> target(ShipState ship) {
        return ship.sensors().warnings().stream()
                .filter(threat ->
                        threat.plot().locked() && threat.strike() != null && threat.kind() != ContactKind.FLARE)
                .findFirst();
    }

    /** Returns the milliseconds until the target hits. */
    public static long millisToHit(ShipState ship, Contact target) {
        return requireNonNull(target.strike()).at() - ship.now();
    }

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Contact threat = target(ship.state()).orElseThrow(() -> ship.refusal("refused.point_defence.no_target"));
        long left = millisToHit(ship.state(), threat);
        long early = left - (use.endsAt() - use.startedAt());
        if (early > 0) {
            throw ship.refusal("refused.point_defence.early", ShipTime.secondsLeft(early));
        }
        ship.note(
                NoteKind.GOOD,
                "refit.point_defence.used",
                threat.label(),
                Math.round(Gauge.FULL * (1 - RefitEffects.afterAShot(left))));
        RefitRules.pay(ship, Gauge.BATTERY, BATTERY);
        // The refits end their uses before the threats arrive, so this one must last a step beyond the hit.
        RefitRules.put(ship, use.withContactId(threat.id()).withEndsAt(ship.now() + left + ShipTime.STEP_MILLIS));
    }
}
